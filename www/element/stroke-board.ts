// <stroke-board>: its attributes, properties, methods and events. docs/embed.md describes them.

import { chooseLanguage, translator } from "../language/messages.js";
import type { Change, FigureModel } from "../model/figure.js";
import {
  camelCase,
  type EveryOption,
  type FigureOptions,
  optionNames,
  optionTable,
} from "../model/options.js";
import { type TagChange, TagModel } from "../model/tag.js";
import type { BoardInput, Grid } from "../model/types.js";
import { errorText } from "../wasm/errors.js";
import { type Details, eventsOf } from "./events.js";
import { nearestLang } from "./lang.js";
import { Shadow } from "./shadow.js";
import { inTurn } from "./turns.js";

declare global {
  interface HTMLElementTagNameMap {
    "stroke-board": StrokeBoard;
  }
}

type EventMap = Omit<HTMLElementEventMap, keyof Details> & {
  [Type in keyof Details]: CustomEvent<Details[Type]>;
};

/** On a server there is nothing to extend, and nothing will be built. */
const Base = (globalThis.HTMLElement ?? Object) as unknown as new () => HTMLElement &
  Omit<EveryOption, "step">;

// These two are functions and not methods, so that they stay out of the public API.
/** @internal Makes an element show a figure that the caller owns. A figure shows in one element at a time. */
export let showFigure: (element: StrokeBoard, figure: FigureModel) => void;
/** @internal An element's shadow tree, for pictures in the colours that it has on the screen. */
export let shadowOf: (element: StrokeBoard) => Shadow;

function attributeNames(): string[] {
  return ["src", "board", "board-from", "immersive", ...optionNames()];
}

export class StrokeBoard extends Base {
  static {
    shadowOf = (element) => {
      element.#stopWaiting();
      return element.#shadow;
    };
    showFigure = (element, figure) => {
      element.#ownsFigure = false;
      element.#tag.figure = figure;
      element.#reflectOptions(optionNames());
    };
  }

  /** This is read once, as the element is defined. That is also when each option gets its property. */
  static get observedAttributes(): string[] {
    for (const [name, isFlag] of optionTable()) {
      if (camelCase(name) in StrokeBoard.prototype) continue;
      Object.defineProperty(StrokeBoard.prototype, camelCase(name), {
        get(this: StrokeBoard) {
          return this.options[camelCase(name)] ?? (isFlag ? false : null);
        },
        set(this: StrokeBoard, value: unknown) {
          this.#tag.setOption(name, value);
        },
      });
    }
    return attributeNames();
  }

  declare addEventListener: (<Type extends keyof EventMap>(
    type: Type,
    listener: (this: StrokeBoard, event: EventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  readonly #model = new TagModel();
  readonly #shadow = new Shadow(this, this.#model);
  /** A tag that was in the page before the script ran waits for its turn, or until a script uses it. */
  #isWaiting = this.isConnected;
  /** The types of the events whose listeners are running. */
  readonly #firing = new Set<string>();
  #ownsFigure = true;
  /** The attribute that is being read or written, which is then not written or read back. */
  #reflecting?: string;
  #connection?: AbortController;

  constructor() {
    super();
    this.#model.subscribe((change) => this.#changed(change));
    this.shadowRoot?.addEventListener("slotchange", () => this.#isWaiting || this.#findBoard());
  }

  connectedCallback(): void {
    const hasEarlyProperties = Object.keys(this).length > 0;
    if (!this.#isWaiting) this.#connect();
    else if (hasEarlyProperties) this.#stopWaiting();
    else inTurn(() => this.#stopWaiting());
    this.#offerBoard();
  }

  #stopWaiting(): void {
    if (!this.#isWaiting) return;
    this.#isWaiting = false;
    for (const { name, value } of [...this.attributes]) {
      if (attributeNames().includes(name)) this.attributeChangedCallback(name, null, value);
    }
    if (this.isConnected) this.#connect();
  }

  #connect(): void {
    // Properties that were set before the upgrade hide the real ones.
    for (const name of ["options", ...attributeNames().map(camelCase)]) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#shadow.watch(signal);
    document.addEventListener("DOMContentLoaded", () => this.#findBoard(), { signal });
    this.#findBoard();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    // An element that is only being moved is back by then, and can still undo.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#tag.shareBoardOf(null);
      if (this.#ownsFigure) this.#figure.close();
    });
  }

  attributeChangedCallback(name: string, _before: string | null, value: string | null): void {
    if (this.#isWaiting) return;
    if (name === "board") this.#tag.load(value);
    else if (name === "src") this.#tag.loadFile(value);
    else if (name === "board-from") this.#findBoard();
    else if (name === "immersive") this.#shadow.renderSoon();
    else if (name !== this.#reflecting) this.#whileReflecting(name, () => this.#tag.setOption(name, value));
    // React 18 writes a flag that is off as "false", and style sheets go by whether it is there.
    if (value === "false" && !this.options[camelCase(name)]) this.removeAttribute(name);
  }

  /** The board in digit notation. Setting it, in any form, can be undone. Setting it to null leaves it. */
  get board(): string {
    return this.#tag.hasBoard ? this.#figure.notation() : "";
  }

  set board(board: BoardInput | null | undefined) {
    // Vue gives an empty string for none.
    this.#tag.load(board === "" ? null : (board ?? null));
  }

  /** The options that are not at their defaults. Setting it replaces them all at once. */
  get options(): FigureOptions {
    return { ...this.#figure.state.options };
  }

  set options(options: FigureOptions | null | undefined) {
    this.#tag.replaceOptions(options ?? {});
  }

  /** A copy of the cells. */
  get grid(): Grid {
    return this.#figure.grid();
  }

  get rows(): number {
    return this.#figure.state.rows;
  }

  get cols(): number {
    return this.#figure.state.cols;
  }

  /** The true number of regions, in a lesson too. It is 0 while there is no board. */
  get count(): number {
    return this.#tag.hasBoard ? this.#figure.state.count : 0;
  }

  get canUndo(): boolean {
    return this.#figure.state.canUndo;
  }

  get canRedo(): boolean {
    return this.#figure.state.canRedo;
  }

  /** The address of a board file. */
  get src(): string | null {
    return this.getAttribute("src");
  }

  set src(address: string | null) {
    this.#writeAttribute("src", address || undefined);
  }

  /** The `id` of another figure, whose board this one shows and edits. */
  get boardFrom(): string | null {
    return this.getAttribute("board-from");
  }

  set boardFrom(id: string | null) {
    this.#writeAttribute("board-from", id || undefined);
  }

  /** Whether it fills its parent and takes every gesture on the board. */
  get immersive(): boolean {
    return this.hasAttribute("immersive");
  }

  set immersive(on: boolean | "") {
    this.toggleAttribute("immersive", on === "" || !!on);
  }

  /** How many steps of the lesson have been taken. */
  get step(): number {
    return this.#figure.state.lesson?.position ?? 0;
  }

  set step(position: number | "end" | null) {
    this.#tag.setOption("step", position);
  }

  /** How many steps the lesson has. */
  get steps(): number {
    return this.#figure.state.lesson?.total ?? 0;
  }

  /** What is under the pointer or was last tapped, by the numbers that `mark` takes. */
  get pointed(): { row: number; col: number; triangle: number; region: number } | null {
    const { pointed } = this.#figure.state;
    if (!pointed) return null;
    const { row, col, triangle, regions } = pointed;
    return { row, col, triangle, region: regions[0]?.number ?? 0 };
  }

  /** Resolves once the board is drawn, or its error is shown. */
  get ready(): Promise<void> {
    return this.#tag.loaded().then(() => this.#shadow.render({ paint: true }));
  }

  next(): void {
    this.#figure.step(1);
  }

  prev(): void {
    this.#figure.step(-1);
  }

  undo(): void {
    this.#figure.undo();
  }

  redo(): void {
    this.#figure.redo();
  }

  clear(): void {
    this.#figure.clear();
  }

  /** Flips every stroke. */
  flip(): void {
    this.#figure.flip();
  }

  /** Keeps what still fits. It throws for a size that no board may have, or that memory cannot hold. */
  resize(rows: number, cols: number): void {
    this.#figure.resize(rows, cols);
  }

  /** Gives the regions the colours that they have wherever this board is opened. */
  settle(): void {
    this.#figure.recolour();
  }

  /** Shows some marks in place of the figure's own, until it is called with none. */
  highlight(marks?: string | null): void {
    this.#tag.attempt("highlight", () => this.#figure.highlight(marks));
  }

  /** Does work that may hold the page up, on `size` cells or characters. It first shows that it is busy. */
  whileBusy<Result>(work: () => Result, size?: number): Promise<Awaited<Result>> {
    return this.#figure.slowWork.run(work, size);
  }

  get #tag(): TagModel {
    this.#stopWaiting();
    return this.#model;
  }

  get #figure(): FigureModel {
    return this.#tag.figure;
  }

  get #root(): Document | ShadowRoot {
    return this.getRootNode() as Document | ShadowRoot;
  }

  /** Looks for a board in the places that can change with no change to an attribute. */
  #findBoard(): void {
    if (!this.isConnected) return;
    const id = this.boardFrom;
    const source = id === null ? null : this.#root.getElementById(id);
    if (id === null) this.#tag.readText(this.textContent ?? "");
    if (source instanceof StrokeBoard && source !== this) this.#tag.shareBoardOf(id, source.#figure);
    else if (id === null) this.#tag.shareBoardOf(null);
    else queueMicrotask(() => this.#missSource(id));
  }

  /** The figure that `board-from` names may come later in the page, so it is missed only when all is parsed. */
  #missSource(id: string): void {
    const isFound = this.isConnected && this.#root.getElementById(id) instanceof StrokeBoard;
    if (document.readyState !== "loading" && !isFound) this.#tag.shareBoardOf(id);
  }

  /** Tells the figures that were waiting for this one's board. */
  #offerBoard(): void {
    if (!this.id) return;
    for (const other of this.#root.querySelectorAll(`stroke-board[board-from="${CSS.escape(this.id)}"]`)) {
      if (other instanceof StrokeBoard && !other.#isWaiting) other.#findBoard();
    }
  }

  #changed({ figure: change, refused }: TagChange): void {
    this.#shadow.renderSoon();
    if (refused) {
      const message = errorText(refused, translator(chooseLanguage([nearestLang(this)])));
      // Later, so that whoever has just made the element can still listen.
      queueMicrotask(() => this.dispatchEvent(new ErrorEvent("error", { message, error: refused })));
    }
    if (!change) return;
    if (change.optionsChanged) this.#reflectOptions(this.#changedOptions(change));
    this.#shadow.stage.spreadColour(change);
    this.#fire(eventsOf(change, this.#figure.state));
  }

  #changedOptions({ before }: Change): string[] {
    const { options, writtenOptions } = this.#figure.state;
    const names = [...before.writtenOptions, ...writtenOptions].map(([name]) => name);
    return names.filter((name) => options[camelCase(name)] !== before.options[camelCase(name)]);
  }

  /** Attributes follow the options, for style sheets. But `step`, like `board`, is only where it starts. */
  #reflectOptions(names: string[]): void {
    const texts = new Map(this.#figure.state.writtenOptions);
    for (const name of names) {
      if (name === "step" || name === this.#reflecting) continue;
      this.#whileReflecting(name, () => this.#writeAttribute(name, texts.get(name)));
    }
  }

  #whileReflecting(name: string | undefined, work: () => void): void {
    const outer = this.#reflecting;
    this.#reflecting = name;
    work();
    this.#reflecting = outer;
  }

  #writeAttribute(name: string, value?: string): void {
    if (value === undefined) this.removeAttribute(name);
    else this.setAttribute(name, value);
  }

  #fire(details: Partial<Details>): void {
    // What a listener changes is not announced to it again, or it could never stop.
    const events = Object.entries(details).filter(([type]) => !this.#firing.has(type));
    if (events.length && this.#connection) this.#shadow.render();
    for (const [type, detail] of events) {
      const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
      this.#firing.add(type);
      this.#whileReflecting(undefined, () => this.dispatchEvent(event));
      this.#firing.delete(type);
    }
  }
}
