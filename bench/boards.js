// The boards that are timed. native.rs makes the same ones.

import { formatBoard, randomBoard } from "../dist/modules/package/index.js";

const BLANKS = { uniform: 1 / 3, "no blanks": 0, "90% blank": 0.9 };

export function board(kind, side, seed) {
  if (kind in BLANKS) return randomBoard(side, side, { blanks: BLANKS[kind], seed });
  const cells = new Uint8Array(side * side);
  for (let row = 0; row < side; row++) {
    for (let col = 0; col < side; col++) {
      const isGap = kind === "worst kind" && row % 12 === 8 && col % 20 < 16;
      cells[row * side + col] = isGap ? 0 : 1 + ((row + col) % 2);
    }
  }
  return { rows: side, cols: side, cells };
}

function rowsOf({ rows, cols, cells }) {
  return Array.from({ length: rows }, (_, row) => Array.from(cells.subarray(row * cols, (row + 1) * cols)));
}

/** The forms in which people have a board. */
export const FORMS = {
  cells: (board) => board,
  digits: (board) => formatBoard(board),
  slashes: (board) => JSON.parse(formatBoard(board, "literal")),
  json: (board) => JSON.stringify(rowsOf(board)),
  csv: (board) => rowsOf(board).join("\n"),
};
