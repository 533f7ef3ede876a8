// Small pieces of English.

import type { CellName } from "../model/types.js";

export const CELL_SIGNS: Record<CellName, string> = { blank: "blank", rising: "/", falling: "\\" };

export function numeral(number: number): string {
  return number.toLocaleString("en");
}

/** "1 region", "5 regions". */
export function counted(number: number, noun: string): string {
  return `${numeral(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** People count rows and columns from 1. */
export function place({ row, col }: { row: number; col: number }): string {
  return `row ${row + 1}, column ${col + 1}`;
}

/** Code counts them from 0: "(0, 1)". */
export function pair({ row, col }: { row: number; col: number }): string {
  return `(${row}, ${col})`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
