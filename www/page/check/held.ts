// The arrays that the code held on the failing board, such as its parents, and how its triangles are numbered.

import { Observable } from "../../model/observable.js";
import { type ArrayKind, type CodeArray, checking, type Held, type Numbering } from "../../wasm/checker.js";

/** Top, right, bottom and left. */
export const SIDES = [0, 1, 2, 3] as const;
/** Ten times what the largest array for a 30×30 board takes. */
const MAX_PASTED_CHARS = 1_000_000;

/** The code's arrays on the failing board, and on the probe: a fixed board whose values show what each array is for. */
export interface Captured {
  onBoard: CodeArray[];
  onProbe: CodeArray[];
}

export class HeldModel extends Observable {
  /** Nothing if no array can be drawn. */
  shown: Held | undefined;
  pasted: { text: string; kind: ArrayKind } = { text: "", kind: "triangles" };
  /** While the numbering is asked for, the sides that have been given the numbers 0, 1 and so on. */
  picked: number[] | undefined;
  #numbering: Numbering | undefined;

  constructor(
    readonly board: string,
    readonly captured?: Captured,
  ) {
    super();
    this.#read();
  }

  paste(change: Partial<HeldModel["pasted"]>): void {
    this.pasted = { ...this.pasted, ...change };
    this.#numbering = undefined;
    this.#read();
  }

  /** Gives the next number to the triangle at `side`. The last triangle takes the one that is left. */
  pick(side: number): void {
    if (!this.picked || this.picked.includes(side)) return;
    const picked = [...this.picked, side];
    this.picked = picked;
    if (picked.length < 3) {
      this.notify();
      return;
    }
    this.#numbering = SIDES.map((it) => (picked.includes(it) ? picked.indexOf(it) : 3)) as Numbering;
    this.#read();
  }

  askAgain(): void {
    this.picked = [];
    this.notify();
  }

  #read(): void {
    const { text, kind } = this.pasted;
    const { onBoard = [], onProbe = [] } = this.captured ?? {};
    if (text.length > MAX_PASTED_CHARS) this.shown = undefined;
    else if (text.trim()) this.shown = checking().showPasted(this.board, text, kind, this.#numbering);
    else this.shown = checking().showCaptured(this.board, onBoard, onProbe, this.#numbering);
    const mustAsk = this.shown?.kind === "triangles" && !this.shown.numbering;
    this.picked = mustAsk ? [] : undefined;
    this.notify();
  }
}
