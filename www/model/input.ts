// Checks what JavaScript hands in, since the boundary would round or wrap a bad number silently.

import type { ErrorKind } from "../generated/core.js";
import { type Board, engine } from "../wasm/engine.js";
import { refusal } from "../wasm/errors.js";
import type { FigureOptions } from "./options.js";
import type { BoardInput, PictureOptions } from "./types.js";

function shown(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value.slice(0, 20)) : String(value).slice(0, 20);
}

export function checkWhole(name: string, value: unknown, least: number, most = Infinity): void {
  if (!Number.isInteger(value) || (value as number) < least || (value as number) > most) {
    const range = most === Infinity ? `${least} or more` : `from ${least} to ${most}`;
    throw refusal("option", `${name}: found ${shown(value)}, expected a whole number, ${range}`);
  }
}

export function checkText(name: string, value: unknown, kind: ErrorKind = "board"): void {
  if (typeof value !== "string") throw refusal(kind, `${name}: found ${shown(value)}, expected a string`);
}

/** Rust has the limits, and their messages. It takes whole numbers of 32 bits. */
export function checkSize(rows: number, cols: number): void {
  for (const [name, side] of [
    ["rows", rows],
    ["columns", cols],
  ] as const) {
    if (side >>> 0 === side) continue;
    const kind = Number.isInteger(side) && side > 0 ? "limit" : "board";
    throw refusal(kind, `${name}: found ${shown(side)}, expected a whole number from 1; the limit is 4096`);
  }
  engine().checkSize(rows, cols);
}

export function checkKeys(options: object, known: string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown)
    throw refusal("option", `unknown option ${shown(unknown)}; the options are ${known.join(", ")}`);
}

export function sizeAndOptions({ size, ...options }: PictureOptions): [number | undefined, FigureOptions] {
  if (size !== undefined) checkWhole("size", size, 1, 100_000);
  return [size, Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined))];
}

/** A board in wasm memory. Exactly one call must then use it up. */
export function toBoard(input: BoardInput): Board {
  const { Board, checkTextLength } = engine();
  if (typeof input === "string") return Board.fromText(input);
  if (Array.isArray(input)) {
    if (typeof input[0] !== "string") return fromRows(input);
    checkSize(input.length, 1);
    for (const [index, row] of input.entries()) checkText(`row ${index + 1}`, row);
    checkTextLength(input.reduce((length: number, row: string) => length + row.length, 0));
    return Board.fromStrings(input);
  }
  if (typeof input !== "object" || !input || !("cells" in input)) {
    throw refusal(
      "board",
      `found ${shown(input)}, expected text, an array of rows, or { rows, cols, cells }`,
    );
  }
  const { rows, cols, cells } = input;
  checkSize(rows, cols);
  if (cells?.length !== rows * cols) {
    throw refusal("board", `a ${rows}×${cols} board has ${rows * cols} cells, found ${cells?.length}`);
  }
  const bytes = cells instanceof Uint8Array ? cells : copy(cells, new Uint8Array(rows * cols), 0, cols);
  return Board.fromCells(rows, cols, bytes);
}

function fromRows(rows: readonly ArrayLike<unknown>[]): Board {
  const cols = rows[0]?.length ?? 1;
  checkSize(rows.length, cols);
  const cells = new Uint8Array(rows.length * cols);
  for (const [index, row] of rows.entries()) {
    if (row?.length !== cols) {
      const found = row?.length === undefined ? shown(row) : `a row of ${row.length}`;
      throw refusal("board", `row ${index + 1}: found ${found}, expected an array of ${cols} cells`);
    }
    copy(row, cells, index * cols, cols);
  }
  return engine().Board.fromCells(rows.length, cols, cells);
}

function copy(values: ArrayLike<unknown>, cells: Uint8Array, start: number, cols: number): Uint8Array {
  for (let index = 0; index < values.length; index++) {
    const [value, at] = [values[index], start + index];
    if (value !== 0 && value !== 1 && value !== 2) {
      const where = `row ${Math.floor(at / cols) + 1}, column ${(at % cols) + 1}`;
      throw refusal("board", `${where}: found ${shown(value)}, expected the number 0, 1 or 2`);
    }
    cells[at] = value;
  }
  return cells;
}
