// Asks what the next step will do, and keeps the score.

import type { Method } from "../../model/types.js";
import type { LessonSnapshot } from "../../wasm/engine.js";
import { reason } from "../../words/captions.js";
import { roots } from "../../words/parts.js";
import { button, html, setText } from "../dom.js";
import { Steady } from "./steady.js";

interface Question {
  text: string;
  answers: string[];
  right: number;
}

function question([step, trace]: NonNullable<LessonSnapshot["next"]>, method: Method): Question {
  if (step.kind === "fill") {
    return {
      text: "Does a new region start at the next step?",
      answers: ["A new one starts", "No, this fill spreads"],
      right: Number(step.wave > 0),
    };
  }
  const { a, b, merged } = step;
  return {
    text: `Next: ${reason(step, method).replace(/^\w/, (letter) => letter.toLowerCase())}. Does union(${a}, ${b}) merge, and whose root wins?`,
    answers: [`${a}’s root`, `${b}’s root`, "No merge"],
    right: merged ? roots(trace).indexOf(trace.root) : 2,
  };
}

export class Quiz {
  readonly text = new Steady("question");
  readonly #buttons = [0, 1, 2].map((answer) => button("", () => this.#answer(answer), { part: "button" }));
  readonly node = html(
    "div",
    { class: "quiz", part: "quiz" },
    this.text.node,
    html("div", {}, ...this.#buttons),
  );
  /** By step, whether the first answer was right. */
  readonly #score = new Map<number, boolean>();
  #asked?: Question;
  #position = 0;
  /** What was said of the answer that led to a step. */
  #told: [position: number, words: string] = [-1, ""];

  constructor(private readonly go: (position: number) => void) {
    this.text.reserve(130);
  }

  reset(): void {
    this.#score.clear();
    this.#told = [-1, ""];
  }

  #answer(answer: number): void {
    const [asked, next] = [this.#asked, this.#position + 1];
    if (asked) {
      const isRight = answer === asked.right;
      if (!this.#score.has(next)) this.#score.set(next, isRight);
      this.#told = [next, isRight ? "Right." : `No: the answer was “${asked.answers[asked.right]}”.`];
    }
    this.go(asked ? next : 0);
  }

  /** Gives the words on the last answer, which go before the step's caption. */
  render({ position, next }: LessonSnapshot, method: Method): string {
    if (!position) this.reset();
    this.#position = position;
    this.#asked = next && question(next, method);
    const right = [...this.#score.values()].filter(Boolean).length;
    const tally = this.#score.size
      ? `You got ${right} of ${this.#score.size} right.`
      : "No question was answered.";
    const { text, answers } = this.#asked ?? { text: tally, answers: ["Start again"] };
    setText(this.text.content, text);
    // The buttons stay, so that the keyboard's focus does; if its button goes, the first takes it.
    const hadFocus = this.#buttons.findIndex((control) => control.matches(":focus"));
    for (const [index, control] of this.#buttons.entries()) {
      control.hidden = !answers[index];
      setText(control, answers[index] ?? "");
    }
    if (hadFocus >= answers.length) this.#buttons[0]?.focus({ preventScroll: true });
    return this.#told[0] === position ? this.#told[1] : "";
  }
}
