// An element's shadow tree: puts the stage, the bar and the lesson together, and keeps them current.

import type { Snapshot } from "../wasm/engine.js";
import { Bar } from "./bar.js";
import boardStyles from "./board.css?inline";
import { html, setText } from "./dom.js";
import { fit } from "./fit.js";
import { followKeys, isInField, onKey, undoKey } from "./keyboard.js";
import lessonStyles from "./lesson/lesson.css?inline";
import { LessonPanel } from "./lesson/panel.js";
import type { OpenFigure } from "./open-figure.js";
import { followPointer } from "./pointer.js";
import { Stage, stageRatio } from "./stage.js";
import { followWheel } from "./wheel.js";

/** The element, as far as its parts need to know it. */
export type Host = HTMLElement & { readonly immersive: boolean };

const PAGE_KEYS: Record<string, number> = { PageUp: -1, PageDown: 1 };

/** One sheet serves every board. Unlike a style tag, no Content-Security-Policy refuses it. */
let sheet: CSSStyleSheet | undefined;

/** Each element's stage, for pictures.ts. */
export const STAGES = new WeakMap<HTMLElement, Stage>();

export class View {
  readonly #stage: Stage;
  readonly #bar: Bar;
  readonly #root: HTMLElement;
  readonly #layout: HTMLElement;
  readonly #message = html("p", { class: "message", part: "message", role: "alert" });
  readonly #fallback = html("slot");
  #panel?: LessonPanel;
  /** Whether what is shown may have another height than when it was last fitted. */
  #mayNotFit = true;

  /** `readChildren` is called when the element's children may have changed. */
  constructor(
    private readonly host: Host,
    private readonly open: OpenFigure,
    private readonly readChildren: () => void,
  ) {
    const stage = new Stage(open);
    this.#stage = stage;
    STAGES.set(host, stage);
    this.#bar = new Bar(open, stage, host);
    this.#layout = html(
      "div",
      { class: "layout", hidden: "" },
      html("div", { class: "main" }, stage.node, this.#bar.node),
    );
    this.#root = html(
      "div",
      { class: "root", dir: "ltr", lang: "en" },
      this.#message,
      this.#layout,
      this.#fallback,
      stage.theme.node,
    );
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(boardStyles + lessonStyles);
    }
    const shadow = host.attachShadow({ mode: "open" });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(this.#root);

    this.#fallback.addEventListener("slotchange", readChildren);
    followPointer(stage, open, host);
    followWheel(stage, open, host);
    followKeys(stage, open, host);
    onKey(this.#root, (event) => this.#sharedKey(event));
  }

  /** Starts what must stop when the element leaves the page, as `signal` will say. */
  watch(signal: AbortSignal): void {
    const sizes = new ResizeObserver(() => fit(this.#root));
    sizes.observe(this.host);
    this.#stage.watch(signal);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      this.pause();
    });
    document.addEventListener("DOMContentLoaded", this.readChildren, { signal });
    const fillsPage = () => this.host.immersive && this.#stage.node.getClientRects().length > 0;
    onKey(document, (event) => fillsPage() && this.#sharedKey(event), signal);
  }

  pause(): void {
    this.#panel?.pause();
  }

  /** Takes note of a change, ahead of the render that shows it. */
  note(now: Snapshot, before: Snapshot): void {
    this.#bar.countIsNews ||= now.changed;
    this.#mayNotFit ||= now.opened || now.changed || `${now.options}` !== `${before.options}`;
    if (now.count !== before.count) this.#stage.spreadFrom(now.edits.slice(-3));
  }

  /** Keys that work wherever focus is in the element. Past a lesson's ends the page gets them. */
  #sharedKey(event: KeyboardEvent): boolean {
    const { controls, readonly } = this.open.options;
    if (isInField(event)) return false;
    const by = !event.ctrlKey && PAGE_KEYS[event.key];
    if (!by) return !readonly && undoKey(event, this.open);
    const scrollsPost = readonly && !this.host.immersive && event.target === this.#stage.node;
    return !!controls && !scrollsPost && !!this.#panel?.step(by);
  }

  /** Until the element has a board, its children show in place of one. */
  render(errors: string[], hasBoard: boolean, paint = this.#stage.visible): void {
    const [open, stage] = [this.open, this.#stage];
    const { rows, cols, strayMark, canUndo } = open.snapshot;
    const { bare, readonly, hideCount } = open.options;
    // A mark may outlive its region as a reader edits, and that is nobody's slip.
    const stray =
      hasBoard && strayMark && !canUndo && !hideCount ? `Mark: this board has no ${strayMark}.` : [];
    setText(this.#message, errors.concat(stray).join(" "));
    this.#layout.hidden = !hasBoard;
    this.#fallback.hidden = hasBoard;
    if (!hasBoard) return;

    stage.node.style.setProperty("--ratio", String(stageRatio(rows, cols)));
    stage.node.setAttribute("aria-busy", String(open.waiting > 0));
    stage.node.classList.toggle("editable", !readonly);
    this.#bar.node.classList.toggle("unseen", !!bare);
    const method = bare ? undefined : open.method;
    if (method) {
      this.#panel ??= new LessonPanel(open, stage);
      if (!this.#panel.node.parentNode) this.#layout.append(this.#panel.node);
    } else {
      this.#panel?.node.remove();
    }

    if (paint) stage.readTheme();
    if (method) this.#panel?.render(method);
    if (paint) stage.measure();
    this.#bar.render();
    if (!paint) return;
    if (this.#mayNotFit) fit(this.#root);
    this.#mayNotFit = false;
    stage.paint();
  }
}
