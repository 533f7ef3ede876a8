// The figure that an element has open. Rust owns it; this holds the handle and the latest snapshot.

import { toBoard } from "../model/input.js";
import { type FigureOptions, optionTexts, optionValues, type WrittenOption } from "../model/options.js";
import type { BoardInput, Method } from "../model/types.js";
import { type Editor, engine, type Snapshot } from "../wasm/engine.js";
import { methodNamed } from "../words/methods.js";

export type Point = [x: number, y: number];

const BLANK_BOARD = "0000-0000-0000-0000";
/** The one rule for slowness: work on this many cells or characters shows the busy sign first. */
const SLOW_SIZE = 1_000_000;

export class OpenFigure {
  /** False until a board is given or drawn. The first one is no change, and can't be undone. */
  given = false;
  /** How many pieces of slow work are waiting. */
  waiting = 0;

  #open?: { editor: Editor; snapshot: Snapshot; told: Record<string, string> };
  #parked: [BoardInput, WrittenOption[]] = [BLANK_BOARD, []];
  #queue: Promise<unknown> = Promise.resolve();

  /** `changed` gets the snapshots after and before a change, or none if only the element's own state moved. */
  constructor(
    readonly changed: (now?: Snapshot, before?: Snapshot) => void,
    private readonly failed: (error: unknown) => void,
  ) {}

  get #opened() {
    if (!this.#open) {
      const editor = new (engine().Editor)(toBoard(this.#parked[0]));
      editor.setOptions(this.#parked[1], true);
      this.#open = { editor, snapshot: editor.snapshot(), told: {} };
      this.#parked = [BLANK_BOARD, []];
    }
    return this.#open;
  }

  /** For looking. Changes go through `act`. */
  get editor(): Editor {
    return this.#opened.editor;
  }

  get snapshot(): Snapshot {
    return this.#opened.snapshot;
  }

  get options(): FigureOptions {
    return optionValues(this.#open?.snapshot.options ?? this.#parked[1]);
  }

  get method(): Method | undefined {
    const { method } = this.options;
    return method ? methodNamed(method) : undefined;
  }

  /** Gives the wasm memory back, keeping the figure, until it is next needed. */
  park(): void {
    if (!this.#open) return;
    this.#parked = [this.editor.grid(), this.snapshot.options];
    this.editor.free();
    this.#open = undefined;
  }

  /** Makes a change. If `change` throws, there was none. */
  act(change: (editor: Editor) => void): void {
    const open = this.#opened;
    const before = open.snapshot;
    change(open.editor);
    open.snapshot = open.editor.snapshot();
    this.given ||= open.snapshot.opened || open.snapshot.changed;
    this.changed(open.snapshot, before);
  }

  /** Tells Rust a fact about the screen, unless it knows. Whoever is about to draw does this, so no event follows. */
  inform(fact: string, value: unknown, tell: (editor: Editor) => void): void {
    const open = this.#opened;
    if (open.told[fact] === `${value}`) return;
    open.told[fact] = `${value}`;
    tell(open.editor);
    open.snapshot = open.editor.snapshot();
  }

  load(board: BoardInput, isFirst = !this.given): void {
    this.act((editor) => editor.load(toBoard(board), isFirst));
  }

  /** Sets some options at once. With `only`, the others get their defaults. */
  setOptions(options: object, only = false): void {
    this.act((editor) => editor.setOptions(optionTexts(options), only));
  }

  /** Goes to a step of the lesson. Whoever has reached the end stays at the end as the board changes. */
  goTo(position: number): void {
    const total = this.snapshot.lesson?.total ?? Infinity;
    this.setOptions({ step: position > 0 && position >= total ? "end" : Math.max(0, position) });
  }

  /** Says whether there was a step to take. */
  step(by: number): boolean {
    const before = this.snapshot.lesson?.position;
    if (before !== undefined) this.goTo(before + by);
    return before !== this.snapshot.lesson?.position;
  }

  /** A person's edits, as rows, columns and digits. They were not aimed at a board that is on its way. */
  draw(...edits: number[]): void {
    if (edits.length && !this.waiting) this.act((editor) => editor.draw(Uint32Array.from(edits)));
  }

  /** A person's undo or redo. */
  revise(way: "undo" | "redo"): void {
    const { rows, cols } = this.snapshot;
    this.whileBusy(() => this.act((editor) => editor[way]()), rows * cols).catch(this.failed);
  }

  /** Runs `work` after any that is waiting. If it is slow, the sign that says so is painted first. */
  async whileBusy<Result>(work: () => Result, size = Infinity): Promise<Awaited<Result>> {
    if (size < SLOW_SIZE && !this.waiting) return await work();
    if (this.waiting++ === 0) {
      this.#queue = new Promise((resolve) => {
        requestAnimationFrame(() => setTimeout(resolve));
        // A hidden tab has no frames.
        setTimeout(resolve, 100);
      });
      this.changed();
    }
    const done = this.#queue.then(work).finally(() => {
      this.waiting--;
      this.changed();
    });
    this.#queue = done.catch(() => {});
    return await done;
  }
}
