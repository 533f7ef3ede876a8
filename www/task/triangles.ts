// Which triangles may be joined. Triangle `4 * (row * cols + col) + side` lies along one side of a cell:
// 0 is the top, 1 the right, 2 the bottom and 3 the left.

import type { Grid } from "../model/types.js";

export type Pair = [number, number];

const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3];
/** By a cell's digit, the sides that lie on one side of its stroke. The others lie on the other. */
const WITH_TOP = [
  [TOP, RIGHT, BOTTOM, LEFT],
  [TOP, LEFT],
  [TOP, RIGHT],
];

export function cellOf(triangle: number): number {
  return Math.floor(triangle / 4);
}

/** What lies between two different triangles: nothing, a stroke, or other triangles. */
export function between({ cols, cells }: Grid, pair: Pair): "nothing" | "stroke" | "distance" {
  const [first, second] = [Math.min(...pair), Math.max(...pair)];
  const [cell, otherCell] = [cellOf(first), cellOf(second)];
  const [side, otherSide] = [first % 4, second % 4];
  if (cell === otherCell) {
    const withTop = WITH_TOP[cells[cell] ?? 0] ?? [];
    return withTop.includes(side) === withTop.includes(otherSide) ? "nothing" : "stroke";
  }
  const isBeside = otherCell === cell + 1 && otherCell % cols > 0 && side === RIGHT && otherSide === LEFT;
  const isBelow = otherCell === cell + cols && side === BOTTOM && otherSide === TOP;
  return isBeside || isBelow ? "nothing" : "distance";
}

/** Every pair that shares a side and has no stroke on it, cell by cell. */
export function joinablePairs(board: Grid): Pair[] {
  const triangles = 4 * board.cells.length;
  const pairs: Pair[] = [];
  for (let first = 0; first < triangles; first += 4) {
    pairs.push(
      [first + TOP, first + RIGHT],
      [first + TOP, first + LEFT],
      [first + RIGHT, first + BOTTOM],
      [first + BOTTOM, first + LEFT],
      [first + RIGHT, first + 4 + LEFT],
      [first + BOTTOM, first + 4 * board.cols + TOP],
    );
  }
  return pairs.filter((pair) => pair[1] < triangles && between(board, pair) === "nothing");
}
