// The forest's layout, by geometry.

import assert from "node:assert/strict";
import { test } from "vitest";
import { layOut } from "../../www/element/lesson/forest-layout.js";
import { randomBoard, steps } from "../../www/package/index.js";

/** The parents after every third join, where a share `flat` of the finds compress their paths. */
function* forests(board, flat) {
  const parents = [...Array(4 * board.cells.length).keys()];
  for (const [index, { a, b }] of steps(board, "triangles-four-way").entries()) {
    const find = (x) => {
      const root = parents[x] === x ? x : find(parents[x]);
      if ((index % 10) / 10 < flat) parents[x] = root;
      return root;
    };
    const roots = [find(a), find(b)];
    parents[flat === 1 ? Math.max(...roots) : roots[0]] = flat === 1 ? Math.min(...roots) : roots[1];
    if (index % 3 === 0) yield [...parents];
  }
}

function check(parents, [width, height], stretch) {
  const { places, unit } = layOut(parents, [width, height], 32, stretch);
  const [across, down] = [unit / 2 - 1e-6, (unit * stretch) / 2 - 1e-6];
  const drops = new Set();
  for (const [piece, [x, y]] of places.entries()) {
    assert.ok(x >= across && x <= width - across && y >= down && y <= height - down, "a node is in the box");
    const [upX, upY] = places[parents[piece]];
    if (parents[piece] !== piece) drops.add((y - upY).toFixed(3));
    for (const [other, [otherX, otherY]] of places.entries()) {
      if (other === piece) continue;
      assert.ok(Math.abs(x - otherX) > 2 * across || Math.abs(y - otherY) > 2 * down, "nodes are apart");
      if (parents[piece] === piece || other === parents[piece]) continue;
      const isBeside = otherX + across < Math.min(x, upX) || otherX - across > Math.max(x, upX);
      const isAboveOrBelow =
        otherY + down < upY + down || otherY - down > y - down || otherY === upY || otherY === y;
      assert.ok(isBeside || isAboveOrBelow, "no node is in the way of a line");
    }
  }
  assert.ok(
    drops.size <= 1 && [...drops].every((drop) => drop > 2 * down),
    "each child is one level below its parent",
  );
}

test("depth on screen is depth in the tree, no line passes through a node, and all fits the box", () => {
  for (let seed = 0; seed < 12; seed++) {
    const board = randomBoard(1 + (seed % 4), 2 + (seed % 3), { seed, blanks: (seed % 5) / 4 });
    for (const parents of [0, 0.5, 1].flatMap((flat) => [...forests(board, flat)])) {
      check(parents, [880, 180], 1);
      check(parents, [240, 140], 1.7);
      check(parents, [200, 880], 1);
    }
  }
});

test("a root with 35 leaves has them all in one row, large enough to read on a laptop", () => {
  const { places, unit } = layOut(Array(36).fill(1), [640, 140], 32);
  assert.equal(new Set(places.map(([, y]) => y)).size, 2);
  assert.ok(unit > 18);
});
