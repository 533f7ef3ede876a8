// A figure as a PNG. A large one is painted a band at a time, so that the page can answer meanwhile.

import type { FigureModel } from "../model/figure.js";
import { pause } from "../model/slow-work.js";
import type { PictureOptions } from "../model/types.js";
import { refusal } from "../wasm/errors.js";
import { paintScene, USUAL_FONT } from "./canvas.js";

/** Any options that are given stand in for the figure's own. */
export async function pngOfFigure(
  figure: FigureModel,
  { size, ...changes }: PictureOptions = {},
  font = USUAL_FONT,
): Promise<Blob> {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!context) throw refusal("memory", "figure-no-picture");
  const picture = figure.picture(changes, size);
  try {
    const lastBand = picture.bands() - 1;
    for (let band = 0; band < lastBand; band++) {
      picture.paintBand(context, band);
      await pause();
    }
    paintScene(canvas, font, () => picture.paintBand(context, lastBand));
  } finally {
    picture.free();
  }
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw refusal("memory", "figure-no-picture");
  return png;
}
