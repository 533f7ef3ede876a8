// The page's lesson mode: the list of methods, Compare, the cost plot and the forest as a picture.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("Learn lists the three ideas first, each with a picture, and no key changes the method", async ({
  page,
  open,
}) => {
  const board = await open();
  await page.getByRole("tab", { name: "Learn" }).click();
  const cards = page.locator(".method-cards button");
  await expect(page.locator(".ideas b")).toHaveText([
    "Four triangles",
    "Pixels, 3×3 per cell",
    "Corners and cycles",
  ]);
  await expect(page.locator(".mistakes canvas")).toHaveCount(13);
  await cards.first().click();
  await expect(board.count).toHaveText("16 components");
  await page.keyboard.press("PageDown");
  await expect(board.count).toHaveText("15 components");

  await page.getByRole("button", { name: "All methods" }).click();
  await cards.first().press("PageDown");
  await expect(page).toHaveURL(/method=triangles&step=1&/);
  await page.getByRole("button", { name: "Pixels, with recursion" }).click();
  await expect(page).toHaveURL(/method=pixels-3-depth-first$/);
});

test("with the count hidden, the list's pictures of the open board have one colour", async ({
  page,
  open,
}) => {
  const hasYellow = (canvas) => {
    const at = Math.round(0.15 * canvas.width);
    return canvas.getContext("2d").getImageData(at, at / 2, 1, 1).data[2] < 128;
  };
  for (const [keys, isYellow] of [
    ["", true],
    ["&hide-count", false],
  ]) {
    await open(`#board=12-21&methods${keys}`);
    expect(await page.locator(".ideas canvas").first().evaluate(hasYellow)).toBe(isYellow);
  }
});

test("Compare steps two methods with one Next, and ends with what each cost", async ({ page, open }) => {
  await open("#board=12-21&method=triangles&methods");
  await page.getByRole("button", { name: "Compare two methods" }).click();
  await page.getByLabel("Second method").selectOption("corners");
  await page.getByRole("button", { name: "Next" }).click();
  await page.getByLabel("Second method").press("PageDown");
  await expect(page.locator(".side b")).toHaveText(["14 components", "3 regions"]);
  await expect(page).toHaveURL(/compare=corners/);
  await page.getByRole("button", { name: "Skip to the end" }).click();
  await expect(page.getByRole("row", { name: "Regions counted" }).getByRole("cell")).toHaveText(["5", "5"]);
  await expect(page.getByRole("row", { name: "in memory" }).getByRole("cell")).toHaveText(["16", "2"]);

  await open("#board=12-21&compare=triangels");
  await expect(page.getByRole("alert").filter({ hasText: "triangels" })).toBeVisible();
});

test("in Present, a remote steps Compare and not the lesson behind it", async ({ page, open }) => {
  await open("#board=12-21&method=triangles&compare=corners");
  await page.getByRole("button", { name: "Present" }).click();
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".side b")).toHaveText(["14 components", "3 regions"]);
});

test("the cost plot has four lines, and leads to a board with a tall tree", async ({ page, open }) => {
  const board = await open("#board=12-21&cost=blank");
  await expect(page.getByRole("row", { name: "Neither" }).getByRole("cell")).toHaveText([
    "0.47",
    "2.90",
    "25.31",
  ]);
  const heights = await page
    .locator(".plot polyline")
    .evaluateAll((all) => all.map((line) => line.getBBox().height));
  expect(heights).toHaveLength(4);
  expect(heights[0]).toBeGreaterThan(3 * Math.max(...heights.slice(1)));
  await page.getByRole("button", { name: "Open a board that grows a tall tree" }).click();
  await expect(board.part("forest").locator("circle")).toHaveCount(24);
  await page.keyboard.press("ControlOrMeta+z");
  await board.is("12-21");
});

test("the forest is saved as a picture that opens by itself", async ({ page, open }) => {
  await open("#board=12-21&method=triangles&step=7&views=board,forest");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the forest as a picture" }).click();
  const svg = readFileSync(await (await download).path(), "utf8");
  await page.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  await expect(page.locator("text")).toHaveText([...Array(16).keys()].map(String));
  await expect(page.locator("line")).toHaveCount(7);
});
