// One figure, by every way out of the Share tab.

import { pathToFileURL } from "node:url";
import { formatBoard, methods, randomBoard, readOptions, writeOptions } from "stroke-regions";
import { post } from "../support/server.js";
import { boardOf, expect, test } from "./fixtures.js";
import {
  channels,
  coloursOfFile,
  difference,
  download,
  pointsOf,
  share,
  snippet,
  unfold,
} from "./sharing.js";

const SEEDS = 8;
const FLAGS = [
  "numbers",
  "digits",
  "hide-count",
  "bare",
  "readonly",
  "joins",
  "quiz",
  "line-art",
  "grid-lines",
];

/** A board and some written options. The model's tests send every option through every outlet. */
function seeded(seed) {
  const dice = [...randomBoard(1, 80, { seed }).cells];
  const pick = (...choices) =>
    choices[dice.splice(0, 4).reduce((sum, die) => 3 * sum + die) % choices.length];
  const [rows, cols] = [pick(1, 2, 3, 4), pick(1, 2, 3, 4, 5)];
  const lesson = seed % 2 && [
    ["method", pick(...methods()).name],
    ["step", pick("1", "2", "5", "end")],
    ["code", pick("", "python", "java")],
    ["by-size", pick("on", "off")],
    ["compression", pick("on", "off")],
    ["views", pick("board", "board forest", "board table")],
    ["piece-labels", pick("index", "side", "none")],
  ];
  const written = [
    ...(lesson || []),
    ...FLAGS.map((name) => [name, pick("on", "off", "off")]),
    ["mark", pick("", "region:1", `cell:${rows - 1},${cols - 1} triangle:2`)],
  ];
  return { notation: formatBoard(randomBoard(rows, cols, { seed: seed + 1000 })), written };
}

const figureOf = async (board) => ({ board: await board.get("board"), options: await board.get("options") });

/** What the Share tab gives a post, with how to open each. */
async function postsOf(page, site) {
  const [tag, block, iframe] = [
    await snippet(page, "Tag"),
    await snippet(page, "Markdown"),
    await snippet(page, "Iframe"),
  ];
  const rendered = block.replace(/^```text\n(.*)```$/s, '<pre><code class="language-text">$1</code></pre>');
  const opener = (name, html) => async () => {
    await page.goto(site.add(`${name}.html`, html));
    return boardOf(page, (name === "iframe" ? page.frameLocator("iframe") : page).locator("stroke-board"));
  };
  return {
    tag: opener("tag", post(tag, "")),
    block: opener("block", post(rendered)),
    iframe: opener("iframe", post(iframe, "")),
  };
}

/** At most one point in twenty may fall on a line or a label, which each outlet sets in its own size. */
function expectAlike(colours, others, name) {
  const unlike = colours.filter((colour, at) => difference([colour], [others[at]]) > 2);
  expect(unlike.length, name).toBeLessThanOrEqual(Math.floor(colours.length / 20));
}

for (let seed = 0; seed < SEEDS; seed++) {
  const { notation, written } = seeded(seed);
  test(`figure ${seed}, on ${notation}, is the same by every outlet`, async ({ page, site, open }, info) => {
    test.slow();
    // Room for cells large enough that the points miss their lines.
    await page.setViewportSize({ width: 1600, height: 1300 });
    const options = readOptions(written);
    // A shared quiz starts at its first question.
    if (options.quiz) delete options.step;
    const figure = { board: notation, options: options.method ? { ...options, controls: true } : options };
    const board = await open(`#${new URLSearchParams([["board", notation], ...writeOptions(options)])}`);
    await share(page);
    await page.mouse.move(0, 0);
    const [rows, cols] = [await board.get("rows"), await board.get("cols")];
    const points = pointsOf(rows, cols);
    const shown = async (board) => {
      await board.get("ready");
      return (await board.colours(...points)).map(channels);
    };
    const onScreen = await shown(board);

    const shares = points.map(([x, y]) => [x / cols, y / rows]);
    const svg = await coloursOfFile(page, await download(page, "Save SVG"), "image/svg+xml", shares);
    const png = await coloursOfFile(page, await download(page, "Save PNG"), "image/png", shares);
    expectAlike(svg, onScreen, "SVG");
    expectAlike(png, onScreen, "PNG");

    const link = await page.locator("#link").inputValue();
    const tag = await snippet(page, "Tag");
    await unfold(page, "As text or a file");
    await download(page, "Save as an offline page", info.outputPath("saved.html"));
    const pages = {
      reload: () => page.reload(),
      link: () => page.goto("about:blank").then(() => page.goto(link)),
      "link in a sentence": () => page.goto("about:blank").then(() => page.goto(`${link}).`)),
      "one file": () => page.goto(pathToFileURL(info.outputPath("saved.html")).href),
    };
    const posts = await postsOf(page, site);
    for (const [name, visit] of Object.entries(pages)) {
      await visit();
      await board.is(notation);
      await share(page);
      // The tag spells the whole figure, with the options that the page only holds for a post.
      expect(await snippet(page, "Tag"), name).toBe(tag);
      await expect(page.locator("#notice"), name).not.toHaveClass("problem");
    }
    await page.mouse.move(0, 0);
    for (const [name, visit] of Object.entries(posts)) {
      const reader = await visit();
      expect(await figureOf(reader), name).toEqual(figure);
      await expect(reader.part("message"), name).toHaveText("");
      expectAlike(await shown(reader), onScreen, name);
    }
  });
}

/** In the page: the number of the region at each point, as pointing tells it. */
function numbersAt(board, points) {
  const canvas = board.shadowRoot.querySelector("[part=canvas]");
  const { left, top, width } = canvas.getBoundingClientRect();
  const cell = width / board.cols;
  const numbers = [...points, [-9, -9]].map(([x, y]) => {
    const place = { clientX: left + x * cell, clientY: top + y * cell, bubbles: true };
    canvas.dispatchEvent(new PointerEvent("pointermove", place));
    return board.pointed?.region;
  });
  return numbers.slice(0, -1);
}

test("a board that was clicked in has the same colours and numbers in the post as in the preview", async ({
  page,
  site,
  open,
}) => {
  const notation = "10002-01200-02121-20012";
  const board = await open("#board=00000-00000-00000-00000&numbers");
  for (const [row, digits] of notation.split("-").entries()) {
    for (const [col, digit] of [...digits].entries()) {
      if (digit !== "0") await board.click(row, col, { button: digit === "1" ? "left" : "right" });
    }
  }
  await board.is(notation);
  const points = pointsOf(4, 5);
  const seen = async (board) => {
    await board.get("ready");
    const numbers = await board.element.evaluate(numbersAt, points);
    await board.get("ready");
    return { numbers, colours: await board.colours(...points) };
  };
  const onScreen = await seen(await share(page));
  expect([...new Set(onScreen.numbers)].sort()).toEqual([1, 2, 3, 4, 5, 6, 7]);
  for (const [name, visit] of Object.entries(await postsOf(page, site))) {
    const { numbers, colours } = await seen(await visit());
    expect(numbers, name).toEqual(onScreen.numbers);
    expectAlike(colours.map(channels), onScreen.colours.map(channels), name);
  }
});

test("the preview has a reader's colours after an edit, an undo and a flip", async ({
  page,
  open,
  context,
}) => {
  const board = await open("#board=120-212-021");
  const preview = await share(page);
  const call = (name) => () => board.element.evaluate((board, name) => board[name](), name);
  const other = await context.newPage();
  const reader = boardOf(other, other.locator("#board"));
  for (const change of [() => board.click(1, 1), call("flip"), call("undo"), call("undo"), call("redo")]) {
    await change();
    await preview.is(await board.get("board"));
    await other.goto("about:blank");
    await other.goto(await page.locator("#link").inputValue());
    await Promise.all([reader.get("ready"), preview.get("ready")]);
    expect(await preview.colours(...pointsOf(3, 3))).toEqual(await reader.colours(...pointsOf(3, 3)));
  }
});
