// What a lesson says, and the steps that the package gives.

import { expect, test } from "vitest";
import { LANGUAGES, english as t, translator } from "../../www/language/messages.js";
import { canRunMethod, captionOf, countWords, takenStep } from "../../www/lesson/captions.js";
import { methodOf } from "../../www/lesson/methods.js";
import { partsOf } from "../../www/lesson/parts.js";
import { verdictOf } from "../../www/lesson/verdict.js";
import { countWith, methods, steps } from "../../www/package/index.js";
import { lessonOn, statesOf } from "./lesson-support.js";

const plain = (text) => text.replaceAll("\u00a0", " ");
const captions = (board, method) => steps(board, method).map(({ caption }) => plain(caption));

/** Worked out apart from this code, for the boards `1`, `01-20`, `01-00`, `12-21` and `21-12`. */
const TRUE_COUNTS = [2, 2, 1, 5, 4];
const WRONG_COUNTS = {
  cells: [1, 4, 2, 4, 4],
  "pixels-1": [0, 2, 1, 0, 0],
  "pixels-3-diagonal": [1, 1, 1, 1, 1],
  "stroke-1-backwards": [2, 3, 2, 4, 4],
  "strokes-swapped": [2, 2, 2, 4, 5],
  "right-meets-right": [2, 3, 2, 4, 4],
  "backslash-ignored": [2, 1, 1, 3, 2],
  "blank-half-joined": [2, 4, 4, 5, 4],
};

test("a method's count, and the count of its last step, are the known ones", () => {
  const right = methods().flatMap(({ name, right }) => (right ? [[name, TRUE_COUNTS]] : []));
  expect(right).toHaveLength(9);
  for (const [name, counts] of [...right, ...Object.entries(WRONG_COUNTS)]) {
    const boards = ["1", "01-20", "01-00", "12-21", "21-12"];
    expect(
      boards.map((board) => countWith(board, name)),
      name,
    ).toEqual(counts);
    expect(steps("01-00", name).at(-1).count, name).toBe(counts[2]);
  }
  expect(() => countWith("1", "pixels")).toThrow(/triangles, .*corners-frame-only/);
});

test("a step names its triangles, says why they are joined, and ends in the count", () => {
  expect(steps("12-21", "triangles")[0]).toMatchObject({
    kind: "join",
    cell: "rising",
    a: 0,
    b: 3,
    merged: true,
    count: 15,
  });
  const all = captions("12-21", "triangles");
  expect(all[0]).toBe(
    "In cell (0, 0), the top triangle (0) and the left triangle (3) are on the same side of the stroke. We join them. The count is 15 components.",
  );
  expect(all[2]).toContain(
    "The right triangle (1) of cell (0, 0) touches its neighbour's left triangle (7).",
  );
  expect(all[10]).toContain("They are already connected. The count is 6 components.");
  expect(captions("1", "triangles-four-way")[1]).toContain(
    "the right triangle (2) and the bottom triangle (3)",
  );
  expect(captions("1", "corners")[0]).toContain("closes a cycle and adds a region. The count is 2 regions.");
  expect(captions("1", "pixels-3-depth-first")[2]).toContain(
    "moves down, and calls itself on the open pixel (1, 0)",
  );
});

test("a caption says what a mistake does, and only where it does it", () => {
  expect(captions("1", "stroke-1-backwards")[0]).toContain("ignores the stroke");
  const wraps = captions("00-00", "right-wraps").filter((caption) => caption.includes("ends its row"));
  expect(wraps).toEqual([expect.stringContaining("Cell (0, 1) ends its row")]);
  expect(captions("0", "distinct-parents")[1]).toContain("3 different parents");
  expect(captions("1", "corners")[0]).toContain("has both ends on the frame");
  expect(captions("20-00", "corners")[0]).toContain("runs from the frame to corner 1");
  expect(captions("1", "corners-from-zero")[0]).toContain("The count is 1 region.");
  expect(captions("0000-0120-0210-0000", "corners-frame-only").at(-1)).toContain("does not count");
  expect(captions("0000-0120-0210-0020", "corners-frame-only").at(-1)).toContain("counted now");
});

test.each(LANGUAGES)("in %s every method has its own title, and no sentence has a gap in it", (language) => {
  const words = translator(language);
  const titles = new Set();
  for (const { name } of methods()) {
    const figure = lessonOn("001-120", { method: name });
    for (const state of [figure.state, ...statesOf(figure)]) {
      const method = methodOf(state, words);
      const parts = method.rules.length ? partsOf(state.lesson, method, words) : [];
      const verdict = Object.values(verdictOf(state, words) ?? {});
      for (const sentence of [
        method.summary,
        captionOf(state, words),
        countWords(state, words),
        ...parts,
        ...verdict,
      ]) {
        expect(sentence).not.toMatch(/undefined|NaN|[{}]|^$|(lesson|method)-/);
      }
      titles.add(method.title);
    }
  }
  expect(titles.size).toBe(22);
});

test("the step that a figure has taken is the step that the package gives", () => {
  for (const method of ["distinct-parents", "corners-frame-only", "pixels-1", "right-wraps"]) {
    const board = "0000-0120-0210-0020";
    expect(statesOf(lessonOn(board, { method })).map(takenStep)).toEqual(steps(board, method));
  }
});

test("a link by rank tells the ranks, and a link by size the sizes", () => {
  const link = (method) => {
    const { state } = lessonOn("00", { method, step: 7 });
    return partsOf(state.lesson, methodOf(state), t)[2];
  };
  expect(link("triangles")).toBe("Root 4 (size 3) goes under root 0 (size 5).");
  expect(link("triangles-by-rank")).toBe(
    "Both roots have rank 1. Root 0 goes under root 4, whose rank rises by one.",
  );
});

test("the board where a mistake fails does fail with union by size switched on", () => {
  const figure = lessonOn("0", { method: "distinct-parents", bySize: "on", step: "end" });
  expect(verdictOf(figure.state, t).headline).toContain("correct only by luck");
  figure.load(figure.state.lesson.failsOn);
  expect(verdictOf(figure.state, t).headline).toContain("but the correct count is");
});

test("past 64×64 a mistake is counted when the reader asks, and not after each edit", () => {
  const figure = lessonOn("1".repeat(65), { method: "cells" });
  const shown = () => [captionOf(figure.state, t), canRunMethod(figure.state)];
  const unasked = [expect.stringMatching(/up to 64×64\.$/), true];
  expect(shown()).toEqual(unasked);
  figure.runMethod();
  expect(shown()).toEqual([expect.stringContaining("counts 65, but the correct count is 66"), false]);
  figure.draw([[0, 0, 2]]);
  expect(shown()).toEqual(unasked);
});

test.each([
  [65, { method: "corners" }, /counts 66, which is correct\.$/],
  [65, { method: "corners", hideCount: true }, /up to 64×64\.$/],
  [65, { method: "cells", hideCount: true }, /up to 64×64\.$/],
  [501, { method: "cells" }, /up to 500×500\.$/],
])("with %i columns and %o there is no count to ask for", (cols, options, caption) => {
  const { state } = lessonOn("1".repeat(cols), options);
  expect(captionOf(state, t)).toMatch(caption);
  expect(canRunMethod(state)).toBe(false);
});
