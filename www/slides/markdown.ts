// The Markdown of slides. HTML is off, so a tag stays text. Three rules add what slides need besides.

import markdownIt, { type StateBlock, type StateInline, type Token } from "markdown-it";
import { refusal } from "../wasm/errors.js";
import { MAX_BLOCKS } from "./limits.js";

/** Any other address, such as `javascript:`, makes no link and stays text. */
const SAFE_ADDRESS = /^(https?:|mailto:|#)/i;
const COUNT = /\{count\}/y;
// The lengths have bounds, so that a text of nothing but opening tags is still read quickly.
const COMMENT = /<!--(.{0,1000}?)-->/sy;
const MARKED_WORDS = /(<(button|span)\s[^<>]{0,300}>)([^<]{1,300})<\/\2>/y;

/** What is shared by all the slides of a file. markdown-it adds the definitions of reference links. */
export type FileState = { blocks: number };

function matchHere(pattern: RegExp, state: StateInline): RegExpExecArray | null {
  pattern.lastIndex = state.pos;
  const match = pattern.exec(state.src);
  return pattern.lastIndex <= state.posMax ? match : null;
}

/** A rule that makes one token, whose content is the pattern's first group. */
function tokenRule(type: string, pattern: RegExp) {
  return (state: StateInline, isSilent: boolean): boolean => {
    const match = matchHere(pattern, state);
    if (!match) return false;
    if (!isSilent) state.push(type, "", 0).content = match[1] ?? "";
    state.pos += match[0].length;
    return true;
  };
}

function attributeOf(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(tag)?.[2];
}

/** Reads marked words as a post writes them: `<button data-figure="ID" data-mark="region:2">words</button>`. */
function markedWords(state: StateInline, isSilent: boolean): boolean {
  const [whole = "", tag = "", , words = ""] = matchHere(MARKED_WORDS, state) ?? [];
  const figure = attributeOf(tag, "data-figure");
  const marks = attributeOf(tag, "data-mark");
  if (!figure || !marks) return false;
  const end = state.pos + whole.length;
  if (!isSilent) {
    const { posMax } = state;
    state.push("mark_open", "", 1).meta = { figure, marks };
    state.pos += tag.length;
    state.posMax = state.pos + words.length;
    state.md.inline.tokenize(state);
    state.posMax = posMax;
    state.push("mark_close", "", -1);
  }
  state.pos = end;
  return true;
}

/** A block is up to three tokens: its start, its text and its end. */
const blocksIn = (tokens: Token[]) => tokens.length / 3;

function checkBlocks(blocks: number): void {
  if (blocks > MAX_BLOCKS) throw refusal("limit", "slides-too-many-blocks", { limit: MAX_BLOCKS });
}

const markdown = markdownIt();
markdown.validateLink = (address) => SAFE_ADDRESS.test(address);
markdown.inline.ruler.push("count", tokenRule("count", COUNT));
markdown.inline.ruler.push("comment", tokenRule("comment", COMMENT));
markdown.inline.ruler.push("marked_words", markedWords);
// This runs before each block, so it stops the parser before the memory is spent.
markdown.block.ruler.before("table", "limit", (state: StateBlock) => {
  checkBlocks(blocksIn(state.tokens));
  return false;
});

export function tokensOf(text: string, file: FileState): Token[] {
  const tokens = markdown.parse(text, file);
  file.blocks += blocksIn(tokens);
  checkBlocks(file.blocks);
  return tokens;
}
