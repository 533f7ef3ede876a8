// What a lesson shows at each step, held against Python's own run of the listing.

import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { english } from "../../www/language/messages.js";
import { effectOn } from "../../www/lesson/forest/walks.js";
import { LANGUAGES } from "../../www/lesson/listing/languages.js";
import { listingLines, markedListing } from "../../www/lesson/listing/listing.js";
import { running } from "../../www/lesson/listing/running.js";
import { tokens } from "../../www/lesson/listing/tokens.js";
import { methodNamed, methodOf } from "../../www/lesson/methods.js";
import { partsOf } from "../../www/lesson/parts.js";
import { formatBoard, listing, methods, randomBoard } from "../../www/package/index.js";
import { lessonOn, statesOf } from "./lesson-support.js";

/** What Python did at each step of each case's listing. */
function traces(cases) {
  const input = cases.map(({ board, method, switches }) => [
    listing(method, "python", switches),
    JSON.parse(formatBoard(board, "literal")),
  ]);
  const options = { input: JSON.stringify(input), maxBuffer: 1e8 };
  return JSON.parse(execFileSync("python3", ["tests/support/trace.py"], options));
}

/** The number of the lit line, the numbers of the shaded lines, and the variables. */
function codeView(state) {
  const method = methodOf(state);
  const { current, ran, variables } = running(state.lesson, method);
  const lines = listingLines(method, "python");
  const numbers = (tags) => lines.flatMap(({ tag }, index) => (tags.includes(tag) ? index + 1 : []));
  return {
    line: numbers([current])[0],
    ran: numbers(ran),
    variables: { ...variables, count: state.lesson.count },
  };
}

test("forest, walks, costs, lit lines and variables agree with the listing's run, under every switch", () => {
  const cases = methods()
    .filter(({ rules }) => rules.length)
    .flatMap(({ name, pieces }, index) =>
      [0, 1, 2, 3].map((seed) => {
        const [rows, cols] = pieces.kind === "triangles" ? [2, 3] : [4, 5];
        const board = formatBoard(randomBoard(rows, cols, { seed: index + seed, blanks: 0.45 }));
        return { board, method: name, switches: { bySize: seed > 1, compression: seed % 2 > 0 } };
      }),
    );
  for (const [index, truth] of traces(cases).entries()) {
    const { board, method, switches } = cases[index];
    const states = statesOf(lessonOn(board, { method, ...switches }));
    const lines = listingLines(methodOf(states[0]), "python");
    expect(states).toHaveLength(truth.length);
    let followed = 0;
    for (const [at, { parent, line, ran, walks, variables }] of truth.entries()) {
      const { nodes, trace } = states[at].lesson;
      const before = truth[at - 1]?.parent ?? [...parent.keys()];
      const depth = (piece) => (parent[piece] === piece ? 0 : 1 + depth(parent[piece]));
      followed += walks.flat().length - 2;
      const where = `${method} on ${board}, step ${at + 1}`;

      expect(
        nodes.map((node) => node.parent),
        where,
      ).toEqual(parent);
      expect(
        nodes.map((node) => effectOn(node, trace.walks).oldParent ?? node.parent),
        where,
      ).toEqual(before);
      expect(trace, where).toMatchObject({
        walks,
        followed,
        tallest: Math.max(...[...parent.keys()].map(depth)),
      });
      const tagged = [...new Set(ran)].filter((number) => lines[number - 1].tag).sort((a, b) => a - b);
      expect(codeView(states[at]), where).toMatchObject({ line, ran: tagged, variables });
      const [firstFind] = partsOf(states[at].lesson, methodOf(states[at]), english);
      expect(firstFind, where).toContain(walks[0].slice(0, 3).join(" → "));
    }
  }
});

test("a fill's queue or call stack, and its variables, are the listing's own", () => {
  const fills = methods().filter(({ rules }) => !rules.length);
  const cases = fills.map(({ name }) => ({ board: "010-021", method: name }));
  for (const [index, truth] of traces(cases).entries()) {
    const width = 3 * fills[index].pieces.scale;
    const shown = statesOf(lessonOn("010-021", { method: fills[index].name })).map((state) => ({
      ...codeView(state),
      waiting: state.lesson.touched.map((pixel) => [Math.floor(pixel / width), pixel % width]),
    }));
    expect(shown, fills[index].name).toMatchObject(truth);
  }
});

test.each(Object.keys(LANGUAGES))(
  "in %s, a mistake's marks turn its listing into the right one",
  (language) => {
    const mended = { pixels: "pixels-3", corners: "corners", triangles: "triangles" };
    for (const method of methods()) {
      const lines = markedListing(method, language);
      const without = (fault) =>
        lines.flatMap((line) => (line.fault === fault ? [] : `${line.text}\n`)).join("");
      expect(without("missing")).toBe(listing(method.name, language));
      expect(
        lines.some(({ fault }) => fault),
        method.name,
      ).toBe(!method.right && method.name !== "cells");
      if (method.right || ["cells", "distinct-parents"].includes(method.name)) continue;
      expect(without("wrong")).toBe(listing(mended[method.pieces.kind], language));
    }
  },
);

test("only the line at fault is marked", () => {
  const marked = markedListing(methodNamed("right-meets-right"), "cpp").filter(({ fault }) => fault);
  expect(marked.map(({ fault, text }) => [fault, text.trim()])).toEqual([
    ["wrong", "unite(t + 1, t + 4 + 1);"],
    ["missing", "unite(t + 1, t + 4 + 3);"],
  ]);
});

test("keywords, literals and calls get their colours, and no character is lost", () => {
  const line = "if (c == '\\\\') return find(t + 4);";
  const found = tokens(line, "java");
  expect(found.map(({ text }) => text).join("")).toBe(line);
  const coloured = found.flatMap(({ kind, text }) => (kind ? `${kind} ${text}` : []));
  expect(coloured).toEqual(["keyword if", "literal '\\\\'", "keyword return", "call find", "literal 4"]);
});
