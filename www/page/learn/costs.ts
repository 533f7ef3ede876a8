// Measures what union-find costs under each setting of its two switches, by running the lesson's own engine.

import { FigureModel } from "../../model/figure.js";
import type { FigureOptions } from "../../model/options.js";
import { randomBoard } from "../../model/random.js";
import type { Grid } from "../../model/types.js";

export const SIDES = [2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64];
export const SETTINGS: FigureOptions[] = [
  { bySize: "off", compression: "off" },
  { bySize: "off", compression: "on" },
  { bySize: "on", compression: "off" },
  { bySize: "on", compression: "on" },
];
export type Boards = "blank" | "random";

/** Small random boards differ a lot, so each point averages about this many cells. */
const CELLS_SAMPLED = 1024;

function samples(side: number, boards: Boards): Grid[] {
  if (boards === "blank") return [{ rows: side, cols: side, cells: new Uint8Array(side * side) }];
  const length = Math.ceil(CELLS_SAMPLED / side ** 2);
  return Array.from({ length }, (_, seed) => randomBoard({ random: `${side}x${side}`, seed }) as Grid);
}

/** For each of `SETTINGS`, how many pointers an average find of the four-triangle method follows. */
export function pointersPerFind(side: number, boards: Boards): number[] {
  const grids = samples(side, boards);
  return SETTINGS.map((setting) => {
    let pointers = 0;
    let finds = 0;
    for (const grid of grids) {
      const figure = new FigureModel(grid, { method: "triangles", step: "end", ...setting });
      pointers += figure.state.lesson?.trace.followed ?? 0;
      // Every join makes two finds.
      finds += 2 * (figure.state.lesson?.total ?? 0);
      figure.close();
    }
    return pointers / finds;
  });
}
