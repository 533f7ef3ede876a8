// Pictures of an element's figure, in the colours that it has on the screen. They are functions and
// not methods, so that the script for posts can leave them out.

import { sizeAndOptions } from "../model/input.js";
import type { PictureOptions } from "../model/types.js";
import { refusal } from "../wasm/errors.js";
import { paintWhole } from "./canvas.js";
import { pngOfFigure } from "./png.js";
import type { Stage } from "./stage.js";
import { StrokeBoard, shadowOf } from "./stroke-board.js";

function stageOf(element: StrokeBoard): Stage {
  if (!(element instanceof StrokeBoard)) throw refusal("board", "figure-not-an-element");
  const shadow = shadowOf(element);
  // A figure learns its colours as it is painted.
  shadow.render({ paint: true });
  return shadow.stage;
}

/** For a board of up to 500×500. Any options that are given stand in for the element's own. */
export function svgOf(element: StrokeBoard, options: PictureOptions = {}): string {
  const [size, changes] = sizeAndOptions(options);
  return stageOf(element).figure.svg(changes, size);
}

/** The same on a new canvas, with two pixels for each of the SVG's, and at most 4096 a side. */
export function canvasOf(element: StrokeBoard, options: PictureOptions = {}): HTMLCanvasElement {
  const [size, changes] = sizeAndOptions(options);
  const { figure, font } = stageOf(element);
  const canvas = document.createElement("canvas");
  paintWhole(canvas, figure, { ...changes, size }, font);
  return canvas;
}

/** That canvas as a PNG. */
export async function pngOf(element: StrokeBoard, options: PictureOptions = {}): Promise<Blob> {
  const [size, changes] = sizeAndOptions(options);
  const { figure, font } = stageOf(element);
  return pngOfFigure(figure, { ...changes, size }, font);
}
