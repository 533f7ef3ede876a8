// What can be varied in a method, and what it costs: union-find's two switches, or the fill's S.

import type { FigureModel } from "../../model/figure.js";
import type { FigureOptions } from "../../model/options.js";
import type { Method } from "../../model/types.js";
import { counted, numeral } from "../../words/phrases.js";
import { button, html, setText } from "../dom.js";
import { Steady } from "./steady.js";

const SCALES = [1, 2, 3, 4, 5];
const SWITCHES = [
  ["bySize", "Union by size"],
  ["compression", "Path compression"],
] as const;

/** A method as a figure's switches have it. */
export function switched(method: Method, options: FigureOptions): Method {
  const [bySize, compression] = SWITCHES.map(([name]) =>
    options[name] ? options[name] === "on" : method[name],
  );
  return { ...method, bySize: !!bySize, compression: !!compression };
}

export class Settings {
  readonly cost = new Steady("note");
  readonly #boxes = SWITCHES.map(() => html("input", { type: "checkbox" }));
  readonly #switches = html(
    "div",
    { class: "row", part: "switches" },
    ...this.#boxes.map((box, index) => html("label", {}, box, SWITCHES[index]?.[1] ?? "")),
  );
  readonly #buttons = SCALES.map((scale) =>
    button(String(scale), () => this.#rescale(scale), { part: "button" }),
  );
  readonly #scales = html(
    "div",
    { class: "row", role: "group", "aria-label": "S, pixels a side" },
    "S =",
    ...this.#buttons,
  );
  readonly node = html("div", { class: "settings" }, this.#switches, this.#scales, this.cost.node);

  constructor(private readonly open: FigureModel) {}

  #rescale(scale: number): void {
    const { position = 0, total } = this.open.state.lesson ?? {};
    this.open.setOptions({ method: `pixels-${scale}`, step: position === total ? "end" : 0 });
  }

  render(own: Method, method: Method): void {
    const { rows, cols, lesson } = this.open.state;
    const scale = method.pieces.kind === "pixels" ? method.pieces.scale : 0;
    this.node.hidden = !this.open.state.options.controls || !(scale || lesson);
    this.#switches.hidden = !!scale;
    this.#scales.hidden = !scale;
    for (const [index, control] of this.#buttons.entries()) {
      control.setAttribute("aria-pressed", String(method.name === `pixels-${SCALES[index]}`));
    }
    for (const [index, [name]] of SWITCHES.entries()) {
      const box = this.#boxes[index] as HTMLInputElement;
      box.checked = method[name];
      box.onchange = () =>
        this.open.setOptions({ [name]: box.checked === own[name] ? null : box.checked ? "on" : "off" });
    }
    const { tallest = 0, followed = 0 } = lesson?.trace ?? {};
    this.cost.reserve(...(scale ? [] : [50]));
    setText(
      this.cost.content,
      scale
        ? `Memory: ${counted(rows * cols * scale ** 2, "pixel")} for ${counted(rows * cols, "cell")}, S² = ${scale ** 2} times as much.`
        : `Tallest tree: ${numeral(tallest)} deep. Pointers followed: ${numeral(followed)}.`,
    );
  }
}
