// The package with too little memory, in a Node whose wasm is capped at 80 MiB.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** What `work` returns, given the package, a maker of tiled diamonds, and a catcher of errors. */
function capped(work) {
  const script = `
    import * as regions from "stroke-regions";
    const diamonds = (rows, cols) => {
      const cells = new Uint8Array(rows * cols);
      for (let at = 0; at < cells.length; at++) cells[at] = 1 + ((Math.floor(at / cols) + (at % cols)) % 2);
      return { rows, cols, cells };
    };
    const outcome = (call) => {
      try {
        return call();
      } catch ({ kind, message }) {
        return { kind, message };
      }
    };
    console.log(JSON.stringify((${work})(regions, diamonds, outcome)));`;
  const flags = ["--wasm-max-mem-pages=1280", "--input-type=module", "--eval", script];
  return JSON.parse(execFileSync(process.execPath, flags, { encoding: "utf8" }));
}

const REFUSED = {
  kind: "memory",
  message: "There is not enough memory for a board of this size. Try a smaller board.",
};

test("a board too large to label is refused in plain words, and can still be counted", () => {
  const outcomes = capped(({ solve, countRegions }, diamonds, outcome) => {
    const board = diamonds(4096, 4096);
    return [outcome(() => solve(board)), solve("12-21").count, countRegions(board)];
  });
  assert.deepEqual(outcomes, [REFUSED, 5, 4096 ** 2 / 2 + 4096 + 1]);
});

test("a board whose labels fit but whose areas do not is refused, and its memory is given back", () => {
  const outcomes = capped(({ solve }, diamonds, outcome) => {
    const [large, small] = [diamonds(3700, 3700), diamonds(2800, 2800)];
    return [outcome(() => solve(large)), outcome(() => solve(large)), solve(small).count];
  });
  assert.deepEqual(outcomes, [REFUSED, REFUSED, 2800 ** 2 / 2 + 2800 + 1]);
});

test("a solution that JavaScript has no room for is refused in the same words", () => {
  const outcomes = capped(({ solve }, _, outcome) => {
    const before = solve("12-21").count;
    globalThis.ArrayBuffer = function Refusing() {
      throw new RangeError("Array buffer allocation failed");
    };
    return [before, outcome(() => solve("12-21"))];
  });
  assert.deepEqual(outcomes, [5, REFUSED]);
});
