// The forest's layout, by geometry, and its motion.

import { expect, test } from "vitest";
import { fitForest } from "../../www/lesson/forest/fit.js";
import { fits, layOut, pathsOf } from "../../www/lesson/forest/layout.js";
import { frameAt, LONGEST_MOTION } from "../../www/lesson/forest/motion.js";
import { beforeFind, effectOn } from "../../www/lesson/forest/walks.js";
import { randomBoard } from "../../www/package/index.js";
import { lessonOn } from "./lesson-support.js";

const lessonAt = (board, options) => lessonOn(board, options).state.lesson;

/** All that is wrong with a layout. */
function faults({ nodes, unit, size: [width, height] }) {
  const half = unit / 2 - 0.5;
  const found = new Set();
  const drops = new Set();
  for (const node of nodes) {
    const { x, y } = node;
    if (x < half || x > width - half || y < half || y > height - half) found.add("a node is outside");
    const parent = nodes.find(({ piece }) => piece === node.parent);
    if (parent !== node) drops.add(Math.round(y - parent.y));
    for (const other of nodes.filter((other) => other !== node)) {
      if (Math.abs(x - other.x) < 2 * half && Math.abs(y - other.y) < 2 * half) found.add("nodes overlap");
      if (other.y + half > parent.y + half + 1 && other.y - half < y - half - 1)
        found.add("a line is blocked");
    }
  }
  if (drops.size > 1 || [...drops].some((drop) => drop < unit)) found.add("a child is not one level down");
  return [...found];
}

test("depth on screen is depth in the tree, no line passes through a node, and no nodes overlap", () => {
  for (let seed = 0; seed < 12; seed++) {
    const board = randomBoard(1 + (seed % 4), 2 + (seed % 3), { seed, blanks: (seed % 5) / 4 });
    for (const step of [0, 5, 14, 30, "end"]) {
      const options = { method: "triangles-four-way", step, bySize: seed % 2 > 0, compression: seed % 3 > 0 };
      const { nodes } = lessonAt(board, options);
      for (const box of [
        [880, 180],
        [240, 140],
        [200, 880],
      ]) {
        expect(faults(layOut(nodes, box, 24, 44))).toEqual([]);
      }
    }
  }
});

test("a forest that is too large for its box shows the step's tree, and then only its paths", () => {
  const { nodes, trace } = lessonAt("1212-2021-1210-2121", { step: 40 });
  const focus = trace.walks.flat();
  const boxes = { all: [1000, 500], trees: [400, 100], paths: [200, 100] };
  for (const [extent, box] of Object.entries(boxes)) {
    const layout = fitForest(nodes, focus, box);
    expect(layout.extent).toBe(extent);
    expect(fits(layout, box)).toBe(true);
    expect(layout.unit).toBeGreaterThanOrEqual(24);
    expect(layout.nodes.map(({ piece }) => piece)).toEqual(expect.arrayContaining(focus));
  }
});

test("a tall tree lies on its side in a wide box", () => {
  const options = { method: "triangles-four-way", step: "end", bySize: "off", compression: "off" };
  const layout = fitForest(lessonAt("000-000", options).nodes, [], [700, 300]);
  expect(layout).toMatchObject({ extent: "all", isSideways: true });
});

test("on the largest board, the nodes that a step gives hold both its pieces and their root", () => {
  for (const blanks of [0, 1]) {
    const board = randomBoard(64, 64, { seed: 1, blanks });
    const { nodes, step, trace } = lessonAt(board, { step: 9000 });
    expect([step.a, step.b].map((piece) => pathsOf(nodes)(piece).at(-1))).toEqual([trace.root, trace.root]);
  }
});

test("a join that merges nothing still marks the pointers that compression moved", () => {
  const [before, { nodes, trace }] = [7, 8].map((step) =>
    lessonAt("12-21", { method: "triangles-four-way", step }),
  );
  const changes = nodes.flatMap((node) => effectOn(node, trace.walks).change ?? []);
  expect(changes).toEqual(["compressed", "compressed", "compressed"]);
  expect(beforeFind(nodes, trace.walks, 0)).toEqual(before.nodes);
});

test("first the finds walk up the old trees, then the trees move and the colour runs down from the root", () => {
  const [before, after] = [6, 7].map((step) => lessonAt("12-21", { step }));
  const [from, to] = [before, after].map(({ nodes }) => layOut(nodes, [600, 300], 24, 44));
  const frames = Array.from({ length: 41 }, (_, at) =>
    frameAt(from, to, after.trace.walks, (at * LONGEST_MOTION) / 40),
  );
  const walked = frames.filter(({ isWalking }) => isWalking).map(({ walks }) => walks.flat().join());
  expect([...new Set(walked)]).toEqual(["6", "6,1", "6,1,12"]);
  expect(frames[0].layout).toBe(from);
  const moving = frames.find(({ isWalking }) => !isWalking).layout.nodes;
  expect(moving[12].colour).toBe(before.nodes[12].colour);
  expect(frames.at(-1).layout).toEqual(to);
});
