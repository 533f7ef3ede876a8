// A fenced block of a slide, read as posts read it, and checked before any figure is made from it.

import type { Token } from "markdown-it";
import { readFence, startsWithKeyword } from "../model/fence.js";
import { toBoard } from "../model/input.js";
import { type FigureOptions, readOptions } from "../model/options.js";
import { refusal } from "../wasm/errors.js";
import { MAX_CELLS, MAX_FIGURES } from "./limits.js";

export interface SlideFigure {
  /** Its place among all the figures of the file, from 0. */
  index: number;
  /** The line of the file where its block starts, from 1. */
  line: number;
  /** The block's text, which is shown if it has a problem. */
  text: string;
  id?: string;
  board?: string;
  /** The earlier figure whose board it shares. */
  source?: SlideFigure;
  options: FigureOptions;
  cells: number;
  /** Why it cannot be shown. */
  problem?: unknown;
}

const LANGUAGES = ["strokes", "stroke-board"];

/** A block's language may name it too, as in posts. Its options are then after that, or on its first line. */
export function figureText({ info, content }: Token): string | undefined {
  if (startsWithKeyword(content)) return content;
  const [language = "", ...options] = info.trim().split(" ");
  if (!LANGUAGES.includes(language)) return undefined;
  return options.length ? `stroke-board ${options.join(" ")}\n${content}` : content;
}

function cellsOf({ board, source, options }: SlideFigure): number {
  if (source) return source.cells;
  const [rows = 0, cols = 0] = String(options.random).split("x").map(Number);
  return options.random ? rows * cols : toBoard(board ?? "").grid().cells.length;
}

/** `earlier` holds the figures that come before it in the file. */
export function readFigure(text: string, line: number, earlier: SlideFigure[]): SlideFigure {
  if (earlier.length >= MAX_FIGURES)
    throw refusal("limit", "slides-too-many-figures", { limit: MAX_FIGURES });
  const figure: SlideFigure = { index: earlier.length, line, text, options: {}, cells: 0 };
  try {
    const { attributes, options } = readFence(text);
    const { id, board, src, "board-from": sourceId } = attributes;
    if (src !== undefined) throw refusal("option", "slides-no-src");
    const source = earlier.findLast((other) => sourceId && other.id === sourceId);
    if (sourceId !== undefined && !source) throw refusal("option", "slides-no-source", { id: sourceId });
    const checked = { ...figure, id, board, source, options: readOptions(options) };
    const cells = cellsOf(checked);
    const cellsBefore = earlier.reduce((sum, other) => sum + other.cells, 0);
    if (cellsBefore + cells > MAX_CELLS)
      throw refusal("limit", "slides-too-many-cells", { limit: MAX_CELLS });
    return { ...checked, cells };
  } catch (problem) {
    return { ...figure, problem };
  }
}
