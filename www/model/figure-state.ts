// What a figure shows, and what changed between one state and the next.

import type { Snapshot } from "../wasm/engine.js";
import { type FigureOptions, optionValues, type WrittenOption } from "./options.js";

/** A point as x and y. On the stage it is in CSS pixels, and on the board it is in cells. */
export type Point = [x: number, y: number];

/** One cell that is set to 0, 1 or 2. */
export type Edit = [row: number, col: number, digit: number];

export interface FigureState extends Omit<Snapshot, "options" | "opened" | "changed" | "edits"> {
  /** The options that are not at their defaults. */
  options: FigureOptions;
  /** The same options, as attributes and links write them. */
  writtenOptions: WrittenOption[];
}

/** How a task was answered. `tries` counts this one too. */
export interface Answer {
  task: NonNullable<FigureOptions["task"]>;
  correct: boolean;
  tries: number;
}

/** What a task adds to the picture. `Progress` in src/figure/task.rs explains each part. */
export interface Progress {
  isFinished?: boolean;
  shownRegions?: number;
  components?: number[];
  outlined?: number[];
  hintedCell?: number;
}

/** What an action changed. After pointing or zooming, none of these is set. */
export interface Change {
  before: FigureState;
  /** A whole board was put in. It may be the first one, or the same one again. */
  opened: boolean;
  /** That board came from outside. Otherwise it was made from the open one, as by a resize or an undo. */
  loaded: boolean;
  /** The cells are not what they were. Getting the first board does not count. */
  boardChanged: boolean;
  /** The cells that were set one by one. */
  edits: Edit[];
  optionsChanged: boolean;
  /** The task was answered, rightly or wrongly. */
  answer?: Answer;
}

/** The edit of the cell with this index, on a board of `cols` columns. */
export function editAt(index: number, digit: number, cols: number): Edit {
  return [Math.floor(index / cols), index % cols, digit];
}

export function stateOf({ options, opened, changed, edits, ...rest }: Snapshot): FigureState {
  return { ...rest, options: optionValues(options), writtenOptions: options };
}

export function changeOf(now: Snapshot, before: FigureState, loaded: boolean): Change {
  const edits = now.edits.map((edit) => editAt(Math.floor(edit / 3), edit % 3, now.cols));
  const optionsChanged = String(now.options) !== String(before.writtenOptions);
  return { before, opened: now.opened, loaded, boardChanged: now.changed, edits, optionsChanged };
}
