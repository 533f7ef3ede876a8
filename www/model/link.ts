// The link format: `#size=2x2&board=12-21&method=triangles&step=7&hide-count`. Stored links must open for ever.

import { errorSentence, refusal } from "../wasm/errors.js";
import { toBoard } from "./input.js";
import { type FigureOptions, readOptions, writeOptions } from "./options.js";
import type { Grid } from "./types.js";

export const MAX_LINK_SIDE = 128;

/** What an address asks for. */
export interface Link {
  board?: Grid;
  options: FigureOptions;
  /** The keys that are neither the board's nor options, of those that were asked for. */
  others: Record<string, string>;
  /** A sentence for each key that was left out, because it is unknown or has a bad value. */
  problems: string[];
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
  // Prose leaves its full stop or bracket on a link. Only a board in another notation can end so.
  const bare = fragment.slice(1).replace(/((?:^|&)[\w=:,+-]*?)(?:[.,;:!?')\]}>"*_]|%22|%3E)+$/i, "$1");
  const link: Link = { options: {}, others: {}, problems: [] };
  const fields = new URLSearchParams(bare);
  for (const [name, text] of fields) {
    try {
      if (otherKeys.includes(name)) link.others[name] = text;
      else if (name !== "size" && name !== "board") Object.assign(link.options, readOptions([[name, text]]));
    } catch (error) {
      link.problems.push(
        `Part of this link was left out, and it may have been cut short. ${errorSentence(error)}`,
      );
    }
  }
  if (link.others.saved) return link;

  const [size, text] = [fields.get("size"), fields.get("board")];
  const [rows = 0, cols = 0] = size?.split("x").map(Number) ?? [];
  if (size === null ? bare && "size".startsWith(bare) : !text || text.length < rows * (cols + 1) - 1) {
    const advice = "ask for it again, or for the board's file";
    throw refusal("board", `this link was cut short, so its board is not all there; ${advice}`);
  }
  if (text === null) return link;
  const board = toBoard(text).grid();
  if (size && size !== `${board.rows}x${board.cols}`) {
    throw refusal(
      "board",
      `this link's board is ${board.rows}×${board.cols}, which is not the size that it gives`,
    );
  }
  return { ...link, board };
}
