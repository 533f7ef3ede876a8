import { expect, test } from "vitest";
import { triangleAt, walk } from "../../www/model/walk.js";
import { randomBoard, solve } from "../../www/package/index.js";

test("a walk exists just where the solver finds one region, and its line never leaves that region", () => {
  const seen = { joined: 0, apart: 0 };
  for (let seed = 0; seed < 200; seed++) {
    const grid = randomBoard(3, 4, { seed });
    const { labels } = solve(grid);
    const regionAt = (point) => labels[triangleAt(point, 4)];
    const from = [0.93, 1.22];
    const to = [(seed % 4) + 0.31, (seed % 3) + (seed % 2 ? 0.1 : 0.55)];
    const found = walk(grid, from, to);
    expect(Boolean(found), `seed ${seed}`).toBe(regionAt(from) === regionAt(to));
    seen[found ? "joined" : "apart"]++;
    for (const [index, [x, y]] of found?.route.slice(1).entries() ?? []) {
      const [lastX, lastY] = found.route[index];
      const between = (share) => regionAt([x + share * (lastX - x), y + share * (lastY - y)]);
      expect(new Set([0.1, 0.5, 0.9].map(between))).toEqual(new Set([regionAt(from)]));
    }
  }
  expect(Math.min(seen.joined, seen.apart)).toBeGreaterThan(30);
});

test("the walk through the middle of the diamond is the shortest", () => {
  const grid = { rows: 2, cols: 2, cells: Uint8Array.of(1, 2, 2, 1) };
  expect(walk(grid, [0.93, 0.22], [1.78, 1.07]).triangles).toEqual([1, 7, 6, 12]);
});
