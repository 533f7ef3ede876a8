// The page's own elements, and the few ways in which every tool acts on them.

import type { StrokeBoard } from "../element/index.js";
import { complaint } from "../words/phrases.js";

/** Work on this many cells or characters takes long enough to notice. */
const HEAVY = 500_000;
const NOTICE_MILLISECONDS = 6000;

export function part<Type extends HTMLElement = HTMLInputElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export const board = part<StrokeBoard>("board");

export function cellCount(): number {
  return board.rows * board.cols;
}

let fading: number | undefined;

/** Shows a notice for a while. A problem stays until it is dismissed or replaced. */
export function tell(text: string, kind: "news" | "problem" = "news"): void {
  part("notice").className = text && kind;
  part("notice-text").textContent = text;
  part("notice-close").hidden = kind === "news";
  clearTimeout(fading);
  if (text && kind === "news") fading = setTimeout(() => tell(""), NOTICE_MILLISECONDS);
}

part("notice-close").addEventListener("click", () => tell(""));

/** Does work of some size, showing that the page is busy if need be, and any error that it throws. */
export async function attempt(size: number, work: () => unknown): Promise<void> {
  if (part("notice").className === "problem") tell("");
  try {
    await (size >= HEAVY ? board.whileBusy(work) : work());
  } catch (error) {
    tell(complaint(error), "problem");
  }
}

/** `work` is taken to go by the size of the open board. */
export function onClick(id: string, work: () => unknown): void {
  part(id).addEventListener("click", () => attempt(cellCount(), work));
}

/** Calls `follow` now, and whenever the board, its lesson or the way it is shown changes. */
export function onBoardChange(follow: () => void): void {
  for (const type of ["change", "step", "opened"]) board.addEventListener(type, follow);
  new MutationObserver(follow).observe(board, { attributeFilter: ["method", "numbers", "hide-count"] });
  follow();
}
