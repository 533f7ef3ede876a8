// What all tasks share: tries, hints, feedback, and showing the answer. Each kind adds its rules.

import { english, type Translate } from "../language/messages.js";
import type { Change, FigureModel } from "../model/figure.js";
import type { Answer, Progress } from "../model/figure-state.js";
import type { FigureOptions } from "../model/options.js";
import type { Grid } from "../model/types.js";

/** Something to say, in whichever language it is asked for. */
export type Words = (t: Translate) => string;

export interface Feedback {
  words: Words;
  tone: "plain" | "right" | "wrong";
}

/** An answer for a worksheet's key. */
export interface Key {
  answer: string;
  /** The board that reaches the goal, in a task that is answered by editing. */
  board?: Grid;
}

export abstract class Task {
  abstract readonly kind: Answer["task"];
  /** If not, the task is about the board as it is, and any change to that sets a new task. */
  readonly isAnsweredByEditing: boolean = false;
  /** The options that the task was set with. */
  readonly options: FigureOptions;
  phase: "open" | "solved" | "revealing" | "revealed" = "open";
  feedback?: Feedback;
  protected tries = 0;
  #hintsGiven = 0;

  constructor(protected readonly figure: FigureModel) {
    this.options = figure.state.options;
  }

  /** What is wrong with the way that the task was set, if it cannot be done. */
  abstract problem(t: Translate): string | undefined;
  abstract question(t: Translate): string;
  /** How to answer on a screen. It shows while there is no feedback. */
  abstract instructions(t: Translate): string;
  abstract key(t: Translate): Key;
  /** Each hint says more than the one before it. `index` counts from 0, and has no limit. */
  protected abstract hintAt(index: number): Words;
  /** Shows up to `steps` more of the answer, and says whether all of it now shows. */
  protected abstract showAnswer(steps: number): boolean;

  /** Called after each change to the figure that does not end the task. */
  follow(_change: Change): void {}

  get isFinished(): boolean {
    return this.phase === "solved" || this.phase === "revealed";
  }

  get result(): Answer {
    return { task: this.kind, correct: this.phase === "solved", tries: this.tries };
  }

  hint(): void {
    if (this.phase === "open") this.say("plain", this.nextHint());
  }

  /** Gives up, and shows the answer a step at a time. It says whether there was anything left to show. */
  reveal(steps = 1): boolean {
    if (this.isFinished || this.problem(english)) return false;
    this.phase = "revealing";
    if (this.showAnswer(steps)) this.phase = "revealed";
    this.update();
    return true;
  }

  protected nextHint(): Words {
    return this.hintAt(this.#hintsGiven++);
  }

  /** What the task adds to the picture. */
  protected picture(): Progress {
    return {};
  }

  protected say(tone: Feedback["tone"], words: Words, answer?: Answer): void {
    this.feedback = { tone, words };
    this.update(answer);
  }

  protected solve(words: Words): void {
    this.tries++;
    this.phase = "solved";
    this.say("right", words, this.result);
  }

  /** The figure tells its listeners, so a view need listen to nothing else. */
  protected update(answer?: Answer): void {
    this.figure.setProgress({ ...this.picture(), isFinished: this.isFinished }, answer);
  }
}

/** A whole number as a person types it. A Chinese keyboard may give full-width digits. */
export function typedNumber(text: string): number | undefined {
  const digits = text.normalize("NFKC").trim();
  return /^\d+$/.test(digits) ? Number(digits) : undefined;
}
