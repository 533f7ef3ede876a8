// Which views of a lesson are open. That is kept in the figure's options, so a link shows what the reader sees.

import type { FigureState } from "../model/figure.js";
import type { FigureOptions } from "../model/options.js";
import { kindOf } from "./kinds/index.js";
import { methodOf } from "./methods.js";

export type View = "board" | "forest" | "parents" | "table" | "queue" | "code";
/** The views that have a button. Forest's also opens the parent array. */
export type Choice = Exclude<View, "board" | "parents">;

const ORDER: Choice[] = ["forest", "queue", "code", "table"];

/** The buttons that a figure has. A forest's trees can be counted, so it goes with the count. */
export function choicesOf(state: FigureState): Choice[] {
  const own = kindOf(methodOf(state)).views.filter((view) => {
    if (view === "table") return true;
    return state.lesson && !(view === "forest" && state.hidesCount);
  });
  return ORDER.filter((view) => view === "code" || own.includes(view));
}

/** What the options ask for. A quiz asks about the forest, and so opens with it. */
function wanted({ views, quiz, code }: FigureOptions): View[] {
  const named = (views ?? (quiz ? "board forest parents" : "board")).split(" ") as View[];
  return code ? [...named, "code"] : named;
}

/** The views that show. If the method has none of those that are asked for, it is the board. */
export function viewsOf(state: FigureState): Set<View> {
  const choices: View[] = ["board", ...choicesOf(state)];
  const shown = wanted(state.options).filter((view) =>
    choices.includes(view === "parents" ? "forest" : view),
  );
  return new Set(shown.length ? shown : ["board"]);
}

/** The changes to the options that open or close a view. With `alone`, opening it closes the others. */
export function toggled(state: FigureState, choice: Choice, alone = false): FigureOptions {
  const { options } = state;
  const own: View[] = choice === "forest" ? ["forest", "parents"] : [choice];
  const isOpening = !viewsOf(state).has(choice);
  const stays = (view: View) => view === "board" || !(own.includes(view) || (alone && isOpening));
  const views = [...wanted(options).filter(stays), ...(isOpening ? own : [])];
  const named = views.filter((view) => view !== "code").join(" ");
  const usual = wanted({ quiz: options.quiz }).join(" ");
  return {
    views: named === usual ? null : named,
    code: views.includes("code") ? (options.code ?? "python") : null,
  };
}
