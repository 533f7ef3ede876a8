// Pictures of an element's figure, in the colours on screen. They are functions and not methods
// so that the embed can leave them out.

import { sizeAndOptions } from "../model/input.js";
import { optionTexts } from "../model/options.js";
import type { PictureOptions } from "../model/types.js";
import { refusal } from "../wasm/errors.js";
import { html } from "./dom.js";
import type { StrokeBoard } from "./stroke-board.js";
import { STAGES } from "./view.js";

function stageOf(element: StrokeBoard) {
  const stage = STAGES.get(element);
  if (!stage) throw refusal("board", "expected a <stroke-board> that this module defined");
  return stage;
}

/** For a board of up to 500×500. Any options that are given stand in for the element's own. */
export function svgOf(element: StrokeBoard, options: PictureOptions = {}): string {
  const [stage, [size, changes]] = [stageOf(element), sizeAndOptions(options)];
  stage.readTheme();
  return stage.open.editor.svg(optionTexts(changes), size);
}

/** The same on a new canvas, with two pixels for each of the SVG's, and at most 4096 a side. */
export function canvasOf(element: StrokeBoard, options: PictureOptions = {}): HTMLCanvasElement {
  const [canvas, [size, changes]] = [html("canvas"), sizeAndOptions(options)];
  stageOf(element).paintWhole(canvas, changes, size);
  return canvas;
}

/** That canvas as a PNG. */
export function pngOf(element: StrokeBoard, options: PictureOptions = {}): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvasOf(element, options).toBlob((blob) =>
      blob ? resolve(blob) : reject(refusal("memory", "the browser could not make the picture")),
    );
  });
}
