// Checks what JavaScript hands in, since the boundary would round or wrap a bad number silently.

import type { ErrorKind } from "../generated/core.js";
import { type Board, engine } from "../wasm/engine.js";
import { refusal } from "../wasm/errors.js";
import type { FigureOptions } from "./options.js";
import type { BoardInput, Grid, PictureOptions } from "./types.js";

/** A value as an error shows it. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return `Array(${value.length})`;
  return typeof value === "string" ? JSON.stringify(value.slice(0, 20)) : String(value).slice(0, 20);
}

export function checkWhole(
  name: string,
  value: unknown,
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): void {
  if (!Number.isInteger(value) || (value as number) < least || (value as number) > most) {
    throw refusal("option", "input-not-whole", { name, least, most, found: shown(value) });
  }
}

export function checkText(name: string, value: unknown, kind: ErrorKind = "board"): void {
  if (typeof value !== "string") throw refusal(kind, "input-not-text", { name, found: shown(value) });
}

export function checkOneOf(name: string, value: unknown, known: readonly unknown[]): void {
  if (known.includes(value)) return;
  throw refusal("option", "input-not-one-of", { name, known: known.join(", "), found: shown(value) });
}

function checkSide(name: string, side: number): void {
  if (side >>> 0 === side) return;
  const kind = Number.isInteger(side) && side > 0 ? "limit" : "board";
  throw refusal(kind, "input-bad-side", { name, found: shown(side) });
}

/** Rust has the limits, and their messages. It takes whole numbers of 32 bits. */
export function checkSize(rows: number, cols: number): void {
  checkSide("rows", rows);
  checkSide("cols", cols);
  engine().checkSize(rows, cols);
}

export function checkKeys(options: object, known: string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown) throw refusal("option", "option-unknown", { name: unknown, known: known.join(", ") });
}

export function sizeAndOptions({ size, ...options }: PictureOptions): [number | undefined, FigureOptions] {
  if (size !== undefined) checkWhole("size", size, 1, 100_000);
  return [size, Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined))];
}

/** A board in wasm memory. Exactly one call must then use it up. */
export function toBoard(input: BoardInput): Board {
  const { Board } = engine();
  if (typeof input === "string") return Board.fromText(input);
  if (Array.isArray(input)) return typeof input[0] === "string" ? fromStrings(input) : fromRows(input);
  if (typeof input !== "object" || !input || !("cells" in input)) {
    throw refusal("board", "input-not-a-board", { found: shown(input) });
  }
  const { rows, cols, cells } = input;
  checkSize(rows, cols);
  if (cells?.length !== rows * cols) {
    const found = cells?.length ?? 0;
    throw refusal("board", "board-wrong-cell-count", { rows, cols, expected: rows * cols, found });
  }
  const bytes = cells instanceof Uint8Array ? cells : copy(cells, new Uint8Array(rows * cols), 0, cols);
  return Board.fromCells(rows, cols, bytes);
}

/** The board in a tag's own text, or nothing if that is only words for readers who have no script. */
export function boardInTag(text: string): Grid | undefined {
  return engine().Board.fromTagText(text)?.grid();
}

function fromStrings(rows: readonly unknown[]): Board {
  const { Board, checkTextLength } = engine();
  let length = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (typeof row !== "string")
      throw refusal("board", "input-row-not-text", { row: index + 1, found: shown(row) });
    length += row.length;
  }
  checkTextLength(length);
  return Board.fromLines(rows.join("\n"), rows.length);
}

function fromRows(rows: readonly ArrayLike<unknown>[]): Board {
  const cols = rows[0]?.length ?? 1;
  checkSize(rows.length, cols);
  const cells = new Uint8Array(rows.length * cols);
  for (const [index, row] of rows.entries()) {
    if (row?.length !== cols) {
      throw refusal("board", "input-bad-row", { row: index + 1, cols, found: shown(row) });
    }
    copy(row, cells, index * cols, cols);
  }
  return engine().Board.fromCells(rows.length, cols, cells);
}

function copy(values: ArrayLike<unknown>, cells: Uint8Array, start: number, cols: number): Uint8Array {
  for (let index = 0; index < values.length; index++) {
    const [value, at] = [values[index], start + index];
    if (value !== 0 && value !== 1 && value !== 2) {
      const [row, col] = [Math.floor(at / cols) + 1, (at % cols) + 1];
      throw refusal("board", "board-bad-number", { row, col, found: shown(value) });
    }
    cells[at] = value;
  }
  return cells;
}
