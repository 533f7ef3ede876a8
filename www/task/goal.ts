// Whether the goal of a `make` task can be reached. The search is in src/figure/goal.rs.

import { toBoard } from "../model/input.js";
import type { Grid } from "../model/types.js";
import { engine } from "../wasm/engine.js";

export interface Reach {
  /** A board that reaches the goal, if one was found. */
  board?: Grid;
  /** True only if no board does. A large board may have too many ways to try them all. */
  isImpossible: boolean;
}

export function reachOf(start: Grid, goal: number, moves?: number): Reach {
  const found = engine().reachGoal(toBoard(start), goal, moves);
  return typeof found === "string"
    ? { isImpossible: found === "never" }
    : { board: found, isImpossible: false };
}
