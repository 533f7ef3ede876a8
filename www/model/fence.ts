// Reads the text of a fenced block. Its first line may hold options, and the rest is the board.

import { engine } from "../wasm/engine.js";
import type { WrittenOption } from "./options.js";

/** The word that makes a block a board, unless it is the selector of a CSS rule. */
const KEYWORD = /^\s*stroke-board(?![^\s,;:]|.*\{\s|[^{]*\{\s*[\w-]+:)/i;
const ATTRIBUTES = ["id", "src", "board", "board-from"];

export interface Fence {
  /** What belongs to the tag and is not an option: `id`, `src`, `board` and `board-from`. */
  attributes: Record<string, string>;
  /** The options as they were written. They have not been checked. */
  options: WrittenOption[];
}

export function startsWithKeyword(text: string): boolean {
  return KEYWORD.test(text);
}

export function readFence(text: string): Fence {
  const fields = engine().fenceFields(text);
  return {
    attributes: Object.fromEntries(fields.filter(([name]) => ATTRIBUTES.includes(name))),
    options: fields.filter(([name]) => !ATTRIBUTES.includes(name)),
  };
}
