// Choosing a method, and the ways into its code, its quiz and its switches.

import { html } from "../element/dom.js";
import type { FigureOptions } from "../model/options.js";
import { methods } from "../package/index.js";
import { board, byId, onFigureChange } from "./elements.js";

/** The list has one entry for the flood fill, since the lesson has a control for S. */
const FILL = "pixels-3";
const isFill = (name: string) => /^pixels-\d$/.test(name);

function set(options: FigureOptions): void {
  board.options = { ...board.options, ...options };
}

/** Opens a method at its start, with its own switches. */
function teach(method: string | null, options?: FigureOptions): void {
  set({ method, step: 0, bySize: null, compression: null, ...options });
}

export function setUpTeaching(): void {
  const [choice, quiz] = [byId<HTMLSelectElement>("method"), byId("quiz")];
  for (const [label, right] of [
    ["Right methods", true],
    ["Mistakes", false],
  ] as const) {
    const options = methods()
      .filter((method) => method.right === right && (method.name === FILL || !isFill(method.name)))
      .map(({ title, name }) => new Option(name === FILL ? "Flood fill on pixels" : title, name));
    choice.append(html("optgroup", { label }, ...options));
  }
  onFigureChange(() => {
    const method = board.method ?? "";
    choice.value = isFill(method) ? FILL : method;
    quiz.checked = !!method && board.quiz;
    byId("close-lesson").hidden = !method;
  });
  choice.addEventListener("change", () => teach(choice.value || null));
  byId("close-lesson").addEventListener("click", () => {
    teach(null, { code: null, quiz: false });
    byId("undo").focus();
  });
  quiz.addEventListener("change", () =>
    set(quiz.checked ? { method: board.method ?? "triangles", quiz: true, step: 0 } : { quiz: false }),
  );
  byId("show-code").addEventListener("click", () =>
    set({ method: board.method ?? "triangles", code: board.code ?? "python" }),
  );
  // On this board each of the four settings gives a plainly different forest.
  byId("show-switches").addEventListener("click", () => {
    board.board = "000-000";
    teach("triangles-four-way", { step: "end", bySize: "off", compression: "off", code: null, quiz: false });
  });
}
