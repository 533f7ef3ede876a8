// Which triangles may be joined. Triangle `4 * (row * cols + col) + side` lies along one side of a cell:
// 0 is the top, 1 the right, 2 the bottom and 3 the left.

import type { Grid } from "../model/types.js";
import { neighbours } from "../model/walk.js";

export type Pair = [number, number];

export function cellOf(triangle: number): number {
  return Math.floor(triangle / 4);
}

/** What lies between two different triangles: nothing, a stroke, or other triangles. */
export function between(board: Grid, [first, second]: Pair): "nothing" | "stroke" | "distance" {
  if (neighbours(first, board).includes(second)) return "nothing";
  if (cellOf(first) !== cellOf(second)) return "distance";
  return board.cells[cellOf(first)] ? "stroke" : "nothing";
}

/** Every pair that shares a side and has no stroke on it. Each cell's own pairs come before those that leave it. */
export function joinablePairs(board: Grid): Pair[] {
  const pairs: Pair[] = [];
  for (let first = 0; first < 4 * board.cells.length; first++) {
    for (const second of neighbours(first, board)) if (first < second) pairs.push([first, second]);
  }
  return pairs.sort((a, b) => cellOf(a[0]) - cellOf(b[0]) || cellOf(a[1]) - cellOf(b[1]));
}
