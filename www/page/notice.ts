// The one place where the page says what it did, or why it could not.

import { errorSentence } from "../wasm/errors.js";
import { board, byId, cellCount } from "./elements.js";

const NOTICE_MILLISECONDS = 6000;

let fading: number | undefined;

/** Shows a notice for a while. A problem stays until it is dismissed or replaced. */
export function tell(text: string, kind: "news" | "problem" = "news"): void {
  byId("notice").className = text && kind;
  byId("notice-text").textContent = text;
  byId("notice-close").hidden = kind === "news";
  clearTimeout(fading);
  if (text && kind === "news") fading = setTimeout(() => tell(""), NOTICE_MILLISECONDS);
}

byId("notice-close").addEventListener("click", () => tell(""));

/** Does work of some size, showing that the page is busy if need be, and any error that it throws. */
export async function attempt(size: number, work: () => unknown): Promise<void> {
  tell("");
  try {
    await board.whileBusy(work, size);
  } catch (error) {
    tell(errorSentence(error), "problem");
  }
}

/** `work` is taken to go by the size of the open board. */
export function onClick(id: string, work: () => unknown): void {
  byId(id).addEventListener("click", () => attempt(cellCount(), work));
}
