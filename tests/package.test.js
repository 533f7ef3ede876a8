// The package's calls, from Node, as built in dist/.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as regions from "stroke-regions";

const { countRegions, countWith, formatBoard, parseBoard, parseBoards, randomBoard } = regions;
const { solve, toSvg } = regions;

test("every kind of input gives the diamond", () => {
  const cells = [1, 2, 2, 1];
  const rows = [cells.slice(0, 2), cells.slice(2)];
  const grids = [cells, Uint8Array.from(cells), Int32Array.from(cells)].map((cells) => ({
    rows: 2,
    cols: 2,
    cells,
  }));
  for (const board of [
    "12-21",
    "2\n1 2\n2 1",
    '["/\\\\","\\\\/"]',
    ["/\\", "\\/"],
    ["╱╲", "╲╱"],
    "╱╲\n╲╱",
    rows,
    ...grids,
  ]) {
    assert.equal(countRegions(board), 5);
    assert.deepEqual(parseBoard(board), { rows: 2, cols: 2, cells: Uint8Array.from(cells) });
  }
});

test("solve gives arrays that outlive the growth of wasm memory", () => {
  const diamond = solve("12-21");
  const large = solve(randomBoard(1500, 1100, { seed: 1 }));
  assert.deepEqual(diamond, {
    rows: 2,
    cols: 2,
    count: 5,
    labels: Uint32Array.of(0, 1, 1, 0, 2, 2, 1, 1, 1, 1, 3, 3, 1, 4, 4, 1),
    areas: Float64Array.of(0.5, 2, 0.5, 0.5, 0.5),
    enclosed: Uint8Array.of(0, 1, 0, 0, 0),
  });
  const areas = new Float64Array(large.count);
  for (const label of large.labels) areas[label] += 0.25;
  assert.deepEqual(areas, large.areas);
});

test("the wasm sweeps agree with four triangles, around every width at which they change step", () => {
  for (const cols of [1, 2, 3, 4, 5, 15, 16, 17, 18, 62, 63, 64, 65, 66, 129, 500]) {
    for (const blanks of [0, 0.33, 0.9]) {
      const board = randomBoard(300, cols, { blanks, seed: cols });
      const expected = countWith(board, "triangles");
      assert.deepEqual([countRegions(board), solve(board).count], [expected, expected]);
    }
  }
});

test("bad input throws an Error that says what and where, and the next call works", () => {
  for (const [board, message] of [
    ["12-2x", /line 1, column 5: The cell in row 2, column 2 is "x"/],
    ["12-21\n21-12", /has 2 boards/],
    ["", /empty/],
    [[], /empty/],
    [["//", "/"], /Row 2 has 1 cell/],
    [["//", 7], /Row 2 must be a string.* 7/],
    [["//\n//"], /line break/],
    [["//", "/é"], /row 2, column 2 is "é"/],
    [[[1, 2], [1]], /Row 2 must be an array of 2 cells, but it is Array\(1\)/],
    [[[1, 257]], /row 1, column 2 is 257/],
    [[[1], [0.5]], /row 2, column 1 is 0.5/],
    [[[1], null], /Row 2 .* null/],
    [[1, 2], /Row 1 .* it is 1\./],
    [{ rows: 2, cols: 2, cells: Uint8Array.of(0, 0, 3, 0) }, /row 2, column 1 is 3/],
    [{ rows: 2, cols: 2, cells: [0] }, /4 cells, but 1/],
    [{ rows: 2 ** 32 + 1, cols: 1, cells: [0] }, /limit of 4096/],
    [{ rows: 1.5, cols: 2, cells: [0, 0, 0] }, /whole number/],
    ["0".repeat(65 * 2 ** 20), /64 MiB/],
    [null, /null is not a board/],
    [12, /12 is not a board/],
  ]) {
    assert.throws(
      () => countRegions(board),
      (error) => error.constructor === Error && message.test(error.message),
      `${message}`,
    );
  }
  assert.throws(() => parseBoard("12\n2?"), { position: { line: 2, column: 2 } });
  assert.equal(countRegions("1"), 2);
});

test("a text may hold several boards, and a board may be written in several forms", () => {
  assert.deepEqual(
    parseBoards("1 2\n/\\\n1 1\n/\n0 0").map(({ cols, form }) => [cols, form]),
    [
      [2, "picture"],
      [1, "picture"],
    ],
  );
  const written = [undefined, "picture", "literal"].map((form) => formatBoard("02-10", form));
  assert.deepEqual(written, ["02-10", ".\\\n/.\n", '[" \\\\","/ "]']);
  assert.throws(() => formatBoard("1", "free"), /form must be one of notation/);
});

test("a board that was found among other text says where, and a link brings its options", () => {
  const found = parseBoards('x = 1\ngrid = [" /",\n "/ "]\nhttps://example.org/#board=12-21&numbers');
  assert.deepEqual(
    found.map(({ lines, options }) => [lines, options]),
    [
      [[2, 3], undefined],
      [[4, 4], [["numbers", ""]]],
    ],
  );
  assert.equal(parseBoards("12-21")[0].lines, undefined);
});

test("options are checked, misspelt keys included", () => {
  assert.match(toSvg("120", { size: 90, numbers: true }), /width="90" height="30".*<text/);
  assert.throws(() => toSvg("1", { number: true }), /no option "number"/);
  assert.match(toSvg("12-21", { method: "triangles", step: "end", pieceLabels: "side" }), />3<\/text><\/g>/);
  assert.doesNotMatch(toSvg("12-21", { numbers: true, hideCount: true }), /region|<text/);
  for (const [call, kind] of [
    [() => toSvg("1", { step: 0.5 }), "option"],
    [() => toSvg("3"), "board"],
    [() => toSvg([[3]]), "board"],
    [() => toSvg("1".repeat(501)), "limit"],
  ]) {
    assert.throws(call, { kind });
  }
  assert.throws(() => toSvg("1", { size: -1 }), /size/);
  assert.throws(() => randomBoard(2, 2, { blanks: 33 }), /from 0 to 1/);
});

test("a seed gives one board, and another seed gives another", () => {
  const [first, again, other] = [4, 4, 5].map((seed) => formatBoard(randomBoard(9, 9, { seed })));
  assert.equal(first, again);
  assert.notEqual(first, other);
});

test("the element's module can be imported where there is no DOM", async () => {
  assert.equal(typeof (await import("stroke-regions/element")).StrokeBoard, "function");
});
