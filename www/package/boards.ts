// The package's calls about boards.

import {
  checkKeys,
  checkOneOf,
  checkSize,
  checkText,
  checkWhole,
  shown,
  sizeAndOptions,
  toBoard,
} from "../model/input.js";
import { optionTexts } from "../model/options.js";
import type { BoardInput, Grid, PictureOptions, Reading, Solution } from "../model/types.js";
import { engine } from "../wasm/engine.js";
import { refusal } from "../wasm/errors.js";

/** How many regions the strokes cut the board into. */
export function countRegions(board: BoardInput): number {
  return toBoard(board).count();
}

/** The count, the region of every triangle, and each region's area. */
export function solve(board: BoardInput): Solution {
  return toBoard(board).solve();
}

/** Reads one board as people write it. It is an error if the text holds several. */
export function parseBoard(text: BoardInput): Grid {
  return toBoard(text).grid();
}

/** Reads every board in a text. */
export function parseBoards(text: string): Reading[] {
  checkText("text", text);
  return engine().readAll(text);
}

/** Writes a board in digit notation, as a picture with dots for blanks, or as a list of strings. */
export function formatBoard(
  board: BoardInput,
  form: "notation" | "picture" | "literal" = "notation",
): string {
  checkOneOf("form", form, ["notation", "picture", "literal"]);
  return toBoard(board)[form]();
}

/** A board whose cells are blank with chance `blanks`. One seed always gives one board. */
export function randomBoard(
  rows: number,
  cols: number,
  options: { blanks?: number; seed?: number } = {},
): Grid {
  const { blanks = 1 / 3, seed = Math.floor(Math.random() * 2 ** 32) } = options;
  checkKeys(options, ["blanks", "seed"]);
  checkSize(rows, cols);
  checkWhole("seed", seed, 0, 2 ** 32 - 1);
  if (!(blanks >= 0 && blanks <= 1)) {
    throw refusal("option", "input-not-chance", { name: "blanks", found: shown(blanks) });
  }
  return engine().Board.random(rows, cols, blanks, seed).grid();
}

/** A picture of a board of up to 500×500, with a figure's options. */
export function toSvg(board: BoardInput, options: PictureOptions = {}): string {
  const [size, figure] = sizeAndOptions(options);
  return toBoard(board).svg(optionTexts(figure), size);
}
