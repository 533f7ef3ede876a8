// What a click and a frame cost on a large board, against a small or an empty one.

import { printByKind, times } from "./report.js";

/** The sizes of cell, in pixels, among which the slowest frame is looked for. */
const CELLS = [2, 3, 4, 6, 8, 12, 24, 64];

export async function click({ browser, kinds }) {
  const [small, large] = [{}, {}];
  for (const kind of kinds) {
    small[kind] = await browser.click(kind, 32);
    large[kind] = await browser.click(kind, 4096);
  }
  printByKind("click to painted frame, 4096 against 32", kinds, (kind) =>
    times(large[kind].ms / small[kind].ms, large[kind].ms),
  );
  printByKind("peak wasm memory with 4096 open, bytes a cell", kinds, (kind) =>
    (large[kind].bytes / 4096 ** 2).toFixed(1),
  );
}

export async function frame({ browser, kinds }) {
  const frames = {};
  for (const kind of new Set(["90% blank", ...kinds])) {
    // The first, which is not counted, warms the page up.
    frames[kind] = (await browser.frames([8, ...CELLS].map((cell) => [kind, cell]))).slice(1);
  }
  printByKind("the slowest frame, against the same frame of a 90% blank board", kinds, (kind) => {
    const slowest = Math.max(...frames[kind]);
    const index = frames[kind].indexOf(slowest);
    return times(slowest / frames["90% blank"][index], slowest, `, ${CELLS[index]} px cells`);
  });
}
