// Pictures of an element's regions, in the colours on screen. They are functions and not methods
// so that the embed can leave them out.

import { html } from "../dom.js";
import { checkSvgOptions } from "../input.js";
import type { SvgOptions } from "../types.js";
import type { StrokeBoard } from "./stroke-board.js";
import { STAGES } from "./view.js";

function stageOf(element: StrokeBoard) {
  const stage = STAGES.get(element);
  if (!stage) throw new Error("expected a <stroke-board> that this module defined");
  return stage;
}

/** For a board of up to 500×500. */
export function svgOf(element: StrokeBoard, options: SvgOptions = {}): string {
  checkSvgOptions(options);
  return stageOf(element).svg(options);
}

/** At most 4096 pixels a side. */
export function pngOf(element: StrokeBoard): Promise<Blob> {
  const canvas = html("canvas");
  stageOf(element).paintWhole(canvas);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("the browser could not make the picture")),
    );
  });
}
