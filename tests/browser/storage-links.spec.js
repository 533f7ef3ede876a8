import { expect, test } from "./fixtures.js";
import { addressSettles, refuseAddress, reloadAtNext } from "./storage.js";

// People have stored these. Add to the lists; never change or remove an entry.
const GOLDEN_LINKS = [
  ["#board=12-21", "12-21", null, 0],
  ["#size=2x3&board=102-210", "102-210", null, 0],
  ["#size=2x2&board=12-21&method=triangles&step=7", "12-21", "triangles", 7],
  ["#size=2x1&board=1-2&method=pixels-3-diagonal&step=2", "1-2", "pixels-3-diagonal", 2],
  ["#board=21-12&method=corners&step=end", "21-12", "corners", 4],
  ["#size=1x2&board=12&method=triangles&step=2&hide-count&mark=cell:0,1+triangle:7", "12", "triangles", 2],
];
const GOLDEN_TAGS = [
  ['<stroke-board board="12-21"></stroke-board>', "12-21", null, 0],
  [
    '<stroke-board board="12-21" method="triangles" step="7" controls></stroke-board>',
    "12-21",
    "triangles",
    7,
  ],
  [
    '<stroke-board board="102" numbers hide-count readonly style="display:block;width:360px;max-width:100%;height:176px">\n<svg></svg>\n</stroke-board>',
    "102",
    null,
    0,
  ],
  ['<stroke-board src="golden.txt"></stroke-board>', "01-21", null, 0],
  [
    '<pre><code class="language-strokes">method=cells step=end controls\n./\n..\n</code></pre>',
    "01-00",
    "cells",
    2,
  ],
];

test("golden links and tags open as they always have", async ({ site, open, blog }) => {
  const state = (board) =>
    board.element.evaluate((it) => it.ready.then(() => [it.board, it.method, it.step]));
  for (const [link, ...expected] of GOLDEN_LINKS) expect(await state(await open(link))).toEqual(expected);
  site.add("golden.txt", "./\n\\/\n");
  for (const [tag, ...expected] of GOLDEN_TAGS) expect(await state((await blog(tag))())).toEqual(expected);
});

test("the address follows the board and the step, sparingly, and survives a reload", async ({
  page,
  open,
}) => {
  const board = await open("#board=12-21&method=triangles");
  const writes = await board.element.evaluate(async (board) => {
    const [replace, times] = [history.replaceState, []];
    history.replaceState = (...parts) => times.push(performance.now()) && replace.apply(history, parts);
    for (let step = 0; step < 164; step++) {
      board.step = step % 13;
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    return times;
  });
  expect(writes.length).toBeGreaterThan(1);
  // Older Safari allows 100 in 30 seconds.
  expect(Math.min(...writes.slice(1).map((time, index) => time - writes[index]))).toBeGreaterThan(300);
  await board.click(0, 0);
  await expect(page).toHaveURL(/#size=2x2&board=22-21&method=triangles&step=7$/);
  await page.reload();
  expect([await board.get("board"), await board.get("step"), await board.get("canUndo")]).toEqual([
    "22-21",
    7,
    false,
  ]);
});

test("a link that was cut short anywhere in its board says so, and shows no board", async ({
  page,
  open,
}) => {
  const link = "#size=2x3&board=102-210";
  const board = await open(link.slice(0, -4));
  for (let length = 2; length < link.length; length++) {
    await expect(page.locator("#broken")).toContainText("cut short");
    await expect(board.element).toBeHidden();
    await page.evaluate(
      (hash) =>
        new Promise((resolve) => {
          addEventListener("hashchange", resolve);
          location.hash = hash;
        }),
      link.slice(0, length),
    );
  }
  await open("#board=1&method=<b>tri");
  await expect(page.locator("#notice")).toContainText('no method "<b>tri"');
  await open("#board=1x");
  await expect(page.locator("#broken")).toContainText('column 2 is "x"');
  await page.getByRole("button", { name: "Continue without this link" }).click();
  await board.showsDiamond();
});

test("the link that did not open is one Back away", async ({ page, open }) => {
  const board = await open("#size=200x200&saved=nothing");
  await expect(page.locator("#broken")).toContainText("not stored in this browser");
  await page.getByRole("button", { name: "Cross" }).click();
  await expect(page).toHaveURL(/board=21-12$/);
  await expect(board.element).toBeVisible();
  await page.goBack();
  await expect(page.locator("#broken")).toContainText("not stored in this browser");
  await expect(board.element).toBeHidden();
  await expect(page).toHaveURL(/saved=nothing$/);
});

test("a reload, Back and Forward keep every option, and a lesson opens on Learn", async ({ page, open }) => {
  const options = { method: "triangles", step: 3, numbers: true, hideCount: true, digits: true };
  Object.assign(options, { mark: "cell:0,1 triangle:7", pieceLabels: "side", joins: true, controls: true });
  const board = await open();
  const has = (expected) => expect.poll(() => board.get("options")).toEqual(expected);
  await board.click(0, 0);
  await board.set({ options });
  await page.reload();
  await has(options);
  await expect(page.getByRole("tab", { name: "Learn" })).toHaveAttribute("aria-selected", "true");
  await page.evaluate(() => location.assign("#board=1"));
  await has({ controls: true });
  await page.goBack();
  await has(options);
  await board.is("22-21");
  await page.goForward();
  await has({ controls: true });
  await board.is("1");
});

test("Back to the page's bare address shows the diamond again", async ({ page, site, open }) => {
  const board = await open();
  await page.evaluate(() => location.assign("#board=1&hide-count"));
  await board.is("1");
  await page.goBack();
  await board.showsDiamond();
  expect(page.url()).toBe(site.url);
});

test("Back and Forward go into and out of the tour, to the very step", async ({ page, open }) => {
  const board = await open("#board=120&hide-count");
  const slides = page.locator(".slides");
  const slidesButton = (name) => page.locator(".slides-bar").getByRole("button", { name });
  const seen = async () => [
    await slides.locator(".slides-stage").textContent(),
    await slides
      .locator("stroke-board")
      .first()
      .evaluate((board) => board.step),
  ];
  await board.click(0, 0);
  await page.locator("#start-tour").click();
  for (let place = [], presses = 0; presses < 40 && place[1] !== 3; presses++) {
    await slidesButton("Next").click();
    place = await seen();
    await page.reload();
    await expect.poll(seen).toEqual(place);
  }
  const place = await seen();
  expect(place[1]).toBe(3);
  await slidesButton("Leave the slides").click();
  await board.click(0, 1);
  await page.goBack();
  await expect.poll(seen).toEqual(place);
  await page.goBack();
  await expect(slides).toBeHidden();
  await board.is("220");
  expect(await board.get("hideCount")).toBe(true);
  await page.goForward();
  await expect.poll(seen).toEqual(place);
  await page.goForward();
  await board.is("200");
  await expect(board.element).toBeVisible();
});

test("Back from the tour leaves the board's edits to be undone", async ({ page, open }) => {
  const board = await open();
  await board.click(0, 0);
  await page.locator("#start-tour").click();
  await page.locator(".slides").waitFor();
  await page.goBack();
  await page.getByRole("button", { name: "Undo" }).click();
  await board.is("12-21");
});

for (const way of ["throws", "does nothing"]) {
  test(`while replaceState ${way} the page says so, a reload loses nothing, and the address catches up`, async ({
    page,
    open,
  }) => {
    await page.addInitScript(refuseAddress, way);
    const board = await open("#board=12-21");
    await board.click(0, 0);
    await expect(page.locator("#not-safe")).toContainText("will not put it in the address");
    await reloadAtNext(page, "edit", () => board.click(0, 1));
    await board.is("20-21");
    await expect(page.locator("#not-safe")).toBeVisible();
    await page.evaluate(() => delete history.replaceState);
    await expect(page).toHaveURL(/board=20-21$/);
    await expect(page.locator("#not-safe")).toBeHidden();
    await page.reload();
    await board.is("20-21");
  });
}

test("an address that has fallen behind still opens its own board as a link", async ({ page, open }) => {
  const board = await open("#board=12-21");
  await addressSettles(page);
  await page.evaluate(refuseAddress, "throws");
  await board.click(0, 0);
  await (await open("#board=12-21")).is("12-21");
});
