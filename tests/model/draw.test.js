// The size fields, and boards that people bring.

import { expect, test } from "vitest";
import { DrawModel } from "../../www/page/draw/draw-model.ts";
import { Importer } from "../../www/page/draw/importer.ts";
import { draw, noticeOf, openTab } from "../support/page.js";

async function setSize(store, dimension, text) {
  store.modelOf(DrawModel).typeSize(dimension, String(text));
  await store.modelOf(DrawModel).confirmSize(dimension);
}

test("Rows down, Columns down, Columns up and Rows up lose no stroke", async () => {
  const store = await openTab("#board=111-111-222");
  await setSize(store, "rows", 2);
  await setSize(store, "cols", 2);
  expect(store.figure.notation()).toBe("11-11");
  await setSize(store, "cols", 3);
  await setSize(store, "rows", 3);
  expect(store.figure.notation()).toBe("111-111-222");
});

test.each(["0", "-3", "", "2.5", "4097"])("the size “%s” is refused, and changes nothing", async (text) => {
  const store = await openTab();
  await setSize(store, "cols", text);
  expect(noticeOf(store)).toContain("columns must be a whole number from 1 to 4096");
  expect([store.figure.state.canUndo, store.modelOf(DrawModel).typed]).toEqual([false, {}]);
});

test("sizes that wait for a large board's turn give way to the last one", async () => {
  const store = await openTab();
  store.figure.resize(1000, 1000);
  const seen = [];
  store.figure.subscribe(({ opened }) => opened && seen.push(store.figure.state.rows));
  await Promise.all([999, 998, 997].map((rows) => setSize(store, "rows", rows)));
  expect(seen).toEqual([997]);
});

test("a bad text leaves the board, and its error goes with the next good text", async () => {
  const store = await openTab();
  await store.modelOf(Importer).read("1 2\n1 7");
  expect([noticeOf(store), store.figure.notation()]).toEqual([
    expect.stringMatching(/line 2, column 3/i),
    "12-21",
  ]);
  await store.modelOf(Importer).read("121-212");
  expect(noticeOf(store)).toBe("Opened a 2×3 board from digit notation.");
});

test("Keep my old board, after looking at several boards of a text, brings back the drawing", async () => {
  const store = await openTab("#board=00");
  const importer = store.modelOf(Importer);
  draw(store, [0, 0, 2]);
  await importer.read("2 1\n/\\\n1 3\n/\n\\\n/\n0 0\n");
  for (const index of [1, 1, 0]) await importer.choose(index);
  expect(store.figure.notation()).toBe("12");
  await importer.reject();
  expect([store.figure.notation(), importer.found]).toEqual(["20", undefined]);
});

test("an edit ends the choice among a text's boards, so Keep my old board can't undo it", async () => {
  const store = await openTab();
  const importer = store.modelOf(Importer);
  await importer.read("2 1\n/\\\n1 3\n/\n\\\n/\n0 0\n");
  expect(importer.found.readings).toHaveLength(2);
  draw(store, [0, 0, 0]);
  expect(importer.found).toBeUndefined();
});

test("a board that is pasted during the tour comes into sight", async () => {
  const store = await openTab("#tour=2");
  await store.modelOf(Importer).read("1-2");
  expect([store.mode, store.link]).toEqual(["front", "#size=2x1&board=1-2"]);
});

test("boards in source code show the lines that each was found on", async () => {
  const store = await openTab();
  const importer = store.modelOf(Importer);
  await importer.read('def test():\r\n    check([" /", "/ "])\r\n    check([\r\n"//",\r\n"  "])');
  expect(importer.found.excerpt).toBe('2      check([" /", "/ "])');
  await importer.choose(1);
  expect(store.figure.notation()).toBe("11-00");
  expect(importer.found.excerpt).toContain('4  "//",\n5  "  "])');
});

test("a pasted tag brings its options, and Keep my old board takes them away again", async () => {
  const store = await openTab("#board=0&digits");
  const importer = store.modelOf(Importer);
  await importer.read(
    'My post.\n\nIt has <stroke-board board="12" style="width:9em" numbers></stroke-board> in it.',
  );
  expect(store.link).toBe("#size=1x2&board=12&numbers");
  await importer.reject();
  expect(store.link).toBe("#size=1x1&board=0&digits");
});
