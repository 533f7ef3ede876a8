// Makes boards of Markdown's fenced blocks. A framework may own a block, so the block is only hidden,
// and its board goes after it.

import { html } from "../element/dom.js";
import type { StrokeBoard } from "../element/stroke-board.js";
import { optionNames } from "../model/options.js";

/** How generators mark a block's language. */
const STROKES =
  ".language-strokes,.lang-strokes,pre.strokes,code.strokes,[lang=strokes],[data-lang=strokes],[data-language=strokes]";
/** What highlighters put round a block, with its ground, title and buttons. */
const FRAME =
  ".highlight,div[class^=highlight-],.highlighter-rouge,.codehilite,.code-toolbar,.expressive-code,.theme-code-block";
/** Line numbers, buttons, and the copies that reveal.js makes to step through lines. */
const NOT_CODE =
  ".gutter,.linenos,.lineno,.ln,.lnt,.line-number,.linenumber,[style*=user-select],button,code.fragment";
/** Where blocks are left alone. The last is Docusaurus before it hydrates, which fails on finding a board. */
const LEFT_ALONE = "stroke-board,.gutter,.linenos,[contenteditable],[data-has-hydrated=false]";

/** The word that makes a block a board, unless it is the selector of a CSS rule. */
const KEYWORD = /^\s*stroke-board(?![^\s,;:]|.*\{\s|[^{]*\{\s*[\w-]+:)/i;
/** A name, then perhaps a value. One with no quotes runs on over more marks: `mark=region:2 cell:0,1`. */
const OPTION =
  /([^\s,;:=]+)(?:\s*[:=]\s*(?:["'\u201c](.*?)["'\u201d]|([^\s,;]*(?:[\s,;]+(?:\w+:)?\d[^\s,;]*)*)))?/g;

/** A block keeps its own board, so that it outlives a move, and a second copy of this script finds it. */
type Block = HTMLPreElement & { fence?: { text: string; board: StrokeBoard } };

const blocks = new Set<Block>();

/** With a NUL after each line that is an element. Unlike `innerText`, it also reads what is hidden. */
function renderedText(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (node.matches(NOT_CODE)) return "";
  if (node.matches("br")) return "\n";
  const text = [...node.childNodes].map(renderedText).join("");
  return /^(block|flex|grid|list)|row$/.test(getComputedStyle(node).display) ? `${text}\0` : text;
}

/**
 * A block marked `strokes` may begin with options, its board or a title. A line with brackets, a label
 * and a capitalised line that starts like no option are left to the reader.
 */
function holdsOptions(line: string): boolean {
  const start = line.toLowerCase().slice(0, 4);
  if (/[[{]|[:=(]$/.test(line)) return false;
  return /^(id\b|[a-z]{3})/.test(line) || optionNames().some((name) => name.slice(0, 4) === start);
}

function boardOf(text: string): StrokeBoard {
  // The text shows beside the message if the board is refused.
  const board = html("stroke-board", {}, html("pre", {}, text));
  const [first = ""] = text.match(/^.*\S.*/m) ?? [];
  const line = KEYWORD.test(text) || holdsOptions(first.trim()) ? first : "";
  const [rows, options] = [text.replace(line, ""), {} as Record<string, string>];
  for (const [, name = "", quoted, value = quoted ?? ""] of line.replace(KEYWORD, "").matchAll(OPTION)) {
    if (/^(id|src|board)$/i.test(name)) {
      board.setAttribute(name, value);
    } else {
      options[name] = `${options[name] ?? ""} ${value}`;
      board.options = { ...board.options, [name]: options[name] };
    }
  }
  // One by one, the good options took effect. All at once, a bad one leaves its message.
  board.options = options;
  if (rows.trim() || !board.matches("[src],[board]")) board.setAttribute("board", rows);
  return board;
}

/** Gives a block the board that its text asks for, if any. The same text keeps the reader's edits. */
function read(block: Block): void {
  if (!block.isConnected || block.closest(LEFT_ALONE)) return;
  const isMarked = block.closest(STROKES) || block.querySelector(STROKES);
  const mayBeBoard = isMarked || /stroke-board/i.test(block.textContent);
  const lines = mayBeBoard ? [...block.childNodes].map(renderedText).join("") : "";
  const text = lines.replace(/\n?\0+\n?/g, "\n").replace(/\n$/, "");
  if (block.fence?.text !== text) {
    block.fence?.board.remove();
    block.fence = (isMarked && text) || KEYWORD.test(text) ? { text, board: boardOf(text) } : undefined;
  }
  if (block.fence) blocks.add(block);
}

/** The block, or the outermost frame round it that holds no other block or paragraph but its gutter. */
function frameOf(block: Block): HTMLElement {
  const isOwn = (other: Block) => other === block || !(other.fence || /[^\d\s]/.test(other.textContent));
  let frame: HTMLElement = block;
  for (let up = block.parentElement; up; up = up.parentElement) {
    if (up.matches(FRAME) && [...up.querySelectorAll<Block>("pre,p")].every(isOwn)) frame = up;
  }
  return frame;
}

/** Keeps a block's board after it, wherever it goes. */
function place(block: Block): void {
  const frame = frameOf(block);
  const [board, next] = [block.fence?.board, frame.nextElementSibling];
  if (!board || !block.isConnected) {
    blocks.delete(block);
    board?.remove();
    frame.style.display = block.style.display = "";
    return;
  }
  if (next !== board) {
    // Markup that was saved and put back, as by reveal.js, holds a copy of the board.
    if (frame.style.display === "none" && next?.matches("stroke-board")) next.remove();
    frame.after(board);
  }
  frame.style.display = "none";
}

function readAllIn(node: Node): void {
  for (const block of (node as Element).querySelectorAll?.("pre") ?? []) read(block);
}

/** Brings blocks to life, now and whenever they arrive or change. Only what has changed is read. */
export function followFences(): void {
  new MutationObserver((changes) => {
    const changed = new Set<Block | null | undefined>();
    for (const { target, addedNodes, attributeName } of changes) {
      for (const node of attributeName ? [target] : addedNodes) readAllIn(node);
      for (const node of [target, ...addedNodes]) {
        changed.add((node instanceof Element ? node : node.parentElement)?.closest("pre"));
      }
    }
    for (const block of changed) if (block) read(block);
    blocks.forEach(place);
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["data-has-hydrated"],
  });
  readAllIn(document);
  blocks.forEach(place);
}
