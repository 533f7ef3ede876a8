// <stroke-board>: its attributes, properties, methods and events. docs/embedding.md describes them.

import { checkSize } from "../model/input.js";
import { camelCase, type EveryOption, type FigureOptions, optionNames } from "../model/options.js";
import { textOfAddress } from "../model/text-file.js";
import type { BoardInput, Grid } from "../model/types.js";
import { engine, type Snapshot } from "../wasm/engine.js";
import { errorSentence } from "../wasm/errors.js";
import { type Details, eventsOf } from "./events.js";
import { OpenFigure } from "./open-figure.js";
import { View } from "./view.js";

type EventMap = Omit<HTMLElementEventMap, keyof Details> & {
  [Type in keyof Details]: CustomEvent<Details[Type]>;
};

/** On a server there is nothing to extend, and nothing will be built. */
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement &
  Omit<EveryOption, "step">;

export class StrokeBoard extends Base {
  /** Read once, as the element is defined, which is also when each option gets its property. */
  static get observedAttributes(): string[] {
    for (const [name, isFlag] of engine().optionTable()) {
      if (camelCase(name) in StrokeBoard.prototype) continue;
      Object.defineProperty(StrokeBoard.prototype, camelCase(name), {
        get(this: StrokeBoard) {
          return this.#open.options[camelCase(name)] ?? (isFlag ? false : null);
        },
        set(this: StrokeBoard, value: unknown) {
          this.#setOption(name, value);
        },
      });
    }
    return ["src", "board", "immersive", ...optionNames()];
  }

  declare addEventListener: (<Type extends keyof EventMap>(
    type: Type,
    listener: (this: StrokeBoard, event: EventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  readonly #open = new OpenFigure(
    (now, before) => this.#changed(now, before),
    (error) => this.#refuse("board", error),
  );
  readonly #view = new View(this, this.#open, () => this.#readChildren());
  /** What is wrong, by the attribute at fault. */
  readonly #errors = new Map<string, string>();
  readonly #firing = new Set<string>();
  /** The attribute that is being read or written, which is then not written or read back. */
  #mirroring?: string;
  /** The children's text, while that is where the board came from. */
  #boardText?: string;
  #connection?: AbortController;
  #loading?: { done: Promise<unknown>; controller: AbortController };
  #renderIsDue = false;

  connectedCallback(): void {
    // Properties that were set before the upgrade hide the real ones.
    for (const name of ["options", ...StrokeBoard.observedAttributes.map(camelCase)]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#readChildren();
    this.#connection?.abort();
    this.#connection = new AbortController();
    this.#view.watch(this.#connection.signal);
    this.#changed();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    // One that is only being moved is back by then, and can still undo.
    queueMicrotask(() => this.isConnected || this.#open.park());
  }

  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    if (name === "board") this.#load(value);
    else if (name === "src") this.#fetch(value);
    else if (name === "immersive") this.#changed();
    else if (name !== this.#mirroring) this.#whileMirroring(name, () => this.#setOption(name, value));
    // React 18 writes a flag that is off as "false", and style sheets go by whether it is there.
    if (value === "false" && (name === "immersive" || !this.#open.options[camelCase(name)]))
      this.removeAttribute(name);
  }

  /** The board in digit notation. Setting it, in any form, can be undone; setting it to nothing leaves it. */
  get board(): string {
    return this.#hasBoard ? this.#open.editor.notation() : "";
  }

  set board(board: BoardInput | null | undefined) {
    // Vue gives an empty string for none.
    this.#load(board === "" ? null : board);
  }

  /** The options that are not at their defaults. Setting it replaces them all at once. */
  get options(): FigureOptions {
    return this.#open.options;
  }

  set options(options: FigureOptions | null | undefined) {
    this.#view.pause();
    this.#attempt("options", () => this.#open.setOptions(options ?? {}, true));
  }

  /** A copy of the cells. */
  get grid(): Grid {
    return this.#open.editor.grid();
  }

  get rows(): number {
    return this.#open.snapshot.rows;
  }

  get cols(): number {
    return this.#open.snapshot.cols;
  }

  /** The true number of regions, in a lesson too; 0 while there is no board. */
  get count(): number {
    return this.#hasBoard ? this.#open.snapshot.count : 0;
  }

  get canUndo(): boolean {
    return this.#open.snapshot.canUndo;
  }

  get canRedo(): boolean {
    return this.#open.snapshot.canRedo;
  }

  get src(): string | null {
    return this.getAttribute("src");
  }

  set src(address: string | null) {
    this.#writeAttribute("src", address || undefined);
  }

  get immersive(): boolean {
    return this.hasAttribute("immersive");
  }

  set immersive(on: boolean | "") {
    this.toggleAttribute("immersive", on === "" || !!on);
  }

  /** How many steps of the lesson have been taken. */
  get step(): number {
    return this.#open.snapshot.lesson?.position ?? 0;
  }

  set step(position: number | "end" | null) {
    this.#setOption("step", position);
  }

  /** How many steps the lesson has. */
  get steps(): number {
    return this.#open.snapshot.lesson?.total ?? 0;
  }

  /** What is under the pointer or was last tapped, by the numbers that `mark` takes. */
  get pointed(): { row: number; col: number; triangle: number; region: number } | null {
    const { pointed } = this.#open.snapshot;
    if (!pointed) return null;
    return {
      row: pointed.row,
      col: pointed.col,
      triangle: pointed.triangle,
      region: pointed.regions[0]?.number ?? 0,
    };
  }

  /** Resolves once the board is drawn, or its error is shown. */
  get ready(): Promise<void> {
    return Promise.resolve(this.#loading?.done).then(() => (this.#loading ? this.ready : this.#render(true)));
  }

  next(): void {
    this.#view.pause();
    this.#open.step(1);
  }

  prev(): void {
    this.#view.pause();
    this.#open.step(-1);
  }

  undo(): void {
    this.#open.act((editor) => editor.undo());
  }

  redo(): void {
    this.#open.act((editor) => editor.redo());
  }

  clear(): void {
    this.#open.act((editor) => editor.clear());
  }

  /** Flips every stroke. */
  flip(): void {
    this.#open.act((editor) => editor.flip());
  }

  /** Keeps what still fits. Throws for a size that no board may have, or that memory can't hold. */
  resize(rows: number, cols: number): void {
    checkSize(rows, cols);
    this.#open.act((editor) => editor.resize(rows, cols));
  }

  /** Gives the regions the colours and numbers that they have wherever this board is opened. */
  settle(): void {
    this.#open.act((editor) => editor.settle());
  }

  /** Shows some marks in place of the figure's own, until it is called with none. */
  highlight(marks?: string | null): void {
    this.#attempt("highlight", () => this.#open.act((editor) => editor.highlight(marks)));
  }

  /** Does work that may hold the page up, on `size` cells or characters, showing first that it is busy. */
  whileBusy<Result>(work: () => Result, size?: number): Promise<Awaited<Result>> {
    return this.#open.whileBusy(work, size);
  }

  /** With no board given, on its way or refused, it has a blank one. */
  get #hasBoard(): boolean {
    return this.#open.given || !(this.#loading || this.#errors.has("board"));
  }

  #load(board?: BoardInput | null): void {
    this.#attempt("board", () => {
      if (board === null || board === undefined) return;
      // It wins over a file that is still on its way.
      this.#fetch(null);
      this.#open.load(board);
    });
  }

  #setOption(name: string, value: unknown): void {
    this.#view.pause();
    this.#attempt(name, () => this.#open.setOptions({ [name]: value }));
  }

  #whileMirroring(name: string, work: () => void): void {
    const outer = this.#mirroring;
    this.#mirroring = name;
    work();
    this.#mirroring = outer;
  }

  #writeAttribute(name: string, value?: string): void {
    if (value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  /** Children with no word in them are the board, if nothing else gives one. They may arrive in parts. */
  #readChildren(): void {
    const text = this.textContent ?? "";
    const isOpen =
      this.#boardText === undefined ? !this.#open.given && !this.#errors.has("board") : !this.canUndo;
    if (!isOpen || this.#loading || text === this.#boardText || !/^(?!.*\p{L}{3}).*\S/su.test(text)) return;
    this.#boardText = text;
    this.#attempt("board", () => this.#open.load(text, true));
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
    this.#changed();
  }

  #attempt(attribute: string, act: () => void): void {
    this.#errors.delete(attribute);
    this.#changed();
    try {
      act();
    } catch (error) {
      this.#refuse(attribute, error);
    }
  }

  /** What is refused changes nothing: it shows a message in place, and fires `error`. */
  #refuse(attribute: string, error: unknown, context = ""): void {
    const message = context + errorSentence(error);
    this.#errors.set(attribute, message);
    this.#changed();
    // Later, so that whoever has just made the element can still listen.
    queueMicrotask(() => this.dispatchEvent(new ErrorEvent("error", { message, error })));
  }

  #changed(now?: Snapshot, before?: Snapshot): void {
    if (!this.#renderIsDue) queueMicrotask(() => this.#renderIsDue && this.#render());
    this.#renderIsDue = true;
    if (!now || !before) return;
    if (now.changed) this.#errors.delete("board");
    this.#view.note(now, before);

    // Attributes follow the options, for style sheets' sake; but `step`, like `board`, is only where it starts.
    const [texts, oldTexts] = [new Map(now.options), new Map(before.options)];
    for (const [name] of [...texts, ...oldTexts]) {
      if (texts.get(name) === oldTexts.get(name) || name === this.#mirroring) continue;
      this.#errors.delete(name);
      if (name !== "step") this.#whileMirroring(name, () => this.#writeAttribute(name, texts.get(name)));
    }

    // What a listener changes is not announced to it again, or it could never stop.
    const events = Object.entries(eventsOf(now, before, this.#open)).filter(
      ([type]) => !this.#firing.has(type),
    );
    if (events.length && this.#connection) this.#render();
    for (const [type, detail] of events) {
      this.#firing.add(type);
      this.#whileMirroring("", () =>
        this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
      );
      this.#firing.delete(type);
    }
  }

  #render(paint?: boolean): void {
    this.#renderIsDue = false;
    if (this.isConnected) this.#view.render([...this.#errors.values()], this.#hasBoard, paint);
  }
}
