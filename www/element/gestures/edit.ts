// What a click and a key share when they edit a cell.

import type { Spot } from "../../wasm/engine.js";
import type { Stage } from "../stage.js";

/** The size of cell, in CSS pixels, that is easy to edit. */
const COMFORTABLE_CELL = 24;
/** After a larger zoom, a person would lose their place on the board. */
const LARGEST_ZOOM = 8;

/** The zoom towards cells that are easy to edit. */
export function zoomForEditing(cellSize: number): number {
  return Math.min(LARGEST_ZOOM, COMFORTABLE_CELL / cellSize);
}

/** What the pen puts in a cell. Backwards, a cell goes from blank to `\` to `/` with any pen. */
export function nextDigit({ digit, next }: Spot, goesBackwards: boolean): number {
  return goesBackwards ? (digit + 2) % 3 : next;
}

export function setCell(stage: Stage, { row, col }: Spot, digit: number): void {
  stage.edit(() => stage.figure.draw([[row, col, digit]]));
}
