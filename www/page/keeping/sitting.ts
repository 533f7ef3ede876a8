// What is kept: a sitting is one board as it was put in, its start, and every edit until it was replaced or left.

import type { Grid } from "../../package/index.js";
import { PackedBoard } from "./packed-board.js";

/** A picture shows a board up to this side whole, and of a larger one a detail. */
const [WHOLE_SIDE, DETAIL_SIDE] = [40, 12];

export interface Sitting {
  id: string;
  rows: number;
  cols: number;
  /** The names of the board at the start and now. */
  start: string;
  name: string;
  /** Each is 3 × a cell's index + its new digit. They are only ever added to. */
  edits: number[];
  /** Every name that an address may hold for it. */
  names: string[];
  /** The key that an earlier release kept the start under. */
  oldKey?: string;
  /** When it was last edited or looked at. */
  time: number;
  /** In digit notation, and empty for a blank board. */
  picture: string;
}

/** A sitting with the packed cells of its start. They may be left out once the store has them. */
export interface Kept {
  sitting: Sitting;
  cells?: Uint8Array;
}

export function freshId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

function pictureAround(index: number, board: PackedBoard): string {
  const side = Math.max(board.rows, board.cols) <= WHOLE_SIDE ? WHOLE_SIDE : DETAIL_SIDE;
  const span = (middle: number, length: number) => {
    const first = Math.max(0, Math.min(middle - side / 2, length - side));
    return Array.from({ length: Math.min(side, length) }, (_, offset) => first + offset);
  };
  const [rows, cols] = [
    span(Math.floor(index / board.cols), board.rows),
    span(index % board.cols, board.cols),
  ];
  const digits = (row: number) => cols.map((col) => board.digit(row * board.cols + col)).join("");
  return board.isBlank ? "" : rows.map(digits).join("-");
}

export function startSitting(board: PackedBoard): Kept {
  const { rows, cols, name } = board;
  const [id, time, picture] = [freshId(), Date.now(), pictureAround(board.firstStroke, board)];
  const sitting = { id, rows, cols, start: name, name, edits: [], names: [name], time, picture };
  return { sitting, cells: board.bytes.slice() };
}

/** Makes the edits on `board`, which is the sitting's as it is now, and records them. */
export function addEdits(sitting: Sitting, board: PackedBoard, edits: [number, number, number][]): void {
  let index = 0;
  for (const [row, col, digit] of edits) {
    index = row * board.cols + col;
    board.set(index, digit);
    sitting.edits.push(3 * index + digit);
  }
  sitting.name = board.name;
  sitting.names.push(sitting.name);
  sitting.picture = pictureAround(index, board);
}

export function holds(sitting: Sitting, key: string): boolean {
  return key === sitting.oldKey || sitting.names.includes(key);
}

/** Replays a sitting until its board has the name, so that no other board can come of it. */
export function boardNamed(key: string, { sitting, cells }: Kept): Grid | undefined {
  if (!cells) return undefined;
  const name = key === sitting.oldKey ? sitting.start : key;
  const board = new PackedBoard(sitting.rows, sitting.cols, cells.slice());
  for (const edit of sitting.edits) {
    if (board.name === name) break;
    board.set(Math.floor(edit / 3), edit % 3);
  }
  return board.name === name ? board.grid : undefined;
}
