// Draws a scene's shapes on a canvas, over the fill that Rust has put there.

import type { FigureModel } from "../model/figure.js";
import type { PictureOptions } from "../model/types.js";
import type { Painted } from "../wasm/engine.js";
import { cssColour } from "./palette.js";

/** As in src/picture/scene.rs: shapes are measured in sixteenths of a CSS pixel. */
const UNITS = 16;
/** For a picture that belongs to no post. */
export const USUAL_FONT = "system-ui, sans-serif";

/** `fill` paints the fill, and gives the shapes. */
export function paintScene(
  canvas: HTMLCanvasElement,
  font: string,
  fill: (context: CanvasRenderingContext2D) => Painted,
): Painted | undefined {
  const context = canvas.getContext("2d");
  if (!context) return;
  const painted = fill(context);
  context.save();
  context.scale(painted.density / UNITS, painted.density / UNITS);
  context.lineCap = context.lineJoin = "round";
  context.textAlign = "center";
  let fontSize = 0;
  for (const shape of painted.shapes) {
    context.globalAlpha = "pen" in shape ? shape.pen.opacity : 1;
    if ("pen" in shape) {
      context.strokeStyle = cssColour(shape.pen.colour);
      context.lineWidth = shape.pen.width * UNITS;
      context.stroke(new Path2D(shape.path));
    } else {
      if (shape.size !== fontSize) context.font = `600 ${shape.size}px ${font}`;
      fontSize = shape.size;
      context.fillStyle = cssColour(shape.colour);
      context.fillText(String(shape.number), shape.x, shape.y);
    }
  }
  context.restore();
  return painted;
}

/** Paints a whole figure as its picture file has it. Any options that are given stand in for its own. */
export function paintWhole(
  canvas: HTMLCanvasElement,
  figure: FigureModel,
  { size, ...changes }: PictureOptions = {},
  font = USUAL_FONT,
): void {
  paintScene(canvas, font, (context) => figure.paintWhole(context, changes, size));
}
