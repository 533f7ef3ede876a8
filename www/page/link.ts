// The link format: `#size=2x2&board=12-21&method=triangles&step=7`. Stored links must open for ever.

import { type Grid, parseBoard } from "../index.js";
import { board } from "./parts.js";

export const MAX_LINK_SIDE = 128;

/** What an address asks for. With no `board` or `saved`, it asks for no board. */
export interface Link {
  board?: Grid;
  /** The key of a board kept in this browser. */
  saved?: string;
  tour?: number;
  method: string | null;
  step: number | "end";
}

export function fitsLink(): boolean {
  return Math.max(board.rows, board.cols) <= MAX_LINK_SIDE;
}

/** The fragment for the open board, or for its key. The size comes first, so that a cut shows. */
export function writeLink(saved?: string): string {
  const lesson = board.method ? `&method=${board.method}&step=${board.step}` : "";
  return `#size=${board.rows}x${board.cols}&${saved ? `saved=${saved}` : `board=${board.board}`}${lesson}`;
}

export function readLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.slice(1));
  const [size, text, saved, step] = ["size", "board", "saved", "step"].map((name) => fields.get(name));
  const link: Link = { method: fields.get("method") || null, step: step === "end" ? step : Number(step) };
  if (!/^(\d*|end)$/.test(step ?? "")) throw new Error("this link's step is not a whole number");
  if (fields.has("tour")) link.tour = Number(fields.get("tour"));
  if (saved) return { ...link, saved };

  const cutShort = new Error(
    "this link was cut short, so its board is not all there; ask for it again, or for the board's file",
  );
  if (fragment.length > 1 && "#size=".startsWith(fragment)) throw cutShort;
  if (typeof size === "string") {
    const [rows = 0, cols = 0] = size.split("x").map(Number);
    if (!text || text.length < rows * (cols + 1) - 1) throw cutShort;
  }
  if (typeof text !== "string") return link;
  const grid = parseBoard(text);
  if (size && size !== `${grid.rows}x${grid.cols}`) {
    throw new Error(`this link's board is ${grid.rows}×${grid.cols}, which is not the size that it gives`);
  }
  return { ...link, board: grid };
}
