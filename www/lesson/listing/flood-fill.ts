// The values that fill the flood-fill templates.

import type { Pixels } from "../../generated/core.js";
import type { Program } from "../kinds/kind.js";

/** In the engine's order: up, right, down and left, then the diagonals. */
const STRAIGHT = ["y - 1, x", "y, x + 1", "y + 1, x", "y, x - 1"];
const DIAGONAL = ["y - 1, x - 1", "y - 1, x + 1", "y + 1, x + 1", "y + 1, x - 1"];

/** By direction, the tag of the line that makes that move. */
export const MOVE_TAGS = [...STRAIGHT, ...DIAGONAL].map((_, direction) => `move-${direction}`);

export function floodFillProgram({ scale, diagonal, depthFirst }: Pixels): Program {
  const targets = diagonal ? [...STRAIGHT, ...DIAGONAL] : STRAIGHT;
  const moves = targets.map((to, direction) => ({ to, tag: MOVE_TAGS[direction] }));
  return { template: "flood-fill", values: { scale, depthFirst, moves } };
}
