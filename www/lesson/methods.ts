// The methods by name, with their words.

import { english, type Translate } from "../language/messages.js";
import type { FigureState } from "../model/figure.js";
import { checkText } from "../model/input.js";
import type { Method } from "../model/types.js";
import { engine } from "../wasm/engine.js";

type MethodRow = Omit<Method, "title" | "summary">;

/** By method, the ids of its title and its summary. Those that are left out use `FILL_WORDS`. */
const WORDS: Record<string, [title: string, summary: string]> = {
  triangles: ["method-triangles", "method-triangles-summary"],
  "triangles-four-way": ["method-four-way", "method-four-way-summary"],
  "triangles-look-back": ["method-look-back", "method-look-back-summary"],
  "triangles-by-rank": ["method-by-rank", "method-by-rank-summary"],
  corners: ["method-corners", "method-corners-summary"],
  "pixels-3-depth-first": ["method-depth-first", "method-depth-first-summary"],
  cells: ["method-cells", "method-cells-summary"],
  "pixels-1": ["method-pixels", "method-pixels-1-summary"],
  "pixels-2": ["method-pixels", "method-pixels-2-summary"],
  "pixels-3-diagonal": ["method-diagonal", "method-diagonal-summary"],
  "stroke-1-backwards": ["method-backwards", "method-backwards-summary"],
  "strokes-swapped": ["method-swapped", "method-swapped-summary"],
  "right-meets-right": ["method-right-meets-right", "method-right-meets-right-summary"],
  "backslash-ignored": ["method-backslash", "method-backslash-summary"],
  "blank-half-joined": ["method-half-joined", "method-half-joined-summary"],
  "right-wraps": ["method-wraps", "method-wraps-summary"],
  "distinct-parents": ["method-parents", "method-parents-summary"],
  "corners-from-zero": ["method-from-zero", "method-from-zero-summary"],
  "corners-frame-only": ["method-frame-only", "method-frame-only-summary"],
};
const FILL_WORDS: [string, string] = ["method-pixels", "method-pixels-summary"];

/** A method with its title and summary in one language. */
export function described(row: MethodRow, t: Translate = english): Method {
  const [title, summary] = WORDS[row.name] ?? FILL_WORDS;
  const values = { scale: "scale" in row.pieces ? row.pieces.scale : 1 };
  return { ...row, title: t(title, values), summary: t(summary, values) };
}

/** Throws an error that lists the known names. */
export function methodNamed(name: string, t: Translate = english): Method {
  checkText("method", name, "option");
  return described(engine().method(name), t);
}

export function methodTitle(name: string, t: Translate): string {
  return methodNamed(name, t).title;
}

/** Rows never change, and one render asks for a row many times. Fetching one from wasm is slow. */
const rows = new Map<string, MethodRow>();

/** A figure's method, as its switches have it. The figure must have a method. */
export function methodOf({ options }: FigureState, t: Translate = english): Method {
  const name = options.method ?? "";
  const own: MethodRow = rows.get(name) ?? engine().method(name);
  rows.set(name, own);
  return {
    ...described(own, t),
    bySize: options.bySize ? options.bySize === "on" : own.bySize,
    compression: options.compression ? options.compression === "on" : own.compression,
  };
}
