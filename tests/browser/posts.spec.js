// Figures in posts as people really write them.

import { readFileSync } from "node:fs";
import { formatBoard, randomBoard } from "stroke-regions";
import { DIST } from "../support/server.js";
import { boardOf, expect, test } from "./fixtures.js";

const DIAMOND = '<stroke-board board="12-21"></stroke-board>';
const SCRIPT = '<script src="stroke-board.js"></script>';

test("with no doctype, or in a flex row, the count stays just under the board", async ({ page, site }) => {
  for (const html of [
    SCRIPT + DIAMOND,
    `<!doctype html>${SCRIPT}<div style="display:flex">${DIAMOND}<p style="height:900px">Tall</p></div>`,
  ]) {
    await page.goto(site.add("post.html", html));
    const board = boardOf(page, page.locator("stroke-board"));
    await board.showsDiamond();
    const [canvas, count] = [await board.canvas.boundingBox(), await board.count.boundingBox()];
    expect(canvas).toMatchObject({ y: 8, height: 360 });
    expect(count.y).toBe(368);
  }
});

test("only the figures near the screen hold a canvas, however far a reader has scrolled", async ({
  page,
  blog,
}) => {
  const boards = await blog(DIAMOND.repeat(30));
  for (let index = 0; index < 30; index += 2) {
    await boards(index).element.scrollIntoViewIfNeeded();
    await boards(index).showsDiamond();
  }
  const holding = () => page.locator("canvas[style]:not([width='0'])").count();
  await expect.poll(holding).toBeLessThanOrEqual(4);
  await boards(0).element.scrollIntoViewIfNeeded();
  await boards(0).showsDiamond();
});

test("a printed figure has no hint about zooming and no buttons", async ({ page, blog }) => {
  const large = formatBoard(randomBoard(120, 120, { seed: 1 }));
  const board = (await blog(`<stroke-board board="${large}"></stroke-board>`))();
  await expect(page.getByText("Zoom in to draw.")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  await expect(page.getByText("Zoom in to draw.")).toBeHidden();
  await expect(board.element.locator("button:visible")).toHaveCount(0);
  await expect(board.count).toBeVisible();
});

test("every figure of a long post is in its printout, also those that were scrolled past", async ({
  page,
  blog,
}) => {
  const tags = Array.from(
    { length: 12 },
    (_, seed) => `<stroke-board random="3x3" seed="${seed}"></stroke-board>`,
  );
  const boards = await blog(tags.join(""));
  await boards(0).get("ready");
  await boards(6).element.scrollIntoViewIfNeeded();
  await expect(boards(0).canvas).toHaveAttribute("width", "0");
  const pictures = `${await page.pdf()}`.match(
    /\/Width 1080\s+\/Height 1080\s+\/ColorSpace (?!\/DeviceGray)/g,
  );
  expect(pictures).toHaveLength(12);
});

const TWELVE = Array.from(
  { length: 12 },
  (_, index) => `<stroke-board id="b${index}" board="12-21" method="triangles" step="3"></stroke-board>`,
).join("");

/** A head that runs `code` in the same task as the embed, before the figures get a second turn. */
function headWith(site, code) {
  const embed = readFileSync(`${DIST}stroke-board.js`, "utf8");
  return `<script src="${site.add("both.js", `${embed};${code}`)}" defer></script>`;
}

test("figures that wait for their turn answer a script at once, and soon take their space", async ({
  page,
  blog,
  site,
}) => {
  const code = `window.seen = { waits: !b10.offsetHeight, step: b11.step, count: b9.count };`;
  const follower = '<stroke-board id="follower" board-from="b8"></stroke-board>';
  await blog(follower + TWELVE, headWith(site, `${code} seen.shared = follower.board;`));
  expect(await page.evaluate("seen")).toEqual({ waits: true, step: 3, count: 5, shared: "12-21" });
  const heights = () => page.locator("[method]").evaluateAll((all) => all.map((it) => it.offsetHeight));
  await expect.poll(async () => new Set(await heights()).size).toBe(1);
  expect((await heights())[11]).toBeGreaterThan(300);
});

test("fenced blocks take turns too, and a bad option in one is still shown", async ({ page, blog, site }) => {
  const block = (options) => `<pre class="strokes">${options}\n12-21</pre>`;
  const blocks = block("method=triangles step=3").repeat(8) + block("numbers onclick=alert(1)");
  const code = `const all = document.querySelectorAll("stroke-board");
    window.seen = { waits: !all[6].shadowRoot.querySelector("canvas"), step: all[7].step };`;
  const boards = await blog(blocks, headWith(site, code));
  expect(await page.evaluate("seen")).toEqual({ waits: true, step: 3 });
  await expect(boards(8).element.getByRole("alert")).toContainText("onclick");
  expect(await boards(8).element.evaluate((board) => board.getAttributeNames())).toEqual([
    "board",
    "numbers",
  ]);
});

test("figures that wait for their turn are painted for a printout", async ({ page, blog, site }) => {
  const code = `dispatchEvent(new Event("beforeprint"));
    window.width = b11.shadowRoot.querySelector("canvas").width;`;
  await blog(TWELVE, headWith(site, code));
  expect(await page.evaluate("width")).toBeGreaterThan(1000);
});

test("a click on marked words keeps the mark, though the page scrolls away from the pointer", async ({
  page,
  blog,
}) => {
  const words = '<p><span data-figure="d" data-mark="region:4">that corner</span></p>';
  const board = (
    await blog(`${words}<p style="height:1200px">Gap</p><stroke-board id="d" board="12-21"></stroke-board>`)
  )();
  await page.getByText("that corner").click();
  await page.mouse.move(600, 300);
  await expect(board.canvas).toBeInViewport();
  const corners = () => board.colours([0.15, 0.15], [0.15, 1.85]);
  await expect.poll(corners).toEqual([expect.not.stringMatching("#ffe04a"), "#46b07c"]);
  await page.mouse.click(600, 300);
  await board.showsDiamond();
});

test("board-from shares one board both ways, whichever figure comes first", async ({ blog }) => {
  const follower = '<stroke-board board-from="main" numbers style="width:150px"></stroke-board>';
  const source = '<stroke-board id="main" board="12-21" style="width:150px"></stroke-board>';
  for (const head of [undefined, SCRIPT]) {
    const boards = await blog(follower + source + follower, head);
    await boards(0).is("12-21");
    await boards(0).click(0, 0);
    await boards(1).click(1, 1);
    for (const index of [0, 1, 2]) await boards(index).is("22-22");
    expect(await boards(1).get("options")).toEqual({});
    await expect(boards(0).part("message")).toBeEmpty();
  }
  const lost = (await blog(follower))();
  await expect(lost.part("message")).toContainText('No figure on this page has the id "main"');
});

test("a seed gives every reader one board, and no seed gives each their own", async ({ blog }) => {
  const boards = await blog(
    ['random="5x6" seed="7"', 'seed="7" random="5x6"', 'random="5x6"', 'random="5x6"']
      .map((attributes) => `<stroke-board ${attributes}></stroke-board>`)
      .join(""),
  );
  await expect(boards(0).stage).toHaveAccessibleName(/^5 rows by 6 columns/);
  const notations = await Promise.all([0, 1, 2, 3].map((index) => boards(index).get("board")));
  expect(notations[0]).toBe(notations[1]);
  expect(new Set(notations).size).toBe(3);
  expect(await boards(0).get("canUndo")).toBe(false);
});

test("a figure speaks the language of the nearest lang, with no further request", async ({ page, blog }) => {
  const boards = await blog(`<div lang="zh-CN">${DIAMOND}<p lang="fr">${DIAMOND}</p></div>${DIAMOND}`);
  await expect(boards(0).count).toHaveText("5 个区域");
  await expect(boards(1).count).toHaveText("5 regions");
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh"));
  await expect(boards(2).count).toHaveText("5 个区域");
  expect(requests).toEqual([]);
});

test("a figure with its own theme can be read in a post of the other one", async ({ blog }) => {
  const board = (await blog('<stroke-board board="12-21" theme="dark"></stroke-board>'))();
  await expect.poll(() => board.colours([0.8, 0.8])).toEqual(["#95cce6"]);
  await expect(board.count).toHaveCSS("color", "rgb(232, 234, 238)");
  await expect(board.element.locator(".root")).toHaveCSS("background-color", "rgb(20, 23, 29)");
});

test("in VitePress a block's grey frame goes with it", async ({ page, blog }) => {
  const lines = '<span class="line">stroke-board</span>\n<span class="line">12-21</span>';
  const block = `<button class="copy">Copy</button><span class="lang">text</span><pre><code>${lines}</code></pre>`;
  const board = (await blog(`<div class="language-text vp-adaptive-theme">${block}</div>`))();
  await board.showsDiamond();
  await expect(page.locator(".language-text")).toBeHidden();
});
