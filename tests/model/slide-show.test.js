import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { english, LANGUAGES } from "../../www/language/messages.js";
import "../../www/language/page-messages.js";
import { countRegions, formatBoard, randomBoard } from "../../www/package/index.js";
import { MODES } from "../../www/page/modes.js";
import { builtInSlides } from "../../www/page/slides/built-in.js";
import { SlidesPage } from "../../www/page/slides/slides-page.js";
import { PageStore } from "../../www/page/store.js";
import { readDeck } from "../../www/slides/deck.js";
import { childrenOf } from "../../www/slides/parts.js";
import { resultsText } from "../../www/slides/results.js";
import { SlideShow } from "../../www/slides/show.js";
import { answerKey, taskOf } from "../../www/task/index.js";

const block = (options, board = "12-21") => `\`\`\`text\nstroke-board ${options}\n${board}\n\`\`\`\n`;
const everyPart = (parts) => parts.flatMap((part) => [part, ...everyPart(childrenOf(part))]);
const showOf = (...slides) => new SlideShow(readDeck(slides.join("---\n")));
const figureOf = (show) => show.modelOf(show.slide.figures[0]);

function draw(model, ...edits) {
  model.draw(edits);
  model.endStroke();
}

async function open(fragment) {
  const store = new PageStore(MODES);
  await store.openLink(fragment);
  return { store, page: store.modelOf(SlidesPage) };
}

describe("going through slides", () => {
  test("Next takes a lesson's steps and shows a hidden count, and Back returns the same way", () => {
    const show = showOf(block("hide-count"), block("method=triangles controls", "1"), "# The end\n");
    const places = (by) => {
      const seen = [];
      do seen.push(`${show.index}:${show.step}`);
      while (show.move(by));
      return seen;
    };
    const forwards = places(1);
    expect(forwards).toEqual(["0:0", "0:1", "1:0", "1:1", "1:2", "2:0"]);
    expect(places(-1)).toEqual(forwards.reverse());
  });

  test("{count} and an answer give nothing away, and the answer goes when the board is changed", () => {
    const show = showOf(block("hide-count"));
    const words = () => [show.countOn(show.slide), show.showsAnswer(show.slide)];
    expect(words()).toEqual([undefined, false]);
    show.move(1);
    expect(words()).toEqual([5, true]);
    draw(figureOf(show), [0, 0, 0]);
    expect(words()).toEqual([4, false]);
    show.reset(show.slide);
    expect(words()).toEqual([5, true]);
  });

  test("board-from shares a board between slides, whichever is opened first", () => {
    const show = showOf(block("id=a"), block("board-from=a numbers", ""));
    show.goTo(1);
    draw(figureOf(show), [0, 0, 0]);
    show.goTo(0);
    expect(figureOf(show).notation()).toBe("02-21");
    show.reset(show.slide);
    show.goTo(1);
    expect([figureOf(show).notation(), show.isEdited(show.slide)]).toEqual(["12-21", false]);
  });

  test("a worksheet gets the reader's own random board, without their edits", () => {
    const show = showOf(block("random=9x9", ""));
    const given = figureOf(show).notation();
    figureOf(show).flip();
    expect(figureOf(show.untouched()).notation()).toBe(given);
  });
});

describe("results", () => {
  const slides = [`# Count\n${block("task=count")}`, block("task=make goal=2", "0"), block("task=count")];

  test("say what was solved, shown and left, and starting again does not improve them", () => {
    const show = showOf(...slides);
    for (const answer of ["4", "5"]) taskOf(figureOf(show)).answer(answer);
    show.move(1);
    show.revealTask();
    taskOf(figureOf(show)).restart();
    draw(figureOf(show), [0, 0, 1]);
    expect(resultsText("Quiz", show.resultRows, english)).toBe(
      [
        "Quiz",
        "You solved 1 of 3.",
        "",
        "1. Count: Solved after 2 tries",
        "Slide 2: The answer was shown",
        "Slide 3: Not answered\n",
      ].join("\n"),
    );
    expect(show.length).toBe(4);
  });

  test("count the tries from before a reload", () => {
    const before = showOf(...slides);
    taskOf(figureOf(before)).answer("4");
    const after = new SlideShow(before.deck, structuredClone(before.results));
    taskOf(figureOf(after)).answer("5");
    expect(after.resultRows[0]).toMatchObject({ status: "solved", tries: 2 });
  });
});

test("a change of language gives the course other words, and leaves the open task as it was", async () => {
  const { store, page } = await open("#course=1");
  const { slides } = page.show.deck;
  page.show.goTo(slides.findIndex(({ figures }) => figures[0]?.options.task === "make"));
  const [link, title] = [store.link, page.show.slide.title];
  taskOf(figureOf(page.show)).reveal();
  const drawn = figureOf(page.show).notation();
  store.setLanguage("zh");
  expect(page.show.slide.title).not.toBe(title);
  expect([store.link, figureOf(page.show).notation()]).toEqual([link, drawn]);
  expect(taskOf(figureOf(page.show)).isFinished).toBe(true);
});

describe("stored links", () => {
  test.each([
    ["#tour=1", "12-21", { hideCount: true }],
    ["#tour=2&tour-step=1", "21-12", { numbers: true }],
    ["#tour=3", "1", { method: "cells" }],
    ["#tour=4", "12-21", { method: "pixels-2" }],
    ["#tour=4&tour-slide=2", "00-11", { method: "pixels-2" }],
    ["#tour=4&tour-slide=3", "00-11", { method: "pixels-3" }],
    ["#tour=5", "12-21", { points: true }],
    ["#tour=6&tour-step=7", "12-21", { method: "triangles", step: 7 }],
    ["#tour=6&tour-slide=2", "12-21", { code: "python" }],
    ["#tour=7", "12-21", { method: "stroke-1-backwards" }],
    ["#tour=7&tour-slide=2", "12-21", { method: "right-meets-right" }],
    ["#tour=8", expect.stringMatching(/^\d{500}-/), {}],
    ["#tour=9", "12-21", { method: "triangles", step: "end" }],
    ["#tour=10&tour-step=8", "001", { step: 8 }],
  ])("%s opens what it opened in release 0.2.0", async (fragment, board, options) => {
    const { store, page } = await open(fragment);
    expect(figureOf(page.show).notation()).toEqual(board);
    expect(figureOf(page.show).state.options).toMatchObject(options);
    expect(store.link.endsWith(`&${fragment.slice(1)}`)).toBe(true);
  });

  test("a stop that the tour lacks opens its start", async () => {
    expect((await open("#tour=11")).page.show.index).toBe(0);
  });

  // Never change this link or this text: people have stored others like them.
  test("a slides link and a slides file of release 0.3.0 open whole", async () => {
    const file = [
      "# 区域 {count}",
      "```text",
      "stroke-board numbers",
      "12-21",
      "```",
      "---",
      "## Count",
      "```text",
      "stroke-board task=count",
      "21-12",
      "```",
      "> [!TIP] Stuck?",
      "> Look at the middle.",
      "",
      "> [!ANSWER]",
      "> Four.",
    ].join("\n");
    const { page } = await open(
      "#slides=U1Z42rPr6fz5CtXJ-aV5JbVcCQkJJakVJVzFJUX52am6SfmJRSkKeaW5SalFxVyGRrpGhiAlXLq6ulzKygrOIE3Y9ZQkFmfbgg3lMjLUNTQCa7NTiFYM8QyIVQguKU3OtueyU_DJz89WSCxRKMlIVcjNTEnJSdXjAitz9AsOdw2K5bJTcMsvLdIDAA&slide=2",
    );
    expect(page.markdown).toBe(file);
    expect(page.show.deck.slides.map(({ title }) => title)).toEqual(["区域 …", "Count"]);
    expect(page.show.countOn(page.show.deck.slides[0])).toBe(5);
    expect(page.show.slide.parts.map(({ kind }) => kind)).toEqual(["element", "figure", "tip", "answer"]);
    expect(answerKey(figureOf(page.show), english).answer).toContain("4");
  });

  test("a link that ends in an underscore is not taken for prose", async () => {
    const { page } = await open("#slides=BcFBDcBAEAJAK01OQdNX5QALrH8FN3MeAABJUpI0MzO27SRJ23Z3v_e_");
    expect(page.markdown).toBe("# aaaaabbbbbcccccdddddeeeeefffffggggghhh319");
  });

  test("a link that was cut short says so, and keeps its address", async () => {
    const { store, page } = await open("#slides=U1Z4");
    expect(page.error.message).toContain("cut short");
    expect(store.place).toEqual({ slides: "U1Z4" });
  });
});

describe.each(["tour", "course"])("the %s", (name) => {
  /** All of a slide but its words. */
  const frameOf = ({ stop, parts, figures }) => ({
    stop,
    figures: figures.map(({ text, problem }) => [text, problem]),
    parts: everyPart(parts)
      .filter(({ kind }) => kind && kind !== "element")
      .map(({ kind, marks, address, code }) => [
        kind,
        marks,
        address?.startsWith("#"),
        code?.replace(/#.*/g, ""),
      ])
      .sort(),
  });
  const deck = readDeck(builtInSlides(name, "en"));

  test("has no bad figure, no task that cannot be done, and no mark on a missing figure", () => {
    const show = new SlideShow(deck);
    for (const figure of deck.figures) {
      expect(figure.problem, `line ${figure.line}`).toBeUndefined();
      expect(taskOf(show.modelOf(figure))?.problem(english)).toBeUndefined();
    }
    for (const { parts, figures } of deck.slides) {
      const marks = everyPart(parts).filter(({ kind }) => kind === "mark");
      for (const { figure } of marks) expect(figure).toBe(figures[0].id);
    }
  });

  test.each(LANGUAGES.filter((language) => language !== "en"))(
    "has the same figures and code in %s",
    (language) => {
      const translated = readDeck(builtInSlides(name, language));
      expect(translated.markdown).not.toBe(deck.markdown);
      expect(translated.slides.map(frameOf)).toEqual(deck.slides.map(frameOf));
    },
  );
});

test("the course's starter code, with the lines of its last hint, counts rightly", () => {
  const { parts } = readDeck(builtInSlides("course", "en")).slides.at(-1);
  const [starter, joins, counting] = everyPart(parts).flatMap(({ code }) => code ?? []);
  const solution = starter.replace(/.*# Gap 1.*\n.*\n/, joins).replace(/.*# Gap 3.*\n/, counting);
  const boards = Array.from({ length: 60 }, (_, seed) =>
    randomBoard(1 + (seed % 30), 1 + (seed % 30), { seed }),
  );
  const calls = boards.map(
    (board) => `print(Solution().regionsBySlashes(${formatBoard(board, "literal").trim()}))`,
  );
  const { stdout } = spawnSync("python3", { input: [solution, ...calls].join("\n"), encoding: "utf8" });
  expect(stdout.trim().split("\n").map(Number)).toEqual(boards.map((board) => countRegions(board)));
});
