// embed.html, in an iframe on a page that runs no script of its own.

import { boardOf, expect, PHONE, test, touch } from "./fixtures.js";
import { share, snippet } from "./sharing.js";

const LESSON = "#board=12-21&method=triangles&step=7&controls";

async function framed(page, blog, link, width = 320, height = 400) {
  const iframe = `<iframe src="embed.html${link}" width="${width}" height="${height}" frameborder="0"></iframe>`;
  await blog(`${iframe}<p style="height: 3000px">After`, "");
  return boardOf(page, page.frameLocator("iframe").locator("stroke-board"));
}

test("a figure fits its frame, whatever the shape of either", async ({ page, blog }) => {
  test.slow();
  for (const link of [
    "#board=12-21",
    "#board=1-2-1-2-1-2",
    "#board=12121212&bare",
    LESSON,
    `${LESSON}&code=cpp`,
  ]) {
    for (const [width, height] of [
      [240, 500],
      [700, 300],
      [900, 700],
    ]) {
      const board = await framed(page, blog, link, width, height);
      await board.get("ready");
      const outside = await board.element.evaluate(({ shadowRoot }) =>
        [...shadowRoot.querySelectorAll("[part]")]
          .filter((part) => {
            const { left, top, right, bottom, height } = part.getBoundingClientRect();
            return height > 1 && (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight);
          })
          .map(({ part }) => part.value),
      );
      expect(outside, `${link} in ${width}×${height}`).toEqual([]);
      const canvas = await board.canvas.boundingBox();
      expect(Math.max(canvas.width, canvas.height), `${link} in ${width}×${height}`).toBeGreaterThan(90);
    }
  }
});

test("Share's iframe has room for its figure at full size, on a phone too", async ({ page, open, blog }) => {
  for (const link of ["#board=12-21", `${LESSON}&code=python`]) {
    await open(link);
    await share(page);
    await blog(await snippet(page, "Iframe"), "");
    const board = boardOf(page, page.frameLocator("iframe").locator("stroke-board"));
    for (const width of [360, 1280]) {
      await page.setViewportSize({ width, height: 720 });
      await board.get("ready");
      await expect(board.element.locator(".root")).toHaveCSS("scale", "none");
      expect((await board.canvas.boundingBox()).width).toBeGreaterThanOrEqual(200);
    }
  }
});

test("a frame can be told the post's theme and language", async ({ page, blog }) => {
  const board = await framed(page, blog, "#board=12-21&theme=dark&lang=zh");
  await expect(board.count).toHaveText("5 个区域");
  await expect(board.count).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect.poll(() => board.colours([0.8, 0.8])).toEqual(["#95cce6"]);
});

test("a reader can draw in the frame, and the wheel scrolls the page around it", async ({ page, blog }) => {
  const board = await framed(page, blog, "#board=12-21");
  await board.click(0, 0);
  await expect(board.count).toHaveText("4 regions");
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a swipe on the frame scrolls the page around it", async ({ page, blog }) => {
    const board = await framed(page, blog, "#board=12-21");
    const start = await board.spot(1, 1.8);
    await touch(page, [start, { x: start.x, y: start.y - 200 }]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await board.is("12-21");
  });
});

test("a frame whose link is cut, empty or mistyped says so", async ({ page, blog }) => {
  for (const [link, words, boards] of [
    ["#size=2x3&board=102-2", "cut short", 0],
    ["", "holds no board", 0],
    ["#size=200x200&saved=abc", "holds no board", 0],
    ["#size=2x2&board=12-21&method=triang", "left out", 1],
  ]) {
    const board = await framed(page, blog, link);
    await expect(page.frameLocator("iframe").locator("body > p")).toContainText(words);
    await expect(board.element).toHaveCount(boards);
  }
});

test("a frame follows its address, and needs no storage", async ({ page, blog }) => {
  await blog('<iframe sandbox="allow-scripts" src="embed.html#board=12-21"></iframe>', "");
  const board = boardOf(page, page.frameLocator("iframe").locator("stroke-board"));
  await board.showsDiamond();
  await page.locator("iframe").evaluate((iframe) => iframe.setAttribute("src", "embed.html#board=21-12"));
  await expect(board.count).toHaveText("4 regions");
});
