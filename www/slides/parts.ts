// Turns Markdown's flat tokens into a tree of parts. A part holds text and never HTML, and it loads nothing.

import type { Token } from "markdown-it";
import type { SlideFigure } from "./figure.js";

export type Part =
  | string
  /** `tag` is one that Markdown itself makes, such as `p`, `em` or `td`. */
  | { kind: "element"; tag: string; children: Part[]; start?: number; align?: string }
  | { kind: "link"; address: string; children: Part[] }
  | { kind: "mark"; figure: string; marks: string; children: Part[] }
  | { kind: "tip"; title: string; children: Part[] }
  | { kind: "answer"; children: Part[] }
  | { kind: "listing"; code: string }
  | { kind: "count" }
  | { kind: "figure"; figure: SlideFigure };

/** Gives the figure that a fenced block holds, if it holds one. */
type FigureReader = (fence: Token) => SlideFigure | undefined;

/** How a quotation becomes a tip or an answer: `> [!TIP] Its title`. */
const CALLOUT = /^\[!(tip|answer)\]\s*(.*)/i;

export function childrenOf(part: Part): Part[] {
  return typeof part !== "string" && "children" in part ? part.children : [];
}

export function plainText(part: Part): string {
  if (typeof part === "string") return part;
  return part.kind === "count" ? "…" : childrenOf(part).map(plainText).join("");
}

function quotation(children: Part[]): Part {
  const words = childrenOf(children[0] ?? "");
  const [, kind, rest = ""] = CALLOUT.exec(typeof words[0] === "string" ? words[0] : "") ?? [];
  if (!kind) return { kind: "element", tag: "blockquote", children };
  words[0] = rest;
  if (kind.toLowerCase() === "answer") return { kind: "answer", children };
  const firstLine = words.splice(0, words.includes("\n") ? words.indexOf("\n") : words.length);
  return { kind: "tip", title: firstLine.map(plainText).join(""), children };
}

/** The part that an opening token makes of all that lies before its closing token. */
function branch(token: Token, children: Part[]): Part[] {
  // The paragraphs of a tight list.
  if (token.hidden) return children;
  switch (token.type) {
    case "link_open":
      return [{ kind: "link", address: String(token.attrGet("href")), children }];
    case "mark_open":
      return [{ kind: "mark", ...(token.meta as { figure: string; marks: string }), children }];
    case "blockquote_open":
      return [quotation(children)];
    case "paragraph_open":
      // A comment leaves an empty paragraph.
      if (children.every((child) => typeof child === "string" && !child.trim())) return [];
  }
  const start = token.attrGet("start");
  const align = String(token.attrGet("style")).split(":")[1];
  return [{ kind: "element", tag: token.tag, children, start: start ? Number(start) : undefined, align }];
}

function leaf(token: Token, readFigure: FigureReader): Part[] {
  switch (token.type) {
    case "inline":
      return partsOf(token.children ?? [], readFigure);
    case "fence":
    case "code_block": {
      const figure = readFigure(token);
      return [figure ? { kind: "figure", figure } : { kind: "listing", code: token.content }];
    }
    case "image": {
      // Showing it would tell its server who reads the slides, so it becomes a link.
      const address = String(token.attrGet("src"));
      return [{ kind: "link", address, children: [token.content || address] }];
    }
    case "code_inline":
      return [{ kind: "element", tag: "code", children: [token.content] }];
    case "hardbreak":
    case "hr":
      return [{ kind: "element", tag: token.tag, children: [] }];
    case "softbreak":
      return ["\n"];
    case "count":
      return [{ kind: "count" }];
    case "comment":
      return [];
    default:
      return token.content ? [token.content] : [];
  }
}

/** Emphasis can be nested without end, which would overflow the stack of whatever walks the tree. */
const MAX_DEPTH = 20;

export function partsOf(tokens: Token[], readFigure: FigureReader): Part[] {
  const open: { token: Token; siblings: Part[] }[] = [];
  let parts: Part[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) {
      open.push({ token, siblings: parts });
      if (open.length <= MAX_DEPTH) parts = [];
      continue;
    }
    const opening = token.nesting === -1 ? open.pop() : undefined;
    if (opening && open.length >= MAX_DEPTH) continue;
    const made = opening ? branch(opening.token, parts) : leaf(token, readFigure);
    parts = opening?.siblings ?? parts;
    for (const part of made) parts.push(part);
  }
  return parts;
}

export function isOfKind(part: Part, kind: Exclude<Part, string>["kind"]): boolean {
  return typeof part !== "string" && part.kind === kind;
}
