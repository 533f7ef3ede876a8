// The count, a line about what is pointed at, the zoom buttons, and all that in words for screen readers.

import type { Spot } from "../wasm/engine.js";
import { unit } from "../words/captions.js";
import { counted, numeral, pair } from "../words/phrases.js";
import { button, html, setIdle, setText } from "./dom.js";
import { iconButton } from "./icons.js";
import { KEYS_HELP, ZOOM_FACTOR } from "./keyboard.js";
import type { OpenFigure } from "./open-figure.js";
import type { Stage } from "./stage.js";
import type { Host } from "./view.js";

const SPOKEN_CELLS = ["blank", "slash", "backslash"];

export class Bar {
  readonly node: HTMLElement;
  readonly #count = html("span", { class: "count", part: "count", tabindex: -1 });
  readonly #detail = html("span", { class: "detail", part: "detail" });
  readonly #spoken = html("span", { class: "spoken", role: "status" });
  readonly #reveal: HTMLButtonElement;
  readonly #undo: HTMLButtonElement;
  readonly #zooms: Record<"out" | "in" | "fit", HTMLButtonElement>;
  /** Whether to say the count: only a change is news. */
  countIsNews = false;

  constructor(
    private readonly open: OpenFigure,
    private readonly stage: Stage,
    private readonly host: Host,
  ) {
    const reveal = () => {
      this.countIsNews = true;
      open.setOptions({ hideCount: false });
      // The count takes the button's place, and its focus. On the board, another Space would edit.
      this.#count.focus({ preventScroll: true });
    };
    this.#reveal = button("Show the count", reveal, { class: "reveal", part: "button count" });
    this.#undo = iconButton("Undo", () => open.revise("undo"));
    this.#zooms = {
      out: iconButton("Zoom out", () => stage.moveView(1 / ZOOM_FACTOR)),
      in: iconButton("Zoom in", () => stage.moveView(ZOOM_FACTOR)),
      fit: iconButton("Fit", () => stage.moveView(0)),
    };
    this.node = html(
      "div",
      { class: "bar", part: "bar" },
      this.#count,
      this.#reveal,
      html("div", { class: "tools" }, this.#undo, ...Object.values(this.#zooms)),
      this.#detail,
      this.#spoken,
      html("span", { id: "keys", hidden: "" }, KEYS_HELP),
    );
  }

  render(): void {
    const { snapshot, options, method } = this.open;
    const { rows, cols, count, canUndo, view, lesson, pointed } = snapshot;
    const cursor = snapshot.showsCursor ? snapshot.cursor : undefined;
    const regions = options.hideCount ? "" : counted(count, "region");
    setText(this.#count, lesson && method && regions ? counted(lesson.count, unit(method)) : regions);
    this.#count.hidden = !regions;
    this.#reveal.hidden = !!regions;

    const spot = pointed ?? cursor;
    const hint = view.hidesNumbers ? "Zoom in to see the numbers" : view.editable ? "" : "Click to zoom in";
    const where = spot && `Cell ${pair(spot)} · ${lesson ? method?.title : this.#regionsIn(spot)}`;
    setText(this.#detail, where ?? (lesson && method ? method.title : hint));

    const news = [
      cursor && `Cell ${pair(cursor)}: ${SPOKEN_CELLS[cursor.digit]}`,
      this.countIsNews && regions,
      cursor && !lesson && this.#regionsIn(cursor),
    ];
    if (cursor || this.countIsNews || !regions) setText(this.#spoken, news.filter(Boolean).join(". "));
    this.countIsNews = false;
    const label = [
      `${counted(rows, "row")} by ${counted(cols, "column")}`,
      regions,
      options.readonly && "read only",
    ];
    this.stage.node.setAttribute("aria-label", label.filter(Boolean).join(", "));

    // The full page has undo among its own tools.
    this.#undo.hidden = this.host.immersive || !!options.readonly;
    setIdle(this.#undo, !canUndo);
    for (const [name, control] of Object.entries(this.#zooms)) {
      control.hidden = Math.max(rows, cols) <= 8 && view.zoom === 1;
      setIdle(control, name === "in" ? view.zoom >= view.maxZoom : view.zoom === 1);
    }
  }

  #regionsIn({ regions }: Spot): string {
    const describe = ({ number, area, enclosed }: Spot["regions"][0]) => {
      // A region's number would give a hidden count away.
      const name = this.open.options.hideCount ? "Region" : `Region ${numeral(number)}`;
      return `${name}: area ${numeral(area)}${enclosed && regions.length === 1 ? ", enclosed" : ""}`;
    };
    return regions.map(describe).join("; ");
  }
}
