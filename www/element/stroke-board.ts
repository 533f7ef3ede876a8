// <stroke-board>: its attributes, properties, methods and events. docs/embedding.md describes them.

import { checkSize } from "../input.js";
import { textOfAddress } from "../text-file.js";
import type { BoardInput, Grid } from "../types.js";
import { methodNamed } from "../words/methods.js";
import { complaint } from "../words/phrases.js";
import { type Change, OpenBoard } from "./open-board.js";
import { View } from "./view.js";

interface StrokeBoardEventMap extends HTMLElementEventMap {
  change: CustomEvent<{ count: number }>;
  step: CustomEvent<{ step: number; steps: number }>;
}

/** Properties that are true while their attribute is there. */
const FLAGS = {
  readonly: "readonly",
  controls: "controls",
  numbers: "numbers",
  hideCount: "hide-count",
  immersive: "immersive",
};

/** On a server there is nothing to extend, and nothing will be built. */
const Base = (globalThis.HTMLElement ?? Object) as typeof HTMLElement;

export class StrokeBoard extends Base {
  static observedAttributes = ["board", "src", "method", "step", ...Object.values(FLAGS)];

  declare readonly: boolean;
  declare controls: boolean;
  declare numbers: boolean;
  declare hideCount: boolean;
  declare immersive: boolean;
  declare addEventListener: (<Type extends keyof StrokeBoardEventMap>(
    type: Type,
    listener: (this: StrokeBoard, event: StrokeBoardEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  static {
    for (const [property, attribute] of Object.entries(FLAGS)) {
      Object.defineProperty(StrokeBoard.prototype, property, {
        get(this: HTMLElement) {
          return this.hasAttribute(attribute);
        },
        set(this: HTMLElement, on: unknown) {
          this.toggleAttribute(attribute, !!on);
        },
      });
    }
  }

  readonly #open = new OpenBoard((change) => this.#changed(change));
  readonly #view = new View(this, this.#open);
  /** What is wrong, by the attribute at fault. */
  readonly #errors = new Map<string, string>();
  readonly #firing = new Set<Change>();
  #connection?: AbortController;
  #loading?: { done: Promise<unknown>; controller: AbortController };
  #renderIsDue = false;
  /** The `step` attribute, which is where each method starts. */
  #start = 0;

  connectedCallback(): void {
    // Properties that were set before the upgrade hide the real ones.
    for (const name of ["src", "board", "method", "step", ...Object.keys(FLAGS)]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#connection?.abort();
    this.#connection = new AbortController();
    this.#view.watch(this.#connection.signal);
    this.#changed("view");
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    // One that is only being moved is back by then, and keeps its undo steps.
    queueMicrotask(() => this.isConnected || this.#open.park());
  }

  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    if (name === "board" && value !== null) this.#load(value);
    if (name === "src") this.#fetch(value);
    if (name === "step") {
      this.#attempt(name, () => {
        this.#start = toPosition(value);
        this.#go(this.#start);
      });
    }
    if (name === "method") {
      this.#open.teach(undefined);
      this.#go(this.#start);
      this.#attempt(name, () => value && this.#open.teach(methodNamed(value)));
    }
    this.#changed("view");
  }

  /** The board in digit notation. Setting it, in any form, is one undo step. */
  get board(): string {
    return this.#hasBoard ? this.#open.editor.notation() : "";
  }

  set board(board: BoardInput) {
    this.#load(board);
  }

  /** A copy of the cells. */
  get grid(): Grid {
    return this.#open.editor.grid();
  }

  get rows(): number {
    return this.#open.report.rows;
  }

  get cols(): number {
    return this.#open.report.cols;
  }

  /** The true number of regions, in a lesson too; 0 while there is no board. */
  get count(): number {
    return this.#hasBoard ? this.#open.report.count : 0;
  }

  get canUndo(): boolean {
    return this.#open.report.canUndo;
  }

  get canRedo(): boolean {
    return this.#open.report.canRedo;
  }

  get src(): string | null {
    return this.getAttribute("src");
  }

  set src(address: string | null) {
    this.#reflect("src", address);
  }

  get method(): string | null {
    return this.getAttribute("method");
  }

  set method(name: string | null) {
    this.#reflect("method", name);
  }

  /** How many steps of the lesson have been taken. */
  get step(): number {
    return this.#open.lesson?.position ?? 0;
  }

  set step(position: number | "end") {
    this.#attempt("step", () => this.#go(toPosition(position === Infinity ? "end" : String(position))));
  }

  /** Resolves once the board is drawn, or its error is shown. */
  get ready(): Promise<void> {
    return Promise.resolve(this.#loading?.done).then(() => (this.#loading ? this.ready : this.#render(true)));
  }

  next(): void {
    this.step += 1;
  }

  prev(): void {
    this.step = Math.max(0, this.step - 1);
  }

  undo(): void {
    this.#open.change((editor) => editor.undo());
  }

  redo(): void {
    this.#open.change((editor) => editor.redo());
  }

  clear(): void {
    this.#open.change((editor) => editor.clear());
  }

  /** Flips every stroke. */
  flip(): void {
    this.#open.change((editor) => editor.flip());
  }

  /** Keeps what still fits. Throws for a size that no board may have. */
  resize(rows: number, cols: number): void {
    checkSize(rows, cols);
    this.#open.change((editor) => editor.resize(rows, cols));
  }

  /** Shows that the element is busy, and then does work that will hold the page up. */
  whileBusy<Result>(work: () => Result): Promise<Result> {
    return this.#open.whileBusy(work);
  }

  /** With no board given, on its way or refused, it has a blank one. */
  get #hasBoard(): boolean {
    return this.#open.given || !(this.#loading || this.#errors.has("board"));
  }

  #reflect(name: string, value: string | null): void {
    if (value) this.setAttribute(name, value);
    else this.removeAttribute(name);
  }

  #go(position: number): void {
    this.#view.pause();
    this.#open.go(position);
  }

  /** It wins over a file that is still on its way. */
  #load(board: BoardInput): void {
    this.#fetch(null);
    this.#attempt("board", () => this.#open.load(board));
  }

  #fetch(address: string | null): void {
    this.#loading?.controller.abort();
    this.#loading = undefined;
    if (address === null) return;
    const controller = new AbortController();
    const done = textOfAddress(address, controller.signal)
      .then((text) => controller.signal.aborted || this.#load(text))
      .catch((error) => {
        if (controller.signal.aborted) return;
        this.#loading = undefined;
        this.#refuse("board", error, `Can't read ${address.slice(0, 80)}. `);
      });
    this.#loading = { done, controller };
  }

  #attempt(attribute: string, act: () => void): void {
    this.#errors.delete(attribute);
    this.#changed("view");
    try {
      act();
    } catch (error) {
      this.#refuse(attribute, error);
    }
  }

  /** What is refused changes nothing: it shows a message in place, and fires `error`. */
  #refuse(attribute: string, error: unknown, context = ""): void {
    const message = context + complaint(error);
    this.#errors.set(attribute, message);
    this.#changed("view");
    // Later, so that whoever has just made the element can still listen.
    queueMicrotask(() => this.dispatchEvent(new ErrorEvent("error", { message, error })));
  }

  #changed(change: Change): void {
    if (!this.#renderIsDue) queueMicrotask(() => this.#renderIsDue && this.#render());
    this.#renderIsDue = true;
    if (change === "board") {
      this.#errors.delete("board");
      this.#view.bar.countIsNews = true;
    }
    // What a listener changes is not announced again, or it could never stop.
    if (change === "view" || this.#firing.has(change)) return;
    const { lesson } = this.#open;
    const [type, detail] =
      change === "board"
        ? ["change", { count: this.count }]
        : ["step", { step: lesson?.position, steps: lesson?.total }];
    this.#firing.add(change);
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    this.#firing.delete(change);
  }

  #render(paint?: boolean): void {
    this.#renderIsDue = false;
    if (!this.isConnected) return;
    this.#view.render([...this.#errors.values()].join(" "), this.#hasBoard, paint);
  }
}

function toPosition(step: string | null): number {
  if (step === "end") return Infinity;
  if (/^\s*\d*\s*$/.test(step ?? "")) return Number(step);
  throw new Error(`step: found "${step?.slice(0, 20)}", expected a whole number or "end"`);
}
