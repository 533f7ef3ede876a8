// Tells an author, before a task is shared, that it cannot be done or is done already.

import type { Translate } from "../language/messages.js";
import type { FigureModel } from "../model/figure.js";
import { reachOf } from "./goal.js";
import { taskOf } from "./index.js";

/** It takes the figure's board as it is now for the given one. A search may take some milliseconds. */
export function taskWarning(figure: FigureModel, t: Translate): string | undefined {
  const { options, count, methodCount } = figure.state;
  if (!options.task) return undefined;
  const fresh = figure.copy();
  try {
    const task = taskOf(fresh);
    const problem = task?.problem(t);
    if (problem) return problem;
    if (task?.kind === "make") return goalWarning(figure, t);
    if (task?.kind !== "break") return undefined;
    if (methodCount !== count) return t("warning-already-wrong");
    return task.key(t).board ? undefined : t("warning-never-wrong");
  } finally {
    fresh.close();
  }
}

function goalWarning(figure: FigureModel, t: Translate): string | undefined {
  const { options, count } = figure.state;
  const goal = options.goal ?? 0;
  if (goal === count) return t("warning-already-made", { goal });
  const moves = options.moves ?? undefined;
  const { board, isImpossible } = reachOf(figure.grid(), goal, moves);
  if (board) return undefined;
  if (!isImpossible) return t("warning-goal-unknown");
  const needsMoreMoves = moves !== undefined && !reachOf(figure.grid(), goal).isImpossible;
  return needsMoreMoves ? t("warning-too-few-moves", { goal, moves }) : t("warning-goal-too-high", { goal });
}
