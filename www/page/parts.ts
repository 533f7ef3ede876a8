// The page's own elements, above all its board.

import type { StrokeBoard } from "../element/index.js";
import type { BoardInput } from "../index.js";

export function part<Type extends HTMLElement = HTMLInputElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export const board = part<StrokeBoard>("board");

export function cellCount(): number {
  return board.rows * board.cols;
}

/** Fires `opened`, since the first board, or the same one again, fires no `change`. */
export function openBoard(input: BoardInput): void {
  board.board = input;
  board.dispatchEvent(new Event("opened"));
}

/** Calls `follow` now, and whenever the board, its lesson or the way it is shown changes. */
export function onBoardChange(follow: () => void): void {
  for (const type of ["change", "step", "opened"]) board.addEventListener(type, follow);
  new MutationObserver(follow).observe(board, { attributeFilter: ["method", "numbers", "hide-count"] });
  follow();
}
