// A lesson's layout: on the page and in a post, on a projector and on a phone.

import { expect, PHONE, test, touch } from "./fixtures.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const CONTROLS = "button, a[href], input, select, textarea, summary";
const SCREENS = [
  { width: 1280, height: 720, controls: 18, board: 340 },
  { width: 390, height: 664, controls: 12, board: 200 },
];
const LESSONS = [
  { method: "triangles-four-way", views: "board forest parents" },
  { method: "strokes-swapped", views: "board table" },
  { method: "corners", views: "board forest", quiz: true },
  { method: "cells", code: "cpp" },
  { method: "pixels-2", views: "board queue" },
];

/** Goes through a lesson's steps. Gives how many heights the figure took, and all that cannot be read. */
async function survey(element) {
  const all = (selector) =>
    [...element.shadowRoot.querySelectorAll(selector)].filter((node) => node.getClientRects().length);
  const [heights, faults] = [new Set(), new Set()];
  const boxOf = (node) => node.getBoundingClientRect();
  const isIn = (a, b) =>
    a.left > b.left - 2 && a.right < b.right + 2 && a.top > b.top - 2 && a.bottom < b.bottom + 2;
  const overlap = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
  for (const step of [0, 1, 2, 5, 8, 13, 21, 30, 34, "end"]) {
    element.step = step;
    await element.ready;
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    heights.add(element.offsetHeight);
    const blocks = all(".stage, .count, .pane:not(.rules) > *, .rules, .words, .answers, .steps, .choices");
    for (const [index, one] of blocks.entries()) {
      const a = boxOf(one);
      if (!isIn(a, boxOf(element))) faults.add(`${one.className} sticks out`);
      for (const other of blocks.slice(0, index)) {
        const isCovering =
          overlap(a, boxOf(other), "left", "right") && overlap(a, boxOf(other), "top", "bottom");
        if (isCovering) faults.add(`${one.className} covers ${other.className}`);
      }
    }
    for (const node of all(".panes *, .lesson *")) {
      if (Number.parseFloat(getComputedStyle(node).fontSize) < 12) faults.add(`${node.textContent} is small`);
    }
  }
  return { heights: heights.size, faults: [...faults] };
}
const SOUND = { heights: 1, faults: [] };

async function surveyLessons(board) {
  for (const options of LESSONS) {
    await board.set({ options: { ...options, controls: true } });
    expect(await board.element.evaluate(survey), options.method).toEqual(SOUND);
  }
}

for (const { width, height, controls, board: side } of SCREENS) {
  for (const place of ["page", "post"]) {
    test(`at ${width}×${height} in a ${place}, few controls surround a large board, and a step shows whole`, async ({
      page,
      open,
      blog,
    }) => {
      await page.setViewportSize({ width, height });
      const tag =
        '<stroke-board board="12-21" method="triangles" step="7" code="python" controls></stroke-board>';
      const board =
        place === "page"
          ? await open("#board=12-21&method=triangles&step=7&code=python")
          : (await blog(tag))();
      const next = page.getByRole("button", { name: "Next" });
      const lit = board.part("code").locator("[aria-current=step]");
      await expect(lit).toHaveText("union(t + 2, t + 4 * cols)");
      expect(await page.locator(CONTROLS).filter({ visible: true }).count()).toBeLessThanOrEqual(controls);
      expect((await board.canvas.boundingBox()).width).toBeGreaterThanOrEqual(side);
      await board.element.scrollIntoViewIfNeeded();
      for (let step = 7; step < 12; step++) {
        for (const part of [board.canvas, board.count, board.part("caption"), lit, next]) {
          await expect(part).toBeInViewport({ ratio: 0.99 });
        }
        await next.click();
      }
    });
  }

  test(`at ${width}×${height}, every kind of lesson fits the page with no text under 12 pixels`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    const board = await open("#board=1212-2021-1210-2121&method=triangles");
    await surveyLessons(board);
    await expect(board.element.locator(".root")).not.toHaveAttribute("style", /scale/);
  });
}

for (const [width, size] of [
  [240, 16],
  [375, 16],
  [640, 20],
  [760, 16],
]) {
  test(`in a ${width} px column of ${size} px text, a lesson is whole and keeps its height`, async ({
    blog,
  }) => {
    const column = `<div style="width:${width}px;font-size:${size}px"><stroke-board board="102-210-121"></stroke-board></div>`;
    await surveyLessons((await blog(column))());
  });
}

for (const style of [
  "width:760px;height:420px",
  "width:340px;height:480px",
  "width:960px;height:560px;font-size:40px",
]) {
  test(`given ${style}, a lesson fits it`, async ({ blog }) => {
    await surveyLessons(
      (await blog(`<stroke-board board="12-21" style="max-width:none;${style}"></stroke-board>`))(),
    );
  });
}

test("Code and Forest show together on a projector, and one at a time on a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const board = await open("#board=102-210-121&method=triangles&step=20&code=python");
  const press = (name) => board.element.getByRole("button", { name, exact: true }).click();
  await press("Forest");
  for (const name of ["forest", "parents", "parts", "code"])
    await expect(board.part(name)).toBeInViewport({ ratio: 0.99 });
  await expect(board.part("forest").locator("circle")).toHaveCount(36);
  expect((await board.canvas.boundingBox()).width).toBeGreaterThanOrEqual(340);

  await page.setViewportSize({ width: 390, height: 664 });
  await press("Table");
  await expect(board.part("rules")).toBeVisible();
  await expect(board.part("code")).toBeHidden();
  await expect(page).not.toHaveURL(/code=|forest/);
});

test("on a phone, the board stays readable under Forest and More, with the switches in sight", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const board = await open("#board=102-210-121&method=triangles&step=20&views=board%20forest");
  await page.getByRole("button", { name: "More" }).click();
  await expect(page.getByLabel("Union by size")).toBeInViewport({ ratio: 0.99 });
  expect((await board.canvas.boundingBox()).width).toBeGreaterThanOrEqual(170);
});

test("on a projector the board has the whole height, and Next stays put as views open", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const board = await open("#board=12-21&method=triangles&step=7");
  const button = (name) => board.element.getByRole("button", { name, exact: true });
  await expect.poll(async () => (await board.canvas.boundingBox()).height).toBeGreaterThan(560);
  const { x, y } = await button("Next").boundingBox();
  for (const name of ["Code", "Forest"]) {
    await button(name).click();
    const now = await button("Next").boundingBox();
    expect(Math.hypot(now.x - x, now.y - y), name).toBeLessThan(12);
  }
  await expect(board.element).toContainText("Variables now: i = 0, j = 1, t = 4, a = 6, b = 12,");

  await button("Forest").click();
  await board.set({ board: Array(64).fill("0".repeat(64)).join("-"), step: "end" });
  await expect(board.part("controls")).toContainText("Step 20,352 of 20,352");
  expect((await button("Next").boundingBox()).y).toBe(y);
});

test("a forest can stand alone, and says when it shows only the step's trees", async ({ blog }) => {
  const board = (
    await blog('<stroke-board board="12-21" method="triangles" step="7" views="forest"></stroke-board>')
  )();
  await expect(board.part("forest").locator("circle")).toHaveCount(16);
  for (const name of ["board", "caption", "parents"]) await expect(board.part(name)).toBeHidden();
  await board.set({ board: Array(8).fill("12121212").join("-") });
  await expect(board.part("forest")).toContainText("Only the trees in this step are shown.");
  await expect(board.part("forest").locator("circle")).not.toHaveCount(0);
});

test("trees move and a merge's colour spreads, unless motion is reduced", async ({ page, blog }) => {
  const board = (
    await blog('<stroke-board board="12-21" method="triangles" views="board forest"></stroke-board>')
  )();
  const takeStep = async (element) => {
    const root = element.shadowRoot;
    element.step += 1;
    const isSpreading = !!root.querySelector("canvas + canvas");
    const pictures = new Set();
    await element.ready;
    for (let frame = 0; frame < 30; frame++) {
      await new Promise(requestAnimationFrame);
      pictures.add(root.querySelector(".trees").innerHTML);
    }
    return { isSpreading, isMoving: pictures.size > 1 };
  };
  await expect(board.part("forest").locator("svg")).not.toHaveAttribute("width", "360");
  expect(await board.element.evaluate(takeStep)).toEqual({ isSpreading: false, isMoving: false });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await board.element.evaluate(takeStep)).toEqual({ isSpreading: true, isMoving: true });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a vertical swipe on the scrubber scrolls the post, and leaves the step alone", async ({
    page,
    blog,
  }) => {
    const board = (
      await blog(
        '<stroke-board board="12-21" method="triangles" controls></stroke-board><p style="height:2000px">',
      )
    )();
    await page.getByRole("button", { name: "More" }).click();
    await page.getByRole("slider").scrollIntoViewIfNeeded();
    const scrolled = await page.evaluate(() => scrollY);
    const { x, y, width, height } = await page.getByRole("slider").boundingBox();
    const start = { x: x + 0.7 * width, y: y + height / 2 };
    await touch(page, [start, { x: start.x, y: start.y - 200 }]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 100);
    expect(await board.get("step")).toBe(0);
    await expect(page.getByRole("slider")).toHaveValue("0");

    // The swipe may still be moving the post, and this waits until it is still.
    await page.getByRole("slider").scrollIntoViewIfNeeded();
    const middle = (await page.getByRole("slider").boundingBox()).y + height / 2;
    await touch(page, [
      { x: x + 5, y: middle },
      { x: x + width, y: middle },
    ]);
    await expect.poll(() => board.get("step")).toBe(12);
    await page.getByRole("slider").tap();
    await expect.poll(() => board.get("step")).toBe(6);
  });
});

test("a lesson far down a post is empty until it is near, and its height does not change then", async ({
  page,
  blog,
}) => {
  const options =
    'method="strokes-swapped" step="end" controls code="java" views="board forest parents table"';
  const board = (
    await blog(`<p style="height:4000px"></p><stroke-board board="12-21" ${options}></stroke-board>`)
  )();
  await expect(board.part("verdict")).toContainText("the correct count is 5");
  await expect(board.part("code")).toHaveCount(0);
  const { height } = await board.element.boundingBox();
  await page.evaluate(() => scrollTo(0, 4000));
  await expect(board.part("code")).toBeVisible();
  expect((await board.element.boundingBox()).height).toBe(height);
});
