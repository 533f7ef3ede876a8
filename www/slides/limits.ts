// Slides come from strangers, so their size has limits. docs/slides.md states them.

import { refusal } from "../wasm/errors.js";

/** The Markdown, as UTF-8. A link is unpacked no further than this. */
export const MAX_BYTES = 200_000;
export const MAX_SLIDES = 200;
export const MAX_FIGURES = 200;
/** In all the figures together. `random` and `board-from` ask for many cells in a few letters. */
export const MAX_CELLS = 1_000_000;
/** Paragraphs, list items and table cells. Markdown fills out short table rows, so little text can make many. */
export const MAX_BLOCKS = 10_000;

export function checkBytes(bytes: number): void {
  if (bytes > MAX_BYTES) throw refusal("limit", "slides-too-long", { limit: MAX_BYTES });
}
