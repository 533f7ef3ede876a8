// The task `make`: the reader edits the board until it has `goal` regions, changing at most `moves` cells.

import type { Translate } from "../language/messages.js";
import type { Grid } from "../model/types.js";
import { EditingTask } from "./editing.js";
import { reachOf } from "./goal.js";
import type { Words } from "./task.js";

export class MakeTask extends EditingTask {
  readonly kind = "make";
  readonly #goal = this.options.goal ?? 0;
  readonly #moves = this.options.moves ?? undefined;

  override problem(t: Translate): string | undefined {
    return this.#goal ? super.problem(t) : t("task-problem-no-goal");
  }

  question(t: Translate): string {
    const goal = this.#goal;
    const moves = this.#moves;
    if (moves === undefined) return t("task-make-question", { goal });
    return t("task-make-question-moves", { goal, moves });
  }

  status(t: Translate): string {
    const moves = this.#moves;
    return moves === undefined ? "" : t("task-make-status", { changed: this.changedCells, moves });
  }

  protected override objection(): Words | undefined {
    const moves = this.#moves ?? Infinity;
    return this.changedCells > moves ? (t) => t("task-make-too-many-moves") : undefined;
  }

  protected success(): Words | undefined {
    const { count } = this.figure.state;
    return count === this.#goal ? (t) => t("task-make-right", { count }) : undefined;
  }

  protected principle(): Words {
    const id = this.figure.state.count > this.#goal ? "task-make-hint-fewer" : "task-make-hint-more";
    return (t) => t(id);
  }

  protected findSolution(): Grid | undefined {
    return reachOf(this.given, this.#goal, this.#moves).board;
  }
}
