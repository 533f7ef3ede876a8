// The count, a line about what is pointed at, the zoom buttons, and all that in words for screen readers.

import { button, html, setIdle, setText } from "../dom.js";
import { unit } from "../words/captions.js";
import { capital, counted, numeral, place } from "../words/phrases.js";
import { iconButton } from "./icons.js";
import { KEYS_HELP, ZOOM_STEP } from "./keyboard.js";
import type { OpenBoard } from "./open-board.js";
import { type Manners, SMALLEST_EDITABLE } from "./pointer.js";
import type { Stage } from "./stage.js";

/** In CSS pixels, as in src/picture/numbers.rs. */
const SMALLEST_NUMBERED = 20;
const SPOKEN_CELLS = ["blank", "slash", "backslash"];

export class Bar {
  readonly node: HTMLElement;
  readonly #count = html("span", { class: "count", part: "count" });
  readonly #detail = html("span", { class: "detail", part: "detail" });
  readonly #spoken = html("span", { class: "spoken", role: "status" });
  readonly #reveal: HTMLButtonElement;
  readonly #undo: HTMLButtonElement;
  readonly #zooms: Record<"out" | "in" | "fit", HTMLButtonElement>;
  /** Whether to say the count: only a change is news. */
  countIsNews = false;

  constructor(
    private readonly open: OpenBoard,
    private readonly stage: Stage,
    private readonly host: Manners & { hideCount: boolean },
  ) {
    const reveal = () => {
      host.hideCount = false;
      this.countIsNews = true;
      stage.node.focus({ preventScroll: true });
    };
    this.#reveal = button("Show the count", reveal, { class: "reveal", part: "button count" });
    this.#undo = iconButton("Undo", () => open.travel("undo"));
    this.#zooms = {
      out: iconButton("Zoom out", () => stage.zoom(1 / ZOOM_STEP)),
      in: iconButton("Zoom in", () => stage.zoom(ZOOM_STEP)),
      fit: iconButton("Fit", () => stage.zoom(0)),
    };
    this.node = html(
      "div",
      { class: "bar", part: "bar" },
      html("div", { class: "words" }, this.#count, this.#reveal, this.#detail),
      html("div", { class: "tools" }, this.#undo, ...Object.values(this.#zooms)),
      this.#spoken,
      html("span", { id: "keys", hidden: "" }, KEYS_HELP),
    );
  }

  /** `region` is the label under the pointer. */
  render(region?: number): void {
    const { open, host } = this;
    const { rows, cols, count, canUndo, cellSize, zoom, maxZoom } = open.report;
    const { lesson, method, cursor } = open;
    const hidden = host.hideCount;
    const regions = hidden ? "" : counted(count, "region");
    setText(this.#count, lesson && method && !hidden ? counted(lesson.count, unit(method)) : regions);
    this.#reveal.hidden = !hidden;

    const atCursor = cursor.shown ? this.#regionsAtCursor() : [];
    const shown = region === undefined ? atCursor : [region];
    const detail = capital(shown.map((label) => this.#describe(label, shown.length > 1)).join("; "));
    const hint =
      this.stage.numbers && cellSize < SMALLEST_NUMBERED
        ? "Zoom in to see the numbers"
        : cellSize < SMALLEST_EDITABLE
          ? "Click to zoom in"
          : "";
    setText(this.#detail, lesson && method ? method.title : detail || hint);

    const cell = SPOKEN_CELLS[open.editor.cell(cursor.row, cursor.col) ?? 0];
    const news = [
      cursor.shown && `${capital(place(cursor))}: ${cell}`,
      this.countIsNews && regions,
      cursor.shown && detail,
    ];
    if (cursor.shown || this.countIsNews) setText(this.#spoken, news.filter(Boolean).join(". "));
    const label = [
      `${counted(rows, "row")} by ${counted(cols, "column")}`,
      regions,
      host.readonly && "read only",
    ];
    this.stage.node.setAttribute("aria-label", label.filter(Boolean).join(", "));

    // The full page has undo among its own tools.
    this.#undo.hidden = host.immersive || host.readonly;
    setIdle(this.#undo, !canUndo);
    for (const [name, control] of Object.entries(this.#zooms)) {
      control.hidden = Math.max(rows, cols) <= 8 && zoom === 1;
      setIdle(control, name === "in" ? zoom >= maxZoom : zoom === 1);
    }
  }

  #regionsAtCursor(): number[] {
    const { editor, cursor } = this.open;
    return [
      ...new Set([0.1, 0.9].flatMap((down) => editor.regionAt(cursor.col + 0.5, cursor.row + down) ?? [])),
    ];
  }

  #describe(label: number, brief: boolean): string {
    const { editor } = this.open;
    // A region's number would give a hidden count away.
    const name = this.host.hideCount ? "region" : `region ${label + 1}`;
    return `${name}: area ${numeral(editor.area(label))}${!brief && editor.isEnclosed(label) ? ", enclosed" : ""}`;
  }
}
