// An element's shadow tree: puts the stage, the bar and the lesson together, and keeps them current.

import { html, setText } from "../dom.js";
import { Bar } from "./bar.js";
import boardStyles from "./board.css";
import { followKeys, onKey, travelKey } from "./keyboard.js";
import lessonStyles from "./lesson.css";
import { LessonPanel } from "./lesson-panel.js";
import type { OpenBoard, Point } from "./open-board.js";
import { followPointer } from "./pointer.js";
import { Stage, stageRatio } from "./stage.js";

/** The element, as far as its view needs to know it. */
interface Host extends HTMLElement {
  readonly: boolean;
  immersive: boolean;
  controls: boolean;
  numbers: boolean;
  hideCount: boolean;
  method: string | null;
}

const PAGE_KEYS: Record<string, number> = { PageUp: -1, PageDown: 1 };
const TEXT_FIELDS = "textarea, input:not([type=range], [type=checkbox], [type=number]), [contenteditable]";

/** One sheet serves every board. Unlike a style tag, no Content-Security-Policy refuses it. */
let sheet: CSSStyleSheet | undefined;

/** Each element's stage, for pictures.ts. */
export const STAGES = new WeakMap<HTMLElement, Stage>();

export class View {
  readonly stage: Stage;
  readonly bar: Bar;
  readonly #root: HTMLElement;
  readonly #layout: HTMLElement;
  readonly #message = html("p", { class: "message", part: "message", role: "alert" });
  readonly #busy = html("span", { class: "busy", part: "busy" }, "Working…");
  readonly #fallback = html("slot");
  #panel?: LessonPanel;

  constructor(
    private readonly host: Host,
    private readonly open: OpenBoard,
  ) {
    this.stage = new Stage(open);
    STAGES.set(host, this.stage);
    this.bar = new Bar(open, this.stage, host);
    this.stage.node.append(this.#busy);
    this.#layout = html(
      "div",
      { class: "layout" },
      html("div", { class: "main" }, this.stage.node, this.bar.node),
    );
    this.#root = html(
      "div",
      { class: "root", dir: "ltr", lang: "en" },
      this.#message,
      this.#layout,
      this.#fallback,
      this.stage.theme.node,
    );
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(boardStyles + lessonStyles);
    }
    const shadow = host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#root);
    this.#layout.hidden = true;

    followPointer(this.stage, open, host);
    followKeys(this.stage, open, host);
    onKey(this.#root, (event) => this.#sharedKey(event));
  }

  /** Starts what must stop when the element leaves the page, as `signal` will say. */
  watch(signal: AbortSignal): void {
    this.stage.watch(signal);
    signal.addEventListener("abort", () => this.pause());
    const anywhere = (event: KeyboardEvent) => {
      const typing = (event.composedPath()[0] as Element).matches?.(TEXT_FIELDS);
      const shown = this.host.immersive && this.stage.node.getClientRects().length > 0;
      return shown && (!typing || event.key in PAGE_KEYS) && this.#sharedKey(event);
    };
    onKey(document, anywhere, signal);
  }

  pause(): void {
    this.#panel?.player.pause();
  }

  /** Keys that work wherever focus is in the element. Past a lesson's ends the page gets them. */
  #sharedKey(event: KeyboardEvent): boolean {
    const by = !event.ctrlKey && PAGE_KEYS[event.key];
    if (by) return this.host.controls && !!this.#panel?.player.step(by);
    return !this.host.readonly && travelKey(event, this.open);
  }

  /** Until the element has a board, its children show in place of one. */
  render(message: string, hasBoard: boolean, paint = this.stage.visible): void {
    const { host, open, stage } = this;
    setText(this.#message, message);
    this.#layout.hidden = !hasBoard;
    this.#fallback.hidden = hasBoard;
    if (!hasBoard) return;

    const { rows, cols } = open.report;
    stage.node.style.setProperty("--ratio", String(stageRatio(rows, cols)));
    stage.node.setAttribute("aria-busy", String(open.waiting > 0));
    stage.numbers = host.numbers && !host.hideCount;
    if (open.method) {
      this.#panel ??= new LessonPanel(open, stage, host);
      if (!this.#panel.node.parentNode) this.#layout.append(this.#panel.node);
    } else {
      this.#panel?.node.remove();
    }

    if (paint) stage.measure();
    const at = open.pointer && ([...open.editor.toBoard(...open.pointer)] as Point);
    const { lesson } = open;
    const region = at && !lesson ? open.editor.regionAt(...at) : undefined;
    stage.pointed = lesson?.parents.length
      ? at
        ? open.editor.pieceAt(...at)
        : this.#panel?.pointed
      : region;
    if (open.method) this.#panel?.render(open.method);
    this.bar.render(region);
    this.bar.countIsNews = false;
    if (paint) stage.paint();
  }
}
