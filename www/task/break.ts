// The task `break`: the reader edits the board until a mistaken method gives the wrong count.

import type { Translate } from "../language/messages.js";
import { methodNamed } from "../lesson/methods.js";
import { FigureModel, type FigureState } from "../model/figure.js";
import { toBoard } from "../model/input.js";
import { randomBoard } from "../model/random.js";
import type { Grid } from "../model/types.js";
import { EditingTask } from "./editing.js";
import type { Words } from "./task.js";

/** Rust counts with a mistaken method after each edit only up to this size. */
const MAX_SIDE = 64;
/** A board with more cells than this is tried only with the method's own example. */
const MAX_SEARCHED_CELLS = 64;
const RANDOM_TRIES = 200;

function isMiscounted({ count, methodCount }: FigureState): boolean {
  return methodCount !== undefined && methodCount !== count;
}

/** `example` in the top left corner of a blank board of some size. */
function padded(example: Grid, { rows, cols }: Grid): Grid {
  const cells = new Uint8Array(rows * cols).map((_, index) => {
    const [row, col] = [Math.floor(index / cols), index % cols];
    return col < example.cols ? (example.cells[row * example.cols + col] ?? 0) : 0;
  });
  return { rows, cols, cells };
}

function* withOneEdit(given: Grid): Generator<Grid> {
  for (const [index, digit] of given.cells.entries()) {
    for (const clicks of [1, 2]) {
      const cells = given.cells.slice();
      cells[index] = (digit + clicks) % 3;
      yield { ...given, cells };
    }
  }
}

/** Boards of the given one's size on which a method may be wrong. The simplest come first. */
function* candidates(given: Grid, example: Grid): Generator<Grid> {
  const isSmall = given.cells.length <= MAX_SEARCHED_CELLS;
  if (isSmall) yield* withOneEdit(given);
  yield padded(example, given);
  for (let seed = 0; isSmall && seed < RANDOM_TRIES; seed++) {
    yield randomBoard({ random: `${given.rows}x${given.cols}`, seed }) ?? given;
  }
}

export class BreakTask extends EditingTask {
  readonly kind = "break";
  readonly #method = this.options.method ? methodNamed(this.options.method) : undefined;

  override problem(t: Translate): string | undefined {
    if (!this.#method) return t("task-problem-no-method");
    if (this.#method.right) return t("task-problem-right-method", { method: this.#method.name });
    if (Math.max(this.given.rows, this.given.cols) > MAX_SIDE) {
      return t("task-problem-too-large", { limit: MAX_SIDE });
    }
    return super.problem(t);
  }

  question(t: Translate): string {
    const summary = this.#method ? methodNamed(this.#method.name, t).summary : "";
    return t("task-break-question", { summary });
  }

  status(t: Translate): string {
    return t("task-break-status", { count: this.figure.state.methodCount ?? 0 });
  }

  protected success(): Words | undefined {
    const { state } = this.figure;
    const counts = { count: state.count, methodCount: state.methodCount ?? 0 };
    return isMiscounted(state) ? (t) => t("task-break-right", counts) : undefined;
  }

  protected principle(): Words {
    return (t) => t("task-break-hint");
  }

  protected findSolution(): Grid | undefined {
    const example = this.#method?.failsOn;
    if (!example) return undefined;
    const { task, method, bySize, compression } = this.options;
    const trial = new FigureModel(this.given, { task, method, bySize, compression });
    try {
      for (const board of candidates(this.given, toBoard(example).grid())) {
        trial.load(board, true);
        if (isMiscounted(trial.state)) return board;
      }
      return undefined;
    } finally {
      trial.close();
    }
  }
}
