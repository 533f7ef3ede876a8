// The shapes of what the package takes and gives. Rows and columns count from 0.

import type { Step as BareStep, Method as MethodRow } from "../generated/core.js";
import type { FigureOptions } from "./options.js";

/** A board as numbers: 0 is blank, 1 is `/` and 2 is `\`, row by row. */
export interface Grid {
  rows: number;
  cols: number;
  cells: Uint8Array;
}

/** Text in any form that `parseBoard` reads, rows of slashes, rows of 0, 1 and 2, or a grid. */
export type BoardInput =
  | string
  | readonly string[]
  | readonly ArrayLike<number>[]
  | { rows: number; cols: number; cells: ArrayLike<number> };

/** A board found in a text, and how it was written. */
export interface Reading extends Grid {
  form: "notation" | "digits" | "picture" | "strings" | "characters" | "numbers";
  /** The first and last line on which it was found, from 1, unless the text is wholly boards. */
  lines?: [first: number, last: number];
  /** The other keys or attributes of the link, tag or fenced block that held it. They are not checked. */
  options?: [name: string, text: string][];
}

export interface Solution {
  rows: number;
  cols: number;
  count: number;
  /** The region of triangle `t` (top, right, bottom, left) is at `4 * (row * cols + col) + t`. */
  labels: Uint32Array;
  /** By region, in cells. */
  areas: Float64Array;
  /** By region: 1 if it does not touch the rim. */
  enclosed: Uint8Array;
}

export interface PictureOptions extends FigureOptions {
  /** Pixels along the longer side. */
  size?: number;
}

export type { Cell as CellName, Rule, Side } from "../generated/core.js";

export interface Method extends MethodRow {
  title: string;
  summary: string;
}
/** Union-find joins pieces `a` and `b`, by `rules[rule].joins[join]` at one cell. */
export type Join = Extract<BareStep, { kind: "join" }>;
/** A flood fill that started at one pixel spreads for the `wave`th time, to `pixels` more. */
export type Fill = Extract<BareStep, { kind: "fill" }>;
export type Step = BareStep & { caption: string };
