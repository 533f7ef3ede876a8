// An iframe cannot grow to fit its content. So its height is found here, by laying the figure out.

import type { FigureModel } from "../../model/figure.js";
import type { FigureOptions } from "../../model/options.js";

/** The room for a figure on a phone, and in a wide post. */
const WIDTHS = [324, 744];
/** The margins of embed.html. */
const MARGINS = 16;
/** A task adds a hint or an answer as the reader works. */
const TASK_ROOM = 80;

/** The height at which the figure needs no shrinking, at either width. */
export function frameHeight(figure: FigureModel, options: FigureOptions): number {
  const element = document.createElement("stroke-board");
  element.board = figure.grid();
  element.options = options;
  Object.assign(element.style, { position: "fixed", top: "0", visibility: "hidden", fontSize: "16px" });
  document.body.append(element);
  const heights = WIDTHS.map((width) => {
    element.style.maxWidth = `${width}px`;
    return element.offsetHeight;
  });
  element.remove();
  return Math.max(...heights) + MARGINS + (options.task ? TASK_ROOM : 0);
}
