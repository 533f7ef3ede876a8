import { expect, PHONE, test, touch } from "./fixtures.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const openTab = (page, name) => page.getByRole("tab", { name }).click();
const blank = (side) => Array(side).fill("0".repeat(side)).join("-");

test("the page opens on the diamond in five colours, and asks for nothing outside its folder", async ({
  page,
  site,
  open,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const board = await open();
  await expect(board.count).toHaveText("5 regions");
  await board.showsDiamond();
  expect(requests).toEqual([site.url, `${site.url}page.css`, `${site.url}page.js`]);
  expect(await board.get("canUndo")).toBe(false);
});

test("a click cycles a cell, a right-click goes back, and the colours follow and hold still", async ({
  page,
  open,
}) => {
  const board = await open();
  await board.click(0, 0);
  await expect(board.count).toHaveText("4 regions");
  await page.mouse.move(0, 0);
  await expect
    .poll(() => board.colours([0.3, 0.1], [0.8, 1.2], [1.85, 0.15]))
    .toEqual(["#a6e3ff", "#a6e3ff", "#f37a33"]);
  await board.click(0, 0);
  await board.is("02-21");
  await board.click(1, 1, { button: "right" });
  await board.is("02-20");
  await board.click(1, 1, { button: "right" });
  await board.is("02-22");
});

test("a drag draws connected strokes along its path, undone at once", async ({ page, open }) => {
  const board = await open(`#board=${blank(4)}`);
  await board.drag([2, 0.05], [3.95, 2], [2, 3.95], [0.05, 2], [2, 0.05]);
  await board.is("0120-1002-2001-0210");
  await expect(board.count).toHaveText("5 regions");
  await page.keyboard.press("Control+z");
  await board.is(blank(4));
  await board.drag([0.5, 0.5], [2.5, 2.5]);
  await board.drag([0.1, 3.55], [3.9, 3.55]);
  await board.is("2000-0200-0020-1212");
  await board.drag([3.5, 0.5], [3.6, 0.55]);
  await board.is("2001-0200-0020-1212");
});

test("the keyboard does everything", async ({ page, open }) => {
  const board = await open("#board=000-000");
  await board.stage.focus();
  for (const key of [
    "1",
    "ArrowRight",
    "\\",
    "End",
    "/",
    "ArrowDown",
    "ArrowDown",
    "Space",
    "Space",
    "Home",
    "2",
    "0",
    "Shift+Space",
  ]) {
    await page.keyboard.press(key);
  }
  await board.is("121-202");
  await expect(board.element.getByRole("status")).toContainText(
    /^Cell \(1, 0\) has a backslash.* 5 regions$/,
  );
  await page.keyboard.press("Control+z");
  await board.is("121-002");
  await page.keyboard.press("Control+Shift+Z");
  await board.is("121-202");
});

test("resizing keeps what fits, and each tool is undone at once", async ({ page, open }) => {
  const board = await open();
  await page.getByLabel("Columns", { exact: true }).fill("3");
  await page.keyboard.press("Enter");
  await board.is("120-210");
  await openTab(page, "Draw");
  await press(page, "Flip strokes");
  await press(page, "Clear");
  await page.getByLabel("Blank cells in Random").fill("0");
  await press(page, "Random");
  expect(await board.get("board")).toMatch(/^[12]{3}-[12]{3}$/);
  for (const before of ["000-000", "210-120", "120-210", "12-21"]) {
    await press(page, "Undo");
    await board.is(before);
  }
  await press(page, "Redo");
  await board.is("120-210");
});

test("the spinner loses no stroke on the way down and up, and Ctrl+Z in its field brings strokes back", async ({
  page,
  open,
}) => {
  const board = await open("#board=121-212-121");
  await page.getByLabel("Rows", { exact: true }).focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp", "ArrowUp"])
    await page.keyboard.press(key);
  await board.is("121-212-121-000");
  await page.keyboard.press("Control+z");
  await board.is("121-212-121");
  await page.keyboard.press("ArrowDown");
  await board.is("121-212");
  await page.keyboard.press("Control+z");
  await board.is("121-212-121");
  await expect(page.getByLabel("Rows", { exact: true })).toHaveValue("3");
  await page.getByLabel("Columns", { exact: true }).fill("1");
  await board.set({ board: "12-21" });
  await expect(page.getByLabel("Columns", { exact: true })).toHaveValue("1");
});

test("a pen and a mirror draw a pattern, which the other tools then move", async ({ page, open }) => {
  const board = await open("#board=0000-0000");
  await openTab(page, "Draw");
  await press(page, "Draw \\");
  await press(page, "Mirror both ways");
  await board.click(0, 0);
  await board.is("2001-1002");
  await press(page, "Eraser");
  await press(page, "Mirror left and right");
  await board.click(1, 3);
  await board.is("2001-0000");
  for (const [tool, notation] of [
    ["Move right", "1200-0000"],
    ["Move down", "0000-1200"],
    ["Add a column on the left", "00000-01200"],
    ["Add a row at the bottom", "00000-01200-00000"],
    ["Turn clockwise", "000-020-010-000-000"],
  ]) {
    await press(page, tool);
    await board.is(notation);
  }
  await page.getByLabel("Line art").check();
  await page.getByLabel("Grid lines").uncheck();
  expect(await board.get("options")).toMatchObject({ lineArt: true, gridLines: "off" });

  await press(page, "Close the tools");
  await press(page, "Reset pen and mirror");
  await board.click(0, 0);
  await board.is("100-020-010-000-000");
});

test("the presets are the five small boards and a maze", async ({ page, open }) => {
  const board = await open();
  for (const [name, notation] of Object.entries({
    Cross: "21-12",
    "One stroke": "1",
    Wedge: "01-20",
    "Dead end": "01-00",
    Diamond: "12-21",
  })) {
    await press(page, name);
    await board.is(notation);
  }
  await press(page, "Maze 25×40");
  expect(await board.get("board")).toMatch(/^([12]{40}-?){25}$/);
});

test("pointing at a region lights it and gives its area, and numbers can be shown", async ({
  page,
  open,
}) => {
  const board = await open();
  await board.point(0.8, 0.8);
  await expect(board.part("detail")).toHaveText("Cell (0, 0) · Region 2 has area 2 and is enclosed.");
  const [middle, corner] = await board.colours([1.2, 1.2], [0.4, 0.1]);
  expect([middle === "#a6e3ff", corner]).toEqual([false, "#ffe04a"]);
  await board.point(0.1, 0.1);
  await expect(board.part("detail")).toHaveText("Cell (0, 0) · Region 1 has area 0.5.");
  await page.getByLabel("Region numbers").check();
  await expect.poll(() => board.colours([1.71, 0.24])).not.toEqual(["#f37a33"]);
});

test("on the random 500×500 board a double click only zooms in, and a later click edits", async ({
  page,
  open,
}) => {
  const board = await open();
  await press(page, "Random 500×500");
  const before = await board.get("board");
  expect(
    new Set(await board.colours(...Array.from({ length: 200 }, (_, index) => [2.5 * index, 99]))).size,
  ).toBeGreaterThan(5);
  const { x, y } = await board.spot(200.5, 300.5);
  await page.mouse.dblclick(x, y);
  expect(await board.get("board")).toBe(before);
  await page.waitForTimeout(600);
  await page.mouse.click(x, y);
  const after = await board.get("board");
  expect([...after].flatMap((digit, index) => (digit === before[index] ? [] : index))).toEqual([
    300 * 501 + 200,
  ]);
});

test("after zooming and panning a click lands on the cell under the pointer, and fit brings the board back", async ({
  page,
  open,
}) => {
  const board = await open(`#board=${blank(40)}`);
  const [fitted, { x, y }] = [await board.canvas.boundingBox(), await board.spot(20.5, 12.5)];
  await page.mouse.move(x, y);
  for (let turn = 0; turn < 6; turn++) await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await board.canvas.boundingBox()).width).toBeGreaterThan(fitted.width);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(x - 170, y + 90, { steps: 3 });
  await page.mouse.up({ button: "middle" });
  await page.mouse.click(x - 170, y + 90);
  await page.keyboard.press("Shift+ArrowLeft");
  await page.mouse.click(x - 90, y + 90);
  expect((await board.get("board")).replace(/-/g, "")).toBe(
    "2".padStart(12 * 40 + 21, "0").padEnd(1600, "0"),
  );
  await press(page, "Show the whole board");
  await expect.poll(() => board.canvas.boundingBox()).toEqual(fitted);
  await board.stage.press("+");
  await expect.poll(() => board.canvas.boundingBox()).not.toEqual(fitted);
  await board.stage.press("f");
  await expect.poll(() => board.canvas.boundingBox()).toEqual(fitted);
});

test("work on the whole of a huge board shows that it is busy before it starts, and an edit does not", async ({
  page,
  open,
}) => {
  const board = await open();
  await board.element.evaluate((board) => {
    board.board = { rows: 1024, cols: 1024, cells: new Uint8Array(1024 ** 2) };
    window.seen = [];
    board.addEventListener("change", () =>
      seen.push([board.count, !!board.shadowRoot.querySelector(".busy").offsetWidth]),
    );
  });
  await board.stage.focus();
  for (const key of [..."+".repeat(8), "/"]) await page.keyboard.press(key);
  await expect(board.count).toHaveText("2 regions");
  await press(page, "Clear");
  await expect(board.count).toHaveText("1 region");
  expect(await page.evaluate(() => seen)).toEqual([
    [2, false],
    [1, true],
  ]);
  await expect(board.part("busy")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a pinch whose first finger lands early leaves no stroke", async ({ page, context, open }) => {
    const board = await open(`#board=${blank(24)}`);
    const [start, moved, second] = [await board.spot(8, 8), await board.spot(5, 5), await board.spot(15, 15)];
    const protocol = await context.newCDPSession(page);
    const timestamp = Date.now() / 1000;
    const send = (type, ...points) =>
      protocol.send("Input.dispatchTouchEvent", {
        type,
        timestamp,
        touchPoints: points.map((at, id) => ({ ...at, id })),
      });
    await send("touchStart", start);
    await send("touchMove", moved);
    await expect.poll(() => board.get("canUndo")).toBe(true);
    await send("touchStart", moved, second);
    await send("touchEnd");
    await board.is(blank(24));
  });

  test("a tap cycles, one finger draws, and two zoom without drawing", async ({ page, open }) => {
    const board = await open(`#board=${blank(12)}`);
    await page.touchscreen.tap(...Object.values(await board.spot(11.5, 0.5)));
    await touch(page, [await board.spot(0.1, 0.1), await board.spot(11.9, 11.9)]);
    await expect(board.count).toHaveText("2 regions");
    const drawn = await board.get("board");
    expect(drawn).toMatch(/^200000000001-02/);
    await touch(
      page,
      [await board.spot(5, 6), await board.spot(2, 6)],
      [await board.spot(7, 6), await board.spot(10, 6)],
    );
    await expect(page.getByRole("button", { name: "Show the whole board" })).toHaveAttribute(
      "aria-disabled",
      "false",
    );
    expect([await board.get("board"), await page.evaluate(() => scrollY)]).toEqual([drawn, 0]);
  });
});
