// The package's "stroke-regions/element".

import { defineStrokeBoard } from "./define.js";

defineStrokeBoard();

export { canvasOf, pngOf, svgOf } from "./pictures.js";
export { StrokeBoard } from "./stroke-board.js";
