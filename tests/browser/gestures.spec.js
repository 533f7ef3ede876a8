// A person's action changes only what they aimed at.

import { expect, PHONE, test, touch } from "./fixtures.js";

const blank = (side) => Array(side).fill("0".repeat(side)).join("-");
/** A board that takes every gesture, with room beside it, in a page that can scroll. */
const immersive = (notation, size = "width:900px;height:640px") =>
  `<div style="${size}"><stroke-board immersive board="${notation}"></stroke-board></div><div style="height:3000px"></div>`;
const scrolled = (page) => expect.poll(() => page.evaluate(() => scrollY));
const pointedCell = (board) => board.get("pointed").then(({ row, col }) => [row, col]);
/** The row and column of each cell that is not blank. */
const strokes = async (board) =>
  (await board.get("board"))
    .split("-")
    .flatMap((line, row) => [...line].flatMap((digit, col) => (digit === "0" ? [] : [[row, col]])));

test("beside the board a drag draws nothing, and the wheel scrolls", async ({ page, blog }) => {
  const board = (await blog(immersive(blank(12))))();
  await board.drag([-1, 1], [-0.2, 6], [3, 9]);
  expect(await board.get("canUndo")).toBe(false);
  await board.point(-1, 6);
  await page.mouse.wheel(0, 100);
  await scrolled(page).toBe(100);
});

test("a line may start on the frame or just outside it, but a click there draws nothing", async ({
  page,
  blog,
}) => {
  for (const body of [
    immersive("00-00"),
    '<stroke-board board="00-00" style="margin:40px"></stroke-board>',
  ]) {
    const board = (await blog(body))();
    await page.mouse.click(...Object.values(await board.spot(-0.02, 0.5)));
    await board.drag([-0.02, 1.01], [0.5, 0.5], [1, 0]);
    await board.drag([2.02, 1], [1.5, 1.5], [1, 2]);
    await board.is("10-01");
    expect(await page.evaluate(() => getSelection().type)).not.toBe("Range");
  }
});

test("a click that leaves a text field draws nothing, and the next one draws", async ({ page, blog }) => {
  const board = (await blog(`<input>${immersive("00-00")}`))();
  await page.locator("input").fill("20");
  await board.click(0, 0);
  await board.click(1, 1);
  await board.is("00-01");
});

test("on a fitted 500×500 board an edit key zooms in on the cursor's cell", async ({ page, blog }) => {
  const board = (await blog(immersive(blank(500))))();
  await page.keyboard.press("Tab");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(board.part("detail")).toContainText("Cell (2, 1)");
  for (let press = 0; press < 3; press++) await page.keyboard.press("1");
  expect(await strokes(board)).toEqual([[2, 1]]);
});

test("Ctrl+Z does nothing to a board that is behind a dialog", async ({ page, blog }) => {
  const board = (await blog(`<dialog><button>Close</button></dialog>${immersive("00-00")}`))();
  await board.click(0, 0);
  await page.locator("dialog").evaluate((dialog) => dialog.showModal());
  await page.keyboard.press("Control+z");
  await board.is("10-00");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Control+z");
  await board.is("00-00");
});

test("the wheel holds the cell under the pointer, even by the rim, and a trackpad pans", async ({
  page,
  blog,
}) => {
  const board = (await blog(immersive(blank(500))))();
  // A wheel event has whole pixels.
  await page.mouse.move(...Object.values(await board.spot(20.5, 250.5)).map(Math.round));
  const cell = await pointedCell(board);
  for (let notch = 0; notch < 11; notch++) await page.mouse.wheel(0, -100);
  await expect(board.part("detail")).toContainText(`Cell (${cell.join(", ")})`);
  await expect(page.getByRole("button", { name: "Show the whole board" })).toHaveAttribute(
    "aria-disabled",
    "false",
  );
  expect(await pointedCell(board)).toEqual(cell);

  await page.waitForTimeout(300);
  await board.stage.evaluate((stage) => {
    for (const [deltaX, deltaY] of [
      [1, 2],
      [60, 10],
      [0, 120],
      [119, 48],
    ])
      stage.dispatchEvent(new WheelEvent("wheel", { deltaX, deltaY, clientX: 400, clientY: 400 }));
  });
  // Cells are about 18 pixels by now.
  const [row, col] = await pointedCell(board);
  for (const moved of [row - cell[0], col - cell[1]]) expect(Math.abs(moved - 10)).toBeLessThanOrEqual(1);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("after zooming, Space shows the cursor in view before it edits", async ({ page, blog }) => {
  const board = (await blog(immersive(blank(500))))();
  await board.click(300, 200);
  await page.keyboard.press("Space");
  expect(await strokes(board)).toEqual([]);
  const shown = await board.part("detail").textContent();
  await page.keyboard.press("Space");
  const [[row, col]] = await strokes(board);
  expect(shown).toContain(`Cell (${row}, ${col})`);
  expect(Math.max(Math.abs(row - 300), Math.abs(col - 200))).toBeLessThan(20);
});

test("a drag lands under the pointer when the board is resized as it begins", async ({ page, blog }) => {
  const board = (
    await blog(
      `<input onchange="document.querySelector('stroke-board').resize(20, 20)">${immersive("00-00")}`,
    )
  )();
  await page.locator("input").fill("20");
  const [from, to] = [await board.spot(1.5, 1.5), await board.spot(1.7, 1.7)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  expect(await strokes(board)).toEqual([
    [15, 15],
    [16, 16],
  ]);
});

test("pointing shows the stroke that a click would make, unless the board is read only", async ({ blog }) => {
  const board = (await blog('<stroke-board board="0"></stroke-board>'))();
  const diagonals = async () =>
    (await board.colours([1 / 6, 5 / 6], [1 / 6, 1 / 6])).map((colour) => colour === "#1238c4");
  await board.point(0.5, 0.2);
  await expect.poll(diagonals).toEqual([true, false]);
  await board.set({ board: "1" });
  expect(await diagonals()).toEqual([false, true]);
  await board.set({ readonly: true });
  expect(await diagonals()).toEqual([false, false]);
});

test("a new colour spreads from its stroke and leaves nothing behind, unless motion is reduced", async ({
  page,
  blog,
}) => {
  const board = (await blog('<stroke-board board="00-00"></stroke-board>'))();
  await board.element.evaluate((board) => {
    window.spreads = [];
    const canvas = board.shadowRoot.querySelector("canvas");
    board.addEventListener("change", () =>
      spreads.push(canvas.getAnimations()[0]?.effect.getKeyframes()[0].clipPath),
    );
  });
  await board.click(0, 0);
  await expect(board.element.locator("canvas")).toHaveCount(1);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await board.click(1, 1);
  await expect(board.count).toHaveText("3 regions");
  expect(await page.evaluate(() => spreads)).toEqual([expect.stringMatching(/at 25% 25%/), undefined]);
});

test("a read-only board leaves the scrolling keys to the post, and still reads out every cell", async ({
  page,
  blog,
}) => {
  const board = (
    await blog('<stroke-board board="12-21" readonly></stroke-board><div style="height:5000px"></div>')
  )();
  await board.stage.focus();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(board.element.getByRole("status")).toContainText("Cell (1, 0) has a backslash");
  for (const key of ["ArrowDown", "Space", "PageDown", "End"]) {
    const before = await page.evaluate(() => scrollY);
    await page.keyboard.press(key);
    await scrolled(page).toBeGreaterThan(before);
    await page.waitForTimeout(300);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe beside the board scrolls, and one on it draws", async ({ page, blog }) => {
    const board = (await blog(immersive("0-0-0-0", "height:600px")))();
    await touch(page, [await board.spot(-0.5, 3.5), await board.spot(-0.4, 2)]);
    await scrolled(page).toBeGreaterThan(50);
    expect(await board.get("canUndo")).toBe(false);
    await page.waitForTimeout(1000);
    await page.evaluate(() => scrollTo(0, 0));
    await touch(page, [await board.spot(0.05, 3.95), await board.spot(0.95, 3.05)]);
    await board.is("0-0-0-1");
    await scrolled(page).toBe(0);
  });
});
