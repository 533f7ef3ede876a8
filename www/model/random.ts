// The options `random` and `seed`, which stand in for a board.

import { engine } from "../wasm/engine.js";
import { type FigureOptions, optionTexts } from "./options.js";
import type { Grid } from "./types.js";

/** The board that `random` asks for, if it is set. With no `seed`, each call gives another. */
export function randomBoard({ random, seed }: FigureOptions): Grid | undefined {
  const anySeed = Math.floor(Math.random() * 2 ** 32);
  return engine().boardOfOptions(optionTexts({ random, seed }), anySeed)?.grid();
}
