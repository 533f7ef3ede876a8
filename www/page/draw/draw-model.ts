// What the drawing tools hold beyond the figure: the share of blanks in Random, and a size that is being typed.

import { Observable } from "../../model/observable.js";
import type { BoardInput } from "../../model/types.js";
import { randomBoard } from "../../package/boards.js";
import type { PageStore } from "../store.js";

export type Dimension = "rows" | "cols";

export const MAX_SIDE = 4096;
const BAD_SIZE = { rows: "draw-bad-rows", cols: "draw-bad-cols" };

export class DrawModel extends Observable {
  blankPercent = 33;
  /** The text in a size field, until it is confirmed. Each typing is a new object, even if its text is the same. */
  readonly typed: Partial<Record<Dimension, { text: string }>> = {};

  constructor(private readonly store: PageStore) {
    super();
  }

  setBlankPercent(percent: number): void {
    this.blankPercent = percent;
    this.notify();
  }

  randomise(): Promise<void> {
    return this.generate(() => {
      const { rows, cols } = this.store.figure.state;
      return randomBoard(rows, cols, { blanks: this.blankPercent / 100 });
    });
  }

  /** Puts in a board that nobody drew. */
  generate(make: () => BoardInput): Promise<void> {
    return this.store.attempt(() => this.store.storage.loadGenerated(make()));
  }

  typeSize(dimension: Dimension, text: string): void {
    this.typed[dimension] = { text };
    this.notify();
  }

  cancelSize(dimension: Dimension): void {
    delete this.typed[dimension];
    this.notify();
  }

  async confirmSize(dimension: Dimension): Promise<void> {
    const { store } = this;
    const typed = this.typed[dimension];
    if (!typed) return;
    const length = Number(typed.text);
    if (!Number.isInteger(length) || length < 1 || length > MAX_SIDE) {
      store.warn(BAD_SIZE[dimension], { most: String(MAX_SIDE) });
      return this.cancelSize(dimension);
    }
    // On a large board the resize waits its turn, and by then another size may be wanted.
    const isStillWanted = () => this.typed[dimension] === typed;
    const resize = () => {
      const size = { ...store.figure.state, [dimension]: length };
      if (isStillWanted() && length !== store.figure.state[dimension])
        store.figure.resize(size.rows, size.cols);
    };
    const newCellCount = (store.cellCount / store.figure.state[dimension]) * length;
    await store.attempt(resize, Math.max(store.cellCount, newCellCount));
    if (isStillWanted()) this.cancelSize(dimension);
  }
}
