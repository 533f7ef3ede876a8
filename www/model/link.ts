// The link format: `#size=2x2&board=12-21&method=triangles&step=7&hide-count`. Rust parses it.

import { engine } from "../wasm/engine.js";
import { isStrokeError, refusal, type StrokeError } from "../wasm/errors.js";
import { type FigureOptions, readOptions, writeOptions } from "./options.js";
import type { Grid } from "./types.js";

export const MAX_LINK_SIDE = 128;

/** What an address asks for. */
export interface Link {
  board?: Grid;
  options: FigureOptions;
  /** The keys that are neither the board's nor options, of those that were asked for. */
  others: Record<string, string>;
  /** An error for each key that was left out, because it is unknown or has a bad value. */
  problems: StrokeError[];
}

interface Size {
  rows: number;
  cols: number;
}

export function fitsLink({ rows, cols }: Size): boolean {
  return Math.max(rows, cols) <= MAX_LINK_SIDE;
}

/** `source` is `{ board }` in digit notation, or keys that stand for it. The size is first, so that a cut shows. */
export function writeLink(
  { rows, cols }: Size,
  source: Record<string, string>,
  options: FigureOptions,
): string {
  const keys = [...Object.entries(source), ...writeOptions(options)];
  const fields = keys.map(([name, text]) => (text ? `${name}=${text.replaceAll(" ", "+")}` : name));
  // A random board has no source, since its options make it.
  const size = Object.keys(source).length ? [`size=${rows}x${cols}`] : [];
  return `#${[...size, ...fields].join("&")}`;
}

/** Throws if the link's board is not all there. One with `saved` among its other keys needs none. */
export function readLink(fragment: string, otherKeys: string[] = []): Link {
  const fields = fragment.slice(1);
  const link: Link = { options: {}, others: {}, problems: [] };
  for (const [name, text] of engine().linkFields(fields)) {
    try {
      if (otherKeys.includes(name)) link.others[name] = text;
      else if (name !== "size" && name !== "board") Object.assign(link.options, readOptions([[name, text]]));
    } catch (error) {
      if (!isStrokeError(error)) throw error;
      link.problems.push(refusal(error.kind, "link-part-left-out", { reason: error.reason }));
    }
  }
  const board = link.others.saved ? undefined : engine().Board.fromLink(fields)?.grid();
  return board ? { ...link, board } : link;
}
