// Makes boards of Markdown's fenced blocks. A framework may own a block, so the block is only hidden,
// and its board goes after it.

import type { StrokeBoard } from "../element/stroke-board.js";
import { readFence, startsWithKeyword } from "../model/fence.js";
import { writeOptions } from "../model/options.js";

/** How generators mark a block whose language is one of these two. */
const STROKES = ["strokes", "stroke-board"]
  .flatMap((name) => [
    `.language-${name},.lang-${name},pre.${name},code.${name}`,
    `[lang=${name}],[data-lang=${name}],[data-language=${name}]`,
  ])
  .join();
/** What highlighters put round a block, with its ground, title and buttons. */
const FRAME =
  ".highlight,div[class^=highlight-],div[class^=language-],.highlighter-rouge,.codehilite,.code-toolbar,.expressive-code,.theme-code-block";
/** Line numbers, buttons, and the copies that reveal.js makes to step through lines. */
const NOT_CODE =
  ".gutter,.linenos,.lineno,.ln,.lnt,.line-number,.linenumber,[style*=user-select],button,code.fragment";
/** Where blocks are left alone. The last is Docusaurus before it hydrates, which fails on finding a board. */
const LEFT_ALONE = "stroke-board,.gutter,.linenos,[contenteditable],[data-has-hydrated=false]";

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

function boardOf(text: string): StrokeBoard {
  const { attributes, options } = readFence(text);
  // A tag from a template's document starts like one that the author wrote: in the page, and in its turn.
  const board = document.createElement("template").content.ownerDocument.createElement("stroke-board");
  // The text shows beside the message if the board is refused.
  board.appendChild(document.createElement("pre")).textContent = text;
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  for (const [name, value] of options) {
    try {
      for (const attribute of writeOptions({ [name]: value })) board.setAttribute(...attribute);
    } catch {
      // The figure refuses it again, and shows why. The good options still take effect.
      board.options ??= { [name]: value };
    }
  }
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
    block.fence = (isMarked && text) || startsWithKeyword(text) ? { text, board: boardOf(text) } : undefined;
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
