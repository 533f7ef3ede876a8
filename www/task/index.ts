// Finds the task that a figure's options set. It is kept with the figure, so it outlives any view of it.

import type { Translate } from "../language/messages.js";
import type { Change, FigureModel } from "../model/figure.js";
import { BreakTask } from "./break.js";
import { CountTask } from "./count.js";
import { JoinTask } from "./join.js";
import { MakeTask } from "./make.js";
import type { Key } from "./task.js";

const TASKS = { count: CountTask, make: MakeTask, break: BreakTask, join: JoinTask };

export type AnyTask = InstanceType<(typeof TASKS)[keyof typeof TASKS]>;

/** A change to any of these sets another task. */
const DEFINING_OPTIONS = ["task", "goal", "moves", "method", "bySize", "compression", "readonly"] as const;

class CurrentTask {
  task?: AnyTask;

  constructor(private readonly figure: FigureModel) {
    this.#start();
    figure.subscribe((change) => this.#follow(change));
  }

  #start(): void {
    const kind = this.figure.state.options.task;
    this.task = kind ? new TASKS[kind](this.figure) : undefined;
  }

  #follow(change: Change): void {
    const { options } = this.figure.state;
    if (!this.task && !options.task) return;
    const isOtherTask = DEFINING_OPTIONS.some((name) => options[name] !== this.task?.options[name]);
    const isOtherBoard = change.opened || (change.boardChanged && !this.task?.isAnsweredByEditing);
    if (isOtherTask || isOtherBoard) {
      this.#start();
      this.figure.setProgress({});
    } else {
      this.task?.follow(change);
    }
  }
}

/** The task starts from the board that the figure has when this is first called, or that it is later given. */
export function taskOf(figure: FigureModel): AnyTask | undefined {
  return figure.companion(CurrentTask).task;
}

/** The answer for a worksheet's key. A task that was set wrongly gives what is wrong with it. */
export function answerKey(figure: FigureModel, t: Translate): Key | undefined {
  const task = taskOf(figure);
  const problem = task?.problem(t);
  return problem ? { answer: problem } : task?.key(t);
}
