// The walk from one point of a board to another, through triangles, without crossing a stroke.
// Points are in cells. Triangle `t` (top, right, bottom, left) of a cell is `4 * (row * cols + col) + t`.

import type { Point } from "./figure-state.js";
import type { Grid } from "./types.js";

const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3];

/** A cell's corners, clockwise from the top left. Triangle `t` lies between corner `t` and the next. */
const CORNERS: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export function triangleAt([x, y]: Point, cols: number): number {
  const distances = [y % 1, 1 - (x % 1), 1 - (y % 1), x % 1];
  const nearestSide = distances.indexOf(Math.min(...distances));
  return 4 * (Math.floor(y) * cols + Math.floor(x)) + nearestSide;
}

export function cornersOf(triangle: number, cols: number): Point[] {
  const cell = Math.floor(triangle / 4);
  const corners = [CORNERS[triangle % 4], CORNERS[(triangle + 1) % 4], [0.5, 0.5]] as Point[];
  return corners.map(([x, y]) => [(cell % cols) + x, Math.floor(cell / cols) + y]);
}

/** The middle of the edge between two triangles. A line from one such point to the next stays in one triangle. */
function crossing(from: number, to: number, cols: number): Point {
  const isShared = (corner: Point) => cornersOf(to, cols).some((other) => String(other) === String(corner));
  const [[x0, y0], [x1, y1]] = cornersOf(from, cols).filter(isShared) as [Point, Point];
  return [(x0 + x1) / 2, (y0 + y1) / 2];
}

/** The triangles that share an edge with this one, where that edge is no stroke. */
export function neighbours(triangle: number, { rows, cols, cells }: Grid): number[] {
  const [cell, side] = [Math.floor(triangle / 4), triangle % 4];
  const found: number[] = [];
  // A `\` leaves top with right and bottom with left. A `/` leaves top with left and right with bottom.
  if (cells[cell] !== 1) found.push(4 * cell + (side ^ 1));
  if (cells[cell] !== 2) found.push(4 * cell + (3 - side));
  if (side === TOP && cell >= cols) found.push(4 * (cell - cols) + BOTTOM);
  if (side === RIGHT && cell % cols < cols - 1) found.push(4 * (cell + 1) + LEFT);
  if (side === BOTTOM && cell < (rows - 1) * cols) found.push(4 * (cell + cols) + TOP);
  if (side === LEFT && cell % cols > 0) found.push(4 * (cell - 1) + RIGHT);
  return found;
}

export interface Walk {
  /** The fewest triangles that lead from one point to the other. */
  triangles: number[];
  /** A line through them. */
  route: Point[];
}

/** There is no walk if a stroke is always in the way. */
export function walk(grid: Grid, from: Point, to: Point): Walk | undefined {
  const [first, last] = [triangleAt(from, grid.cols), triangleAt(to, grid.cols)];
  // A map's loop reaches what is added to it meanwhile, so this is a breadth-first search, from the end.
  const nextOf = new Map([[last, last]]);
  for (const [here] of nextOf) {
    for (const other of neighbours(here, grid)) if (!nextOf.has(other)) nextOf.set(other, here);
  }
  if (!nextOf.has(first)) return undefined;

  const triangles = [first];
  const route = [from];
  for (let here = first; here !== last; ) {
    const next = nextOf.get(here) ?? last;
    triangles.push(next);
    route.push(crossing(here, next, grid.cols));
    here = next;
  }
  return { triangles, route: [...route, to] };
}
