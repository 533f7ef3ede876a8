// The walk from one point of a board to another, through triangles that the four-triangle method joins.
// Points are [x, y] in cells. Triangle `t` (top, right, bottom, left) of a cell is `4 * (row * cols + col) + t`.

import { type Grid, steps } from "../../package/index.js";

export type Point = [x: number, y: number];

/** A cell's corners, clockwise from the top left. Triangle `t` lies between corner `t` and the next. */
const CORNERS: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export function triangleAt([x, y]: Point, cols: number): number {
  const [isAboveFalling, isAboveRising] = [y % 1 < x % 1, y % 1 < 1 - (x % 1)];
  const side = isAboveFalling ? (isAboveRising ? 0 : 1) : isAboveRising ? 3 : 2;
  return 4 * (Math.floor(y) * cols + Math.floor(x)) + side;
}

export function cornersOf(triangle: number, cols: number): Point[] {
  const cell = Math.floor(triangle / 4);
  const corners = [CORNERS[triangle % 4], CORNERS[(triangle + 1) % 4], [0.5, 0.5]] as Point[];
  return corners.map(([x, y]) => [(cell % cols) + x, Math.floor(cell / cols) + y]);
}

/** The middle of the edge between two triangles. They are convex, so a line from one such point to the next stays inside. */
export function crossing(a: number, b: number, cols: number): Point {
  const isShared = (corner: Point) => cornersOf(b, cols).some((other) => `${other}` === `${corner}`);
  const [[x0, y0], [x1, y1]] = cornersOf(a, cols).filter(isShared) as [Point, Point];
  return [(x0 + x1) / 2, (y0 + y1) / 2];
}

/** The fewest triangles that lead from one to another, both included, or none if a stroke is always in the way. */
export function walk(grid: Grid, from: number, to: number): number[] | undefined {
  const joins = steps(grid, "triangles").filter((step) => step.kind === "join");
  // A map's loop reaches what is added to it meanwhile, so this is a breadth-first search.
  const walks = new Map([[from, [from]]]);
  for (const [here, way] of walks) {
    for (const { a, b } of joins) {
      const next = a === here ? b : b === here ? a : here;
      if (!walks.has(next)) walks.set(next, [...way, next]);
    }
  }
  return walks.get(to);
}
