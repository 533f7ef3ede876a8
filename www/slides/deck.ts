// Reads a slides file. A line of `---` starts a slide, and a `stroke-board` block is a figure.

import type { Token } from "markdown-it";
import { refusal } from "../wasm/errors.js";
import { figureText, readFigure, type SlideFigure } from "./figure.js";
import { checkBytes, MAX_SLIDES } from "./limits.js";
import { type FileState, tokensOf } from "./markdown.js";
import { type Part, partsOf, plainText } from "./parts.js";

const BREAK = /^---\s*$/;
/** What a site generator reads at the top of a post. */
const FRONT_MATTER = /^--- *\n[\w-]+:(?:.*\n)+?--- *(?=\n|$)/;
const STOP = /^\s*stop (\d+)(?:\.(\d+))?\s*$/;

/** How the links of the tour and the course name a slide: `#tour=6&tour-slide=2`. */
export interface Stop {
  number: number;
  slide: number;
}

export interface Slide {
  /** The line of the file where it starts, from 1. */
  line: number;
  /** The words of its first heading, if it has one. */
  title?: string;
  /** Set by a comment such as `<!-- stop 6.2 -->`. Otherwise it is the next slide of the stop before it. */
  stop: Stop;
  parts: Part[];
  figures: SlideFigure[];
}

export interface Deck {
  markdown: string;
  slides: Slide[];
  figures: SlideFigure[];
}

/** Blanks the front matter, so that the other lines keep their numbers. */
function withoutFrontMatter(text: string): string {
  return text.replace(FRONT_MATTER, (found) => found.replace(/.+/g, ""));
}

/** The lines, from 0, between the slides. `---` in a listing is code, but in a figure it means a missing end. */
function breaksIn(lines: string[], file: FileState): number[] {
  const listings = tokensOf(lines.join("\n"), file).filter(
    (token) => token.type === "fence" && figureText(token) === undefined,
  );
  const isBreak = lines.map((line) => BREAK.test(line));
  for (const { map } of listings) if (map) isBreak.fill(false, ...map);
  return isBreak.flatMap((breaks, line) => (breaks ? [line] : []));
}

function stopOf(tokens: Token[], before?: Stop): Stop {
  const comments = tokens.flatMap((token) => token.children ?? []).filter(({ type }) => type === "comment");
  const [, number, slide = 1] = comments.map(({ content }) => STOP.exec(content)).find(Boolean) ?? [];
  if (number) return { number: Number(number), slide: Number(slide) };
  return { number: before?.number ?? 1, slide: (before?.slide ?? 0) + 1 };
}

function titleOf(parts: Part[]): string | undefined {
  const heading = parts.find((part) => typeof part !== "string" && "tag" in part && /^h\d/.test(part.tag));
  return heading && plainText(heading);
}

/** Throws for a file that is past a limit. A bad figure only carries its problem. */
export function readDeck(markdown: string): Deck {
  // The first check is quick, and saves encoding a text that is far too long.
  checkBytes(markdown.length);
  checkBytes(new TextEncoder().encode(markdown).length);
  const lines = withoutFrontMatter(markdown.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n")).split("\n");
  const deck: Deck = { markdown, slides: [], figures: [] };
  // Reading the whole file first also finds its reference links, wherever they are defined.
  const file: FileState = { blocks: 0 };
  const breaks = breaksIn(lines, file);
  file.blocks = 0;

  let start = 0;
  for (const end of [...breaks, lines.length]) {
    addSlide(deck, tokensOf(lines.slice(start, end).join("\n"), file), start + 1);
    start = end + 1;
  }
  return deck;
}

function addSlide(deck: Deck, tokens: Token[], line: number): void {
  const figuresBefore = deck.figures.length;
  const parts = partsOf(tokens, (fence) => {
    const text = figureText(fence);
    if (text === undefined) return undefined;
    const figure = readFigure(text, line + (fence.map?.[0] ?? 0), deck.figures);
    deck.figures.push(figure);
    return figure;
  });
  if (!parts.length) return;
  if (deck.slides.length >= MAX_SLIDES) throw refusal("limit", "slides-too-many", { limit: MAX_SLIDES });
  const stop = stopOf(tokens, deck.slides.at(-1)?.stop);
  deck.slides.push({ line, title: titleOf(parts), stop, parts, figures: deck.figures.slice(figuresBefore) });
}

/** The index of the slide that a stop names, or of the nearest one that there is. */
export function indexOfStop({ slides }: Deck, { number, slide }: Stop): number {
  const exact = slides.findIndex(({ stop }) => stop.number === number && stop.slide === slide);
  const first = slides.findIndex(({ stop }) => stop.number === number);
  return exact >= 0 ? exact : Math.max(0, first);
}

/** The index of the slide that holds a line of the file. */
export function indexOfLine({ slides }: Deck, line: number): number {
  const index = slides.findLastIndex((slide) => slide.line <= line);
  return Math.max(0, index);
}
