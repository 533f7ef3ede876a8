// A figure whose wasm memory runs out. Each test file has a process of its own, so the cap ends with it.

import assert from "node:assert/strict";
import { setFlagsFromString } from "node:v8";
import { test } from "vitest";
import { FigureModel } from "../../www/model/figure.js";
import { toBoard } from "../../www/model/input.js";

// 64 MiB. The wasm starts on first use, which is after this.
setFlagsFromString("--wasm-max-mem-pages=1024");

const isMemoryError = (error) => error.kind === "memory" && /not enough memory/.test(error.message);

function board(side, digitAt) {
  const cells = new Uint8Array(side * side).map((_, at) => digitAt(Math.floor(at / side), at % side));
  return { rows: side, cols: side, cells };
}

/** Runs `work` while other boards hold all but the last megabyte or so. */
function withMemoryFull(work) {
  const [filler, held] = [board(400, () => 0), []];
  assert.throws(() => {
    for (let boards = 0; boards < 1000; boards++) held.push(toBoard(filler));
  }, isMemoryError);
  try {
    work();
  } finally {
    for (const one of held) one.free();
  }
}

test("after an SVG finds no memory, the figure can be edited, undone and saved", () => {
  const figure = new FigureModel(board(500, (row, col) => 1 + ((row + col) % 2)));
  const before = figure.notation();
  assert.throws(() => figure.svg({ numbers: true, digits: true }), isMemoryError);
  withMemoryFull(() => {
    assert.throws(() => figure.svg(), isMemoryError);
    assert.throws(() => figure.flip(), isMemoryError);
    assert.equal(figure.notation(), before);
  });
  figure.draw([[0, 0, 0]]);
  assert.equal(figure.notation()[0], "0");
  figure.undo();
  assert.equal(figure.notation(), before);
  assert.match(figure.svg(), /125501 regions/);
  figure.close();
});

test("an edit that finds no memory is refused, and works once there is some", () => {
  // One more stroke cuts the board in half. Narrow lanes make each half costly to search.
  const stripes = (row, col) => {
    if (row === col) return row === 500 ? 0 : 2;
    return Math.abs(row - col) > 2 && row % 100 > 1 ? 2 : 0;
  };
  const figure = new FigureModel(board(1000, stripes));
  const [before, { count }] = [figure.notation(), figure.state];
  withMemoryFull(() => {
    assert.throws(() => figure.draw([[500, 500, 2]]), isMemoryError);
    assert.deepEqual([figure.state.count, figure.state.canUndo], [count, false]);
    assert.ok(figure.notation() === before);
  });
  figure.draw([[500, 500, 2]]);
  assert.equal(figure.state.count, count + 1);
  figure.close();
});
