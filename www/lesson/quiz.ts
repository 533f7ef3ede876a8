// Asks before each step, and keeps the tally. A reader answers, sees the result, and then goes on.

import type { Translate } from "../language/messages.js";
import type { FigureModel } from "../model/figure.js";
import { Observable } from "../model/observable.js";
import { methodOf } from "./methods.js";
import { type Question, questionOf } from "./questions.js";

export interface Answered {
  question: Question;
  choice: number;
}

interface Tally {
  right: number;
  answered: number;
  /** How many questions the whole run has. */
  total: number;
}

export class Quiz extends Observable {
  /** By run and then by step, whether the first answer was right. Undoing an edit brings its run back. */
  readonly #results = new Map<string, Map<number, boolean>>();
  #last?: Answered & { run: string; position: number };

  constructor(private readonly figure: FigureModel) {
    super();
  }

  /** The answer that led to this step, until the reader goes on. */
  get answered(): Answered | undefined {
    const last = this.figure.state.options.quiz ? this.#last : undefined;
    return last?.position === this.#position && last.run === this.#run ? last : undefined;
  }

  /** The question that is waiting for an answer. */
  get question(): Question | undefined {
    return this.answered ? undefined : questionOf(this.figure.state);
  }

  get tally(): Tally {
    const results = [...(this.#results.get(this.#run)?.values() ?? [])];
    const total = this.figure.state.lesson?.total ?? 0;
    return { right: results.filter(Boolean).length, answered: results.length, total };
  }

  /** Takes the step. It does nothing unless a question is waiting, so a double click answers only once. */
  answer(choice: number): void {
    const question = this.question;
    if (!question) return;
    const [run, position] = [this.#run, this.#position + 1];
    const results = this.#results.get(run) ?? new Map<number, boolean>();
    this.#results.set(run, results);
    if (!results.has(position)) results.set(position, choice === question.answer);
    this.#last = { question, choice, run, position };
    this.figure.goToStep(position);
  }

  /**
   * Moves the lesson, in a quiz or not, and says whether anything changed. An answer has taken its step
   * already, so Next after an answer only shows the next question.
   */
  step(by: number): boolean {
    const goesOn = by === 1 && !!this.answered;
    this.#last = undefined;
    this.notify();
    return goesOn || this.figure.step(by);
  }

  restart(): void {
    this.#results.delete(this.#run);
    this.step(-Infinity);
  }

  get #position(): number {
    return this.figure.state.lesson?.position ?? 0;
  }

  /** A run is one method on one board. This names it by all that the right answers depend on. */
  get #run(): string {
    const { name, bySize, compression } = methodOf(this.figure.state);
    return [name, bySize, compression, this.figure.notation()].join();
  }
}

export function tallyWords(tally: Tally, t: Translate): string {
  if (!tally.answered) return t("quiz-tally-none", { ...tally });
  return t(tally.answered === tally.total ? "quiz-tally" : "quiz-tally-partial", { ...tally });
}
