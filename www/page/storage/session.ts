// What is stored. A session is one board as it was put in, its start, and every edit until it was replaced or left.
// Browsers hold records of this shape, so a field may be added but never renamed or required.

import type { Edit } from "../../model/figure.js";
import type { Grid } from "../../model/types.js";
import { PackedBoard } from "./packed-board.js";

/** A picture shows a board up to this side whole. Of a larger one it shows a detail. */
const WHOLE_SIDE = 40;
const DETAIL_SIDE = 12;

export interface Session {
  id: string;
  rows: number;
  cols: number;
  /** The names of the board at the start and now. They are made from its cells. */
  start: string;
  name: string;
  /** Each is 3 × a cell's index + its new digit. They are only ever added to. */
  edits: number[];
  /** Every name that an address may hold for it. */
  names: string[];
  /** The key that release 0.1.0 kept the start under. */
  oldKey?: string;
  /** When it was last edited or looked at. */
  time: number;
  /** In digit notation, and empty for a blank board. */
  picture: string;
  /** What a person has called it. A session with a title is never edited, and never dropped. */
  title?: string;
  /** Whether the start was made from a drawing, or by a preset or Random. Otherwise it was pasted or linked. */
  origin?: "drawing" | "generator";
  /** Whether it was only a step on the way to another board, as 5×4 is between 4×4 and 6×4. */
  wasPassed?: boolean;
}

/** A session with the packed cells of its start. They may be left out once the database has them. */
export interface SessionData {
  session: Session;
  cells?: Uint8Array;
}

export function freshId(): string {
  return crypto.getRandomValues(new BigUint64Array(1)).join();
}

/** Up to `side` positions in a row, around `middle` and below `length`. */
function positionsAround(middle: number, side: number, length: number): number[] {
  const first = Math.max(0, Math.min(middle - side / 2, length - side));
  return Array.from({ length: Math.min(side, length) }, (_, offset) => first + offset);
}

function pictureAround(index: number, board: PackedBoard): string {
  if (board.isBlank) return "";
  const side = Math.max(board.rows, board.cols) <= WHOLE_SIDE ? WHOLE_SIDE : DETAIL_SIDE;
  const rows = positionsAround(Math.floor(index / board.cols), side, board.rows);
  const cols = positionsAround(index % board.cols, side, board.cols);
  const digits = (row: number) => cols.map((col) => board.digit(row * board.cols + col)).join("");
  return rows.map(digits).join("-");
}

/** `board` has had no edits. */
export function startSession(board: PackedBoard): SessionData {
  const { rows, cols, name } = board;
  const picture = pictureAround(board.firstStroke, board);
  return {
    session: {
      id: freshId(),
      rows,
      cols,
      start: name,
      name,
      edits: [],
      names: [name],
      time: Date.now(),
      picture,
    },
    cells: board.start,
  };
}

/** Makes the edits on `board`, which is the session's own, and records them. */
export function addEdits(session: Session, board: PackedBoard, edits: Edit[]): void {
  let index = 0;
  for (const [row, col, digit] of edits) {
    index = row * board.cols + col;
    board.set(index, digit);
    session.edits.push(3 * index + digit);
  }
  session.name = board.name;
  session.names.push(session.name);
  session.picture = pictureAround(index, board);
}

/** Whether it holds somebody's work. Release 0.1.0 did not record edits, so all its boards count. */
export function isDrawing({ edits, title, origin, oldKey, wasPassed }: Session): boolean {
  return edits.length > 0 || !!title || !!oldKey || (origin === "drawing" && !wasPassed);
}

export function holds(session: Session, key: string): boolean {
  return key === session.oldKey || session.names.includes(key);
}

/** Replays a session until its board has the name, so that no other board can come of it. */
export function boardNamed(key: string, { session, cells }: SessionData): Grid | undefined {
  if (!cells) return undefined;
  const name = key === session.oldKey ? session.start : key;
  const board = new PackedBoard(session.rows, session.cols, cells);
  for (const edit of session.edits) {
    if (board.name === name) break;
    board.set(Math.floor(edit / 3), edit % 3);
  }
  return board.name === name ? board.grid() : undefined;
}
