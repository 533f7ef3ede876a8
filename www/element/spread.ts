// The motion after an edit: the new picture spreads in a circle over a copy of the old one.

import type { Point } from "../model/figure.js";

const MILLISECONDS = 320;
/** A circle of this radius, as a percentage, covers the canvas from any point in it. */
const FULL_RADIUS = 142;

/** Call it before the canvas is painted again. `centre` and `cellSize` are in pixels of the window. */
export function spread(canvas: HTMLCanvasElement, centre: Point, cellSize: number): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const oldPicture = canvas.cloneNode() as HTMLCanvasElement;
  oldPicture.removeAttribute("part");
  oldPicture.getContext("2d")?.drawImage(canvas, 0, 0);
  canvas.parentElement?.querySelector("canvas + canvas")?.remove();
  canvas.after(oldPicture);

  const box = canvas.getBoundingClientRect();
  const x = (100 * (centre[0] - box.x)) / box.width;
  const y = (100 * (centre[1] - box.y)) / box.height;
  const firstRadius = Math.min(30, (70 * cellSize) / box.width);
  const clipPath = [firstRadius, FULL_RADIUS].map((radius) => `circle(${radius}% at ${x}% ${y}%)`);
  const animation = canvas.animate({ clipPath }, { duration: MILLISECONDS, easing: "ease-in" });
  animation.onfinish = () => oldPicture.remove();
}
