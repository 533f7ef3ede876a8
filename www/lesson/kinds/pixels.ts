// The pixels of the enlarged board, which a flood fill groups.

import type { Pixels } from "../../generated/core.js";
import type { Method } from "../../model/types.js";
import { floodFillProgram } from "../listing/flood-fill.js";
import { type Kind, pairName } from "./kind.js";

/** The smallest scale at which a fill is right. */
const RIGHT_SCALE = 3;

export function pixelsOf({ pieces }: Method): Pixels | undefined {
  return pieces.kind === "pixels" ? pieces : undefined;
}

/** `width` is how many pixels a row has. */
export function pixelName(pixel: number, width: number): string {
  return pairName(Math.floor(pixel / width), pixel % width);
}

export const pixels: Kind = {
  opening: "lesson-pixels-opening",
  count: "lesson-count-regions",
  question: "quiz-which-pixel",
  views: ["queue"],
  program: (method) => floodFillProgram(pixelsOf(method) as Pixels),
  mended: (method) => ({
    ...method,
    pieces: { kind: "pixels", scale: RIGHT_SCALE, diagonal: false, depthFirst: false },
  }),
};
