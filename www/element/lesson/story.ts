// What a lesson says: the step's caption, its parts, and at the end the verdict.

import type { FigureModel } from "../../model/figure.js";
import type { Method } from "../../model/types.js";
import type { LessonSnapshot } from "../../wasm/engine.js";
import { caption, opening } from "../../words/captions.js";
import { parts, plan } from "../../words/parts.js";
import { numeral } from "../../words/phrases.js";
import { html, setText } from "../dom.js";
import type { Stage } from "../stage.js";
import { Steady } from "./steady.js";
import { verdict } from "./verdict.js";

export class Story {
  readonly box = new Steady("story");
  readonly #answer = html("b");
  readonly #sentence = html("span");
  readonly #tally = html("b");
  readonly #parts = html("ol", { part: "parts" });
  readonly #verdict = html("div", { class: "verdict", part: "verdict" });
  #pointed = -1;

  /** `showPart` is told which part of the step is pointed at, if any. */
  constructor(
    private readonly open: FigureModel,
    private readonly stage: Stage,
    showPart: (part?: number) => void,
  ) {
    const said = html("span", { class: "caption", part: "caption" }, this.#sentence, " ", this.#tally);
    this.box.content.append(html("p", {}, this.#answer, said), this.#parts, this.#verdict);
    for (const type of ["pointermove", "pointerleave", "focusin", "focusout"]) {
      this.#parts.addEventListener(type, ({ target }) => {
        const part = type === "focusout" ? -1 : [...this.#parts.children].indexOf(target as Element);
        if (part !== this.#pointed) showPart(part < 0 ? undefined : part);
        this.#pointed = part;
      });
    }
  }

  /** `answer` is what the quiz says of the answer that led to this step. */
  render(method: Method, answer: string): void {
    const { open } = this;
    const [{ lesson }, { controls, quiz, code, hideCount }] = [open.state, open.state.options];
    const isStepped = !!lesson?.total && !!(controls || quiz);
    const hasPicture = !method.right && !hideCount;
    const room = method.pieces.kind === "pixels" ? [75, 50, 50, 5] : [100, 40, 40, 45, 5];
    this.box.reserve(...(isStepped ? room.concat(hasPicture ? [60] : []) : []));

    // The running count stands apart, or "join 4 and 5. 12 → 11" would read as 5.12.
    const [sentence = "", tally = ""] = lesson ? say(method, lesson, isStepped) : [this.#tooLarge(method)];
    setText(this.#answer, answer && `${answer} `);
    setText(this.#sentence, sentence);
    setText(this.#tally, hideCount ? "" : tally);

    const isOver = lesson && lesson.position === lesson.total;
    const hasParts = (isStepped || code) && !(isOver && hasPicture && !answer);
    const hasPlan = isStepped && method.rules.length;
    const texts = !hasParts
      ? []
      : lesson?.step
        ? parts(lesson.step, lesson.trace, method)
        : hasPlan
          ? plan(method)
          : [];
    const focusable = lesson?.step && lesson.parents.length ? { tabindex: 0 } : undefined;
    const hadFocus = this.box.node.matches(":focus-within");
    this.#pointed = -1;
    this.#parts.className = lesson?.step?.kind ?? "";
    this.#parts.replaceChildren(...texts.map((text) => html("li", focusable, text)));
    this.#verdict.replaceChildren(...(isOver && !hideCount ? verdict(open, this.stage, method, lesson) : []));
    this.#verdict.hidden = !!hideCount;
    if (hadFocus) this.stage.node.focus({ preventScroll: true });
  }

  #tooLarge(method: Method): string {
    const { rows, cols, count, methodCount: says } = this.open.state;
    const limit = `Lessons step through boards up to 64×64, and this one is ${rows}×${cols}.`;
    if (says === undefined) return `${limit} Methods count boards up to 500×500.`;
    if (this.open.state.options.hideCount) return limit;
    return `${limit} “${method.title}” says ${numeral(says)}, ${says === count ? "which is right here" : `but the truth is ${numeral(count)}`}.`;
  }
}

function say(
  method: Method,
  { position, total, step, count, trace }: LessonSnapshot,
  isStepped: boolean,
): string[] {
  // A finished lesson that nobody stepped through is about the method, not its last step.
  if (position === total && !isStepped) return [method.summary];
  return step ? caption(step, method, trace.countBefore) : [opening(method, count)];
}
