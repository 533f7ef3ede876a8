// A lesson in the element: its controls, keys, views and quiz. What it says is tested in tests/model.

import { listing, methods, steps } from "stroke-regions";
import { expect, test } from "./fixtures.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const tag = (board, options) => `<stroke-board board="${board}" ${options}></stroke-board>`;
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a lesson steps by button, key and slider, and each way gives the same picture", async ({
  page,
  blog,
}) => {
  const board = (await blog(tag("12-21", 'method="triangles" controls views="board table"')))();
  await expect(board.count).toHaveText("16 components");
  await button(page, "Next").click();
  await expect(board.element.locator("[aria-live=polite]")).toContainText(
    /top triangle \(0\).*15 components/,
  );
  await expect(board.part("rules").locator("mark")).toHaveText("0 and 3");

  const picture = () => board.canvas.evaluate((canvas) => canvas.toDataURL());
  for (const key of ["ArrowRight", "PageDown", "PageDown", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(board.count).toHaveText("13 components");
  const forwards = await picture();
  await page.keyboard.press("End");
  await expect(board.part("verdict")).toHaveText("The board has 5 regions.");
  expect(await picture()).not.toBe(forwards);
  await button(page, "More").click();
  await page.getByRole("slider", { name: "Step" }).fill("3");
  await expect.poll(picture).toBe(forwards);
});

test("Space on the slider plays and pauses, and Play runs at the chosen speed to the end", async ({
  page,
  blog,
}) => {
  const board = (await blog(tag("12-21", 'method="triangles" controls')))();
  await button(page, "More").click();
  await page.getByRole("slider").press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await page.getByLabel("Steps per second").selectOption("100");
  await button(page, "Play").click();
  await expect(board.count).toHaveText("5 components");
  await expect(button(page, "Play")).toBeVisible();
  await page.getByRole("slider").press("PageDown");
  expect(await board.get("step")).toBe(12);
});

test("no arrow key on a switch, a list or the listing reaches a post that turns its pages by them", async ({
  page,
  blog,
}) => {
  const board = (await blog(tag("12-21", 'method="triangles" controls code="python"')))();
  await page.evaluate(() =>
    document.addEventListener("keydown", ({ key }) => document.body.append(`turned by ${key}`)),
  );
  await button(page, "More").click();
  await page.getByLabel("Programming language").press("PageDown");
  expect([await board.get("code"), await board.get("step")]).toEqual(["python", 1]);
  for (const control of [
    page.getByLabel("Path compression"),
    page.getByLabel("Steps per second"),
    board.part("code"),
  ]) {
    await control.press("ArrowRight");
  }
  await page.keyboard.press("x");
  await expect(page.locator("body")).toHaveText(/^((?!turned by (Arrow|Page)).)*turned by x$/s);
});

test("pointing at a triangle, its node or its entry lights the others", async ({ blog }) => {
  const board = (await blog(tag("12-21", 'method="triangles" step="2" views="board forest parents"')))();
  await expect(board.part("parents").locator(".now")).toHaveText(
    "0 1 1 0 4 5 6 7 8 9 10 11 12 13 14 15".split(" "),
  );
  await expect(board.part("parents").locator("s")).toHaveText("2");
  await expect(board.part("forest").locator("line")).toHaveCount(2);
  await board.point(1.9, 0.5);
  await expect(board.element.locator("[data-pointed]")).toHaveText(["5", "55"]);
  const outline = () => board.colours([1.5, 1.965]);
  expect(await outline()).toEqual(["#ffffff"]);
  await board.part("forest").locator("[data-piece='14']").hover();
  await expect(board.element.locator("[data-pointed]")).toHaveText(["14", "1414"]);
  expect(await outline()).toEqual(["#12151c"]);
});

test("each line of the forest runs from a node to its parent in the array", async ({ blog }) => {
  const board = (
    await blog(
      tag(
        "102-210",
        'method="triangles-four-way" step="19" by-size="on" compression="off" views="forest parents"',
      ),
    )
  )();
  await expect(board.part("forest").locator("circle")).toHaveCount(24);
  const parents = (await board.part("parents").locator(".now").allTextContents()).map(Number);
  const drawn = await board.part("forest").evaluate((forest) => {
    const origin = forest.querySelector("svg").getBoundingClientRect();
    const boxes = [...forest.querySelectorAll("circle")].map((circle) => circle.getBoundingClientRect());
    const nodeAt = (line, end) => {
      const [x, y] = ["x", "y"].map((axis) => origin[axis] + Number(line.getAttribute(axis + end)));
      return boxes.findIndex(
        (box) => x > box.left - 1 && x < box.right + 1 && y > box.top - 1 && y < box.bottom + 1,
      );
    };
    const found = [...boxes.keys()];
    for (const line of forest.querySelectorAll("line")) found[nodeAt(line, 1)] = nodeAt(line, 2);
    return found;
  });
  expect(parents).toHaveLength(24);
  expect(drawn).toEqual(parents);
});

test("pointing at a find shows the array as that find met it", async ({ open }) => {
  const board = await open("#board=12-21&method=triangles-four-way&step=8&views=board,forest,parents");
  await expect(board.part("parts")).toContainText(/Path compression makes.*nothing merges/);
  await expect(board.part("forest").locator("[data-change=compressed]")).toHaveCount(3);
  const array = board.part("parents").locator(".now");
  const after = await array.allTextContents();
  await board.part("parts").locator("li").first().hover();
  await expect(array).not.toHaveText(after);
  const atFirstFind = await array.allTextContents();
  await board.point(0, 0);
  await board.set({ step: 7 });
  await expect(array).toHaveText(atFirstFind);
});

test("a mistake ends beside the truth, stays open through an edit, and offers a board where it fails", async ({
  page,
  blog,
}) => {
  const board = (
    await blog(tag("12-21", 'method="strokes-swapped" step="end" controls views="board table"'))
  )();
  await expect(board.part("verdict")).toContainText(
    /counts 4, but the correct count is 5\. It crosses the stroke/,
  );
  await expect(board.part("rules").locator(".wrong").first()).toContainText("It should be 0 and 3, 1 and 2.");
  await board.click(0, 0);
  await expect(board.part("verdict")).toContainText("correct only by luck");
  await button(page, "Try a board where it fails").click();
  await expect(board.part("verdict")).toContainText("counts 1, but the correct count is 2.");
});

test("the switches and the scale change the run, and say what it costs", async ({ page, blog }) => {
  const options = 'method="triangles-four-way" step="end" by-size="off" compression="off" controls';
  const board = (await blog(tag("000-000", options)))();
  await button(page, "More").click();
  await expect(board.part("switches")).toContainText(/tree: 15\..*find: 127\./);
  await page.getByLabel("Path compression").check();
  await page.getByLabel("Union by size").check();
  await expect(board.part("switches")).toContainText(/tree: 1\..*find: 51\./);
  expect([await board.get("bySize"), await board.get("compression")]).toEqual(["on", null]);

  await board.set({ board: "00-11", method: "pixels-2" });
  await page.getByLabel("Pixels per side").selectOption("5");
  await expect(board.part("verdict")).toHaveText("The board has 2 regions.");
  await expect(board.part("switches")).toContainText("Pixels to keep in memory: 100.");
});

test("the true picture beside a mistake follows the figure's options and colours", async ({ page, blog }) => {
  const board = (await blog(tag("12-21", 'method="strokes-swapped" step="end"')))();
  const picture = board.part("verdict").locator("canvas");
  // This point is in the middle region.
  const colour = () =>
    picture.evaluate((canvas) => [...canvas.getContext("2d").getImageData(100, 100, 1, 1).data]);
  await expect.poll(async () => (await colour())[3]).toBe(255);
  await page
    .locator("stroke-board")
    .evaluate((node) => node.style.setProperty("--stroke-board-paper", "#fed"));
  await board.set({ lineArt: true });
  await expect.poll(colour).toEqual([255, 238, 221, 255]);
});

test("at its end, a mistake's listing shows its fault", async ({ blog }) => {
  const board = (await blog(tag("12-21", 'method="corners-from-zero" step="1" code="java"')))();
  await expect(board.part("code").locator("[aria-current]")).toBeInViewport();
  await board.set({ method: "distinct-parents", step: "end" });
  await expect(board.part("code").locator("del").first()).toBeInViewport();
});

test("a mistake's listing is in colour, marks its fault, and copies without the correction", async ({
  page,
  context,
  blog,
}) => {
  const code = (await blog(tag("12-21", 'method="right-meets-right" code="cpp"')))().part("code");
  await expect(code.locator("del")).toHaveText("unite(t + 1, t + 4 + 1);");
  await expect(code.locator("ins")).toBeInViewport();
  const colours = await code
    .locator("span")
    .evaluateAll((all) => all.map((span) => getComputedStyle(span).color));
  expect(new Set(colours).size).toBe(3);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByLabel("Programming language").selectOption("Java");
  await button(page, "Copy").click();
  await expect(button(page, "Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    listing("right-meets-right", "java"),
  );
});

test("a fill shows its queue, and a recursive fill its call stack", async ({ blog }) => {
  const board = (await blog(tag("1", 'method="pixels-3" step="2" views="board queue"')))();
  const waiting = board.part("queue").locator(".first li");
  await expect(waiting).toHaveText(["(0, 1)", "(1, 0)"]);
  await board.set({ method: "pixels-3-depth-first", step: 3 });
  await expect(waiting).toHaveText(["visit(1, 0)", "visit(0, 0)"]);
  await expect(board.part("queue").locator(".second li")).toHaveText("visit(0, 1)");
});

test("double clicks neither answer the next question nor erase the tally", async ({ page, blog }) => {
  const board = (await blog(tag("0", 'method="triangles" quiz hide-count')))();
  const quiz = board.part("quiz");
  for (const [answer, result] of [
    ["1", "Correct!"],
    ["0", "No, the answer is 2."],
    ["3", "Correct!"],
  ]) {
    await expect(quiz).toContainText("Which one?");
    await quiz.getByRole("button", { name: answer }).dblclick();
    await expect(quiz).toContainText(result);
    await button(page, "Next").dblclick();
  }
  await expect(quiz).toContainText("Correct answers: 2 of 3.");
  await button(page, "Start again").dblclick();
  await expect(quiz).toContainText("joins triangle 0");
});

test("with the count hidden, no lesson gives it away, on screen or to a screen reader", async ({ blog }) => {
  const options = 'method="triangles" controls code="python" views="board forest parents" hide-count';
  const board = (await blog(tag("12-21", options)))();
  for (const { name } of methods()) {
    for (const step of [Math.max(0, steps("12-21", name).length - 1), "end"]) {
      await board.set({ method: name, step });
      expect(await board.element.locator("[part=forest], [part=parents], [part=verdict]").count()).toBe(0);
      const said = await board.element.ariaSnapshot();
      expect(said, name).not.toMatch(/\d (components?|regions?|different)|correct count|count = [2-9]/i);
    }
  }
});

test("the step event carries the step as the package gives it", async ({ blog }) => {
  const board = (await blog(tag("12-21", 'method="triangles"')))();
  const taken = await board.element.evaluate(async (element) => {
    await element.ready;
    const taken = [];
    element.addEventListener("step", ({ detail }) => taken.push(detail.taken));
    for (let step = 0; step < element.steps; step++) element.next();
    return taken;
  });
  expect(taken).toEqual(steps("12-21", "triangles"));
});

test("a remote's Page Down goes from an answer to the next question, wherever the focus is", async ({
  page,
  open,
}) => {
  const board = await open("#board=12-21&method=triangles&quiz");
  await board.part("quiz").getByRole("button").first().click();
  await page.getByRole("heading", { name: "Four triangles" }).click();
  await page.keyboard.press("PageDown");
  await expect(board.part("quiz")).toContainText("?");
  expect(await board.get("step")).toBe(1);
});

test("a mistake counts a large board when the reader asks", async ({ page, blog }) => {
  const board = (await blog(tag("1".repeat(65), 'method="cells"')))();
  await button(page, "Count with this method").click();
  await expect(board.part("caption")).toContainText("counts 65, but the correct count is 66");
});
