// Reads the text of a fenced block. Its first line may hold options, and the rest is the board.

import { optionNames, type WrittenOption } from "./options.js";

/** The word that makes a block a board, unless it is the selector of a CSS rule. */
const KEYWORD = /^\s*stroke-board(?![^\s,;:]|.*\{\s|[^{]*\{\s*[\w-]+:)/i;
/** A name, then perhaps a value. A value with no quotes may hold several marks: `mark=region:2 cell:0,1`. */
const OPTION =
  /([^\s,;:=]+)(?:\s*[:=]\s*(?:["'\u201c](.*?)["'\u201d]|([^\s,;]*(?:[\s,;]+(?:\w+:)?\d[^\s,;]*)*)))?/g;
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

/** The first line may also be a row of the board, or a title. A title has brackets, a colon or a capital. */
function holdsOptions(line: string): boolean {
  if (/[[{]|[:=(]$/.test(line)) return false;
  const start = line.toLowerCase().slice(0, 4);
  return /^(id\b|[a-z]{3})/.test(line) || optionNames().some((name) => name.slice(0, 4) === start);
}

export function readFence(text: string): Fence {
  const [firstLine = ""] = text.match(/^.*\S.*/m) ?? [];
  const optionLine = startsWithKeyword(text) || holdsOptions(firstLine.trim()) ? firstLine : "";
  const attributes: Record<string, string> = {};
  const options = new Map<string, string>();
  for (const [, name = "", quoted, plain] of optionLine.replace(KEYWORD, "").matchAll(OPTION)) {
    const value = quoted ?? plain ?? "";
    if (ATTRIBUTES.includes(name.toLowerCase())) attributes[name.toLowerCase()] = value;
    else options.set(name, `${options.get(name) ?? ""} ${value}`.trim());
  }
  const rows = text.replace(optionLine, "");
  const hasOtherBoard =
    options.has("random") || ["src", "board", "board-from"].some((name) => name in attributes);
  if (rows.trim() || !hasOtherBoard) attributes.board = rows;
  return { attributes, options: [...options] };
}
