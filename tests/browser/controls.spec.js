// The page round its board: the tabs, the size fields, the notices, and whose keys are whose.

import { launchOptions } from "../../scripts/browser.js";
import { boardOf, expect, PHONE, paste, test, touch } from "./fixtures.js";

const openTab = (page, name) => page.getByRole("tab", { name }).click();
const field = (page, name) => page.getByLabel(name, { exact: true });
const blank = (side) => Array(side).fill("0".repeat(side)).join("-");
const invitation = (board) => board.stage.evaluate((stage) => getComputedStyle(stage, "::after").content);

test("the board is in the middle of the page and asks for a click, until it has had one", async ({
  page,
  open,
}) => {
  const board = await open();
  await board.showsDiamond();
  const { x, width, height } = await board.canvas.boundingBox();
  expect(x + width / 2).toBeCloseTo(640, -1);
  expect(height).toBeGreaterThan(560);
  await expect(page.getByRole("tabpanel")).toHaveCount(0);
  expect(await invitation(board)).toBe('"Click a cell"');
  await board.click(0, 1);
  await page.getByRole("button", { name: "Undo" }).click();
  await board.is("12-21");
  expect(await invitation(board)).toBe("none");
  await page.getByRole("link", { name: "Article" }).click();
  await expect(page).toHaveURL(/example\/index.html$/);
});

test("a tab opens its tools without moving from under the pointer, and a lesson's link opens Learn", async ({
  page,
  open,
}) => {
  await open();
  const place = await page.getByRole("tablist").boundingBox();
  for (const name of ["Share", "Draw"]) {
    await openTab(page, name);
    await expect(page.getByRole("tabpanel")).toHaveAccessibleName(name);
    expect(await page.getByRole("tablist").boundingBox()).toEqual(place);
  }
  await page.getByRole("button", { name: "Close the tools" }).click();
  await expect(page.getByRole("tabpanel")).toHaveCount(0);
  await expect(page.getByRole("tab", { name: "Draw" })).toBeFocused();
  await open("#board=12-21&method=corners");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Learn");
});

test("Page Down in a field or among the tools starts no tour, steps no lesson and shows no count", async ({
  page,
  open,
}) => {
  for (const options of ["", "&hide-count", "&method=triangles&step=3"]) {
    const board = await open(`#board=12-21${options}`);
    await openTab(page, "Draw");
    const before = await board.get("options");
    for (const control of [
      page.locator("#text"),
      field(page, "Rows"),
      page.getByLabel("Blank cells in Random"),
    ]) {
      await control.press("PageDown");
      await expect(control).toBeFocused();
    }
    expect(await board.get("options")).toEqual(before);
  }
  await open();
  await openTab(page, "Learn");
  await page.getByRole("button", { name: "Close the tools" }).press("PageDown");
  await expect(page.getByRole("tab", { selected: true })).toHaveText("Learn");
});

test("a click on the board that leaves a size field confirms the size, and draws nothing", async ({
  page,
  open,
}) => {
  const board = await open(`#board=${blank(2)}`);
  await field(page, "Rows").fill("3");
  await board.click(0, 0);
  await board.is("00-00-00");
  await board.click(2, 1);
  await board.is("00-00-01");
});

test("a size that can't be says so, and the field shows the board's size again", async ({ page, open }) => {
  const board = await open();
  for (const typed of ["0", "", "1e"]) {
    await field(page, "Rows").fill("");
    await page.keyboard.type(typed);
    await page.keyboard.press("Enter");
    await expect(page.locator("#notice")).toContainText("rows must be a whole number from 1 to 4096");
    await expect(field(page, "Rows")).toHaveValue("2");
    await page.getByRole("button", { name: "Dismiss" }).click();
  }
  expect([await board.get("board"), await board.get("canUndo")]).toEqual(["12-21", false]);
});

test("with the count hidden, no small picture has a region's colour", async ({ page, open }) => {
  const board = await open("#board=121-212");
  await board.set({ board: "12-21" });
  await openTab(page, "Draw");
  await expect(page.locator("#recent-boards img")).toHaveCount(1);
  const mostColours = () =>
    page.locator("img").evaluateAll((images) => {
      const colours = (image) =>
        new Set(decodeURIComponent(image.src).match(/#(ffe04a|a6e3ff|f37a33|46b07c)/g));
      return Math.max(...images.map((image) => colours(image).size));
    });
  expect(await mostColours()).toBe(4);
  await page.getByLabel("Hide count").check();
  await expect.poll(mostColours).toBeLessThan(2);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page and its board are in Chinese, until English is chosen and remembered", async ({
    page,
    open,
  }) => {
    const board = await open();
    await expect(page.getByRole("tab")).toHaveText(["绘制", "学习", "分享"]);
    await expect(board.count).toContainText("区域");
    await page.getByRole("button", { name: "English" }).click();
    await expect(board.count).toHaveText("5 regions");
    await open();
    await expect(page).toHaveTitle("Stroke regions");
    await open("#lang=zh");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh");
  });
});

test("a held arrow key resizes once, to the latest value", async ({ page, open }) => {
  const board = await open();
  await board.element.evaluate((board) => {
    window.sizes = [];
    board.addEventListener("change", () => sizes.push(board.rows));
  });
  await field(page, "Rows").focus();
  for (let repeat = 0; repeat < 20; repeat++) await page.keyboard.down("ArrowUp");
  await expect(field(page, "Rows")).toHaveValue("22");
  await page.keyboard.up("ArrowUp");
  // The key may also come up elsewhere.
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("ArrowDown");
  await board.stage.focus();
  expect(await page.evaluate(() => sizes)).toEqual([22, 17]);
});

test("a size that memory can't hold says so, and the board goes on working", async ({ playwright, site }) => {
  const options = await launchOptions();
  const args = [...(options.args ?? []), "--js-flags=--wasm-max-mem-pages=768"];
  const browser = await playwright.chromium.launch({ ...options, args });
  const page = await browser.newPage();
  await page.goto(`${site.url}#board=12-21`);
  for (const name of ["Rows", "Columns"]) {
    await field(page, name).fill("4096");
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("#notice")).toContainText("not enough memory");
  await expect(field(page, "Columns")).toHaveValue("2");
  await page.getByRole("button", { name: "Undo" }).click();
  await boardOf(page, page.locator("#board")).is("12-21");
  await browser.close();
});

for (const [width, height] of [
  [1280, 720],
  [640, 400],
  [320, 568],
]) {
  test(`at ${width}×${height} no notice covers the count`, async ({ page, open }) => {
    await page.setViewportSize({ width, height });
    const board = await open();
    for (const text of ["121-212", "1 2\n1 7"]) {
      await paste(page, text);
      await expect(page.locator("#notice")).toContainText(text.includes("7") ? /line 2/i : "Opened a 2×3");
      await expect(board.count).toBeInViewport({ ratio: 1 });
      const [notice, count] = [await page.locator("#notice").boundingBox(), await board.count.boundingBox()];
      expect(notice.y).toBeGreaterThan(count.y + count.height);
    }
  });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("the first screen has the three tabs, the count and the whole board", async ({ page, open }) => {
    const board = await open();
    for (const part of [page.getByRole("tablist"), board.count, board.canvas]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    expect(await invitation(board)).toBe('"Tap a cell"');
  });

  test("a task's link has its board and its answer field in sight, at full size", async ({ page, open }) => {
    const board = await open("#board=12-21&task=count");
    const check = page.getByRole("button", { name: "Check", exact: true });
    await expect(check).toBeInViewport({ ratio: 1 });
    expect((await check.boundingBox()).height).toBeGreaterThanOrEqual(44);
    await expect.poll(async () => (await board.canvas.boundingBox()).height).toBeGreaterThan(180);
  });

  test("a swipe beside the board scrolls, and draws nothing", async ({ page, open }) => {
    const board = await open("#board=00-00-00-00-00-00");
    const { x, y } = await board.spot(-1, 5);
    await touch(page, [
      { x, y },
      { x, y: y - 200 },
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await board.get("canUndo")).toBe(false);
  });

  test("a tab's tools come into view, and a preset brings the board back", async ({ page, open }) => {
    const board = await open();
    await page.getByRole("tab", { name: "Draw" }).tap();
    await expect(page.getByRole("button", { name: "Eraser" })).toBeInViewport();
    await page.getByRole("button", { name: "Cross" }).tap();
    await expect(board.count).toBeInViewport();
    await expect(board.count).toHaveText("4 regions");
  });
});
