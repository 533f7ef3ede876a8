// The views of a method at work: code, table, and forest or queue. The reader chooses among them.

import type { FigureModel } from "../../model/figure.js";
import type { Method } from "../../model/types.js";
import { mended } from "../../words/methods.js";
import { capital } from "../../words/phrases.js";
import { button, html } from "../dom.js";
import { fit } from "../fit.js";
import { Code } from "./code.js";
import { Forest } from "./forest.js";
import { queue } from "./queue.js";
import { rulesTable } from "./rules-table.js";
import { Steady } from "./steady.js";

type View = "code" | "table" | "forest" | "queue";

/** A view is left out before the figure shrinks past these: one of several, or a last that nobody chose. */
const [SCALE_FOR_SEVERAL, SCALE_FOR_ONE] = [0.85, 0.6];

export class Workings {
  /** The views to show, as far as they fit. The one that was chosen last is first. */
  wanted: View[] = ["forest", "queue", "table"];
  readonly chooser = html("div", { class: "row", role: "group", "aria-label": "Show" });
  readonly node = html("div", { class: "workings" });
  readonly #code = new Code((code) => this.open.setOptions({ code }));
  readonly #forest = new Forest();
  readonly #queue = new Steady("queue");
  readonly #table = html("div");
  readonly #views: [View, HTMLElement, HTMLButtonElement][];
  #isChosen = false;
  #method?: Method;

  constructor(private readonly open: FigureModel) {
    const nodes = {
      forest: this.#forest.node,
      queue: this.#queue.node,
      table: this.#table,
      code: this.#code.node,
    };
    this.#views = (Object.entries(nodes) as [View, HTMLElement][]).map(([view, node]) => {
      const control = button(capital(view), () => this.#choose(view, !!node.hidden), { part: "button" });
      this.node.append(node);
      this.chooser.append(control);
      return [view, node, control];
    });
    this.#queue.node.part.add("queue");
    for (const type of ["pointerover", "pointerleave"]) {
      this.node.addEventListener(type, ({ target }) => {
        const piece = (target as Element).closest("[data-piece]")?.getAttribute("data-piece");
        open.pointAtPiece(piece ? Number(piece) : undefined);
      });
    }
  }

  #choose(view: View, on: boolean): void {
    this.#isChosen = true;
    this.wanted = [...(on ? [view] : []), ...this.wanted.filter((other) => other !== view)];
    if (view !== "code" && this.#method) this.#arrange(this.#method);
    // Code that has had to make room leaves the figure, so that a link shows what the reader sees.
    const hasCode = view === "code" ? on : !this.#code.node.hidden;
    this.open.setOptions({ code: hasCode ? this.#code.language : null });
  }

  /** `rearrange` says that more has changed than the step. */
  render(method: Method, rearrange: boolean): void {
    const [{ lesson, cols }, { hideCount }] = [this.open.state, this.open.state.options];
    const { pieces } = method;
    this.#method = method;
    if (pieces.kind === "triangles") {
      const step = lesson?.step?.kind === "join" ? lesson.step : undefined;
      this.#table.replaceChildren(rulesTable(method.rules, mended(method).rules, pieces.sides, step));
    }
    if (lesson && pieces.kind === "pixels")
      this.#queue.content.replaceChildren(...queue(lesson, cols * pieces.scale));
    if (rearrange) {
      // The array takes its room before the views are fitted.
      this.renderForest();
      this.#arrange(method);
    }
    this.#code.render(lesson, method, !!hideCount);
    this.#queue.fit();
    this.renderForest();
  }

  /** With `part`, as that part of the step found it. */
  renderForest(part = 2): void {
    const { lesson } = this.open.state;
    if (lesson && this.#method) this.#forest.render(lesson, this.#method, part);
  }

  light(piece?: number): void {
    for (const node of this.node.querySelectorAll("[data-piece]")) {
      node.classList.toggle("lit", node.getAttribute("data-piece") === String(piece));
    }
  }

  #arrange(method: Method): void {
    const [{ lesson }, { code, controls, quiz, hideCount }] = [this.open.state, this.open.state.options];
    const { kind } = method.pieces;
    // Code that a figure asks for comes first, in place of the table that it repeats.
    if (code && !this.wanted.includes("code"))
      this.wanted = ["code", ...this.wanted.filter((it) => it !== "table")];
    if (!code) this.wanted = this.wanted.filter((view) => view !== "code");
    const has = {
      code: true,
      table: controls && kind === "triangles",
      // Its trees can be counted.
      forest: (controls || quiz) && !hideCount && lesson?.parents.length,
      queue: (controls || quiz) && lesson && kind === "pixels",
    };
    this.chooser.hidden = !controls;
    if (code) this.#code.show(method, code);
    this.#forest.reserve(lesson?.endParents ?? []);
    this.#queue.reserve(80, 90);

    const root = this.node.closest(".root") as HTMLElement;
    const shown = this.wanted.filter((view) => has[view]);
    for (; ; shown.pop()) {
      for (const [view, node, control] of this.#views) {
        node.hidden = !shown.includes(view);
        control.hidden = !has[view];
        control.setAttribute("aria-pressed", String(!node.hidden));
      }
      this.node.hidden = !shown.length;
      if (shown.length <= Number(this.#isChosen || !!code)) break;
      fit(root);
      const scale = Number(root.style.getPropertyValue("--scale") || 1);
      if (scale >= (shown.length > 1 ? SCALE_FOR_SEVERAL : SCALE_FOR_ONE)) return;
    }
    fit(root);
  }
}
