// What a lesson says at each step, and its running count.

import type { Step as BareStep } from "../generated/core.js";
import { english, type Translate } from "../language/messages.js";
import type { FigureState } from "../model/figure.js";
import type { Method, Step } from "../model/types.js";
import { kindOf } from "./kinds/index.js";
import { namesOf } from "./kinds/kind.js";
import { pixelsOf } from "./kinds/pixels.js";
import { methodOf } from "./methods.js";

/** As in src/lesson/mod.rs. */
const MAX_COUNTED_SIDE = 500;

/** A step, and what its caption depends on. */
interface StepFacts {
  step: BareStep;
  method: Method;
  cols: number;
  countBefore: number;
}

/** Puts whole sentences one after another, with the gap that the language wants. */
export function paragraph(sentences: (string | false | undefined)[], t: Translate): string {
  const [first = "", ...rest] = sentences.filter((sentence): sentence is string => !!sentence);
  return rest.reduce((text, next) => t("lesson-two-sentences", { first: text, second: next }), first);
}

function explain({ step, method, cols, countBefore }: StepFacts, t: Translate): string[] {
  const { cell: pixel } = namesOf(step);
  if (step.kind === "join") {
    return kindOf(method).explain?.({ step, method, cols, isCounted: step.count !== countBefore }, t) ?? [];
  }
  if (step.count !== countBefore) return [t("lesson-fill-starts", { pixel })];
  if (step.kind === "fill") return [t("lesson-fill-spreads", { pixel, pixels: step.pixels })];
  return [t("lesson-fill-calls", { pixel, direction: step.direction ?? 0 })];
}

function counted(method: Method, count: number, t: Translate): string {
  return t(method.counting === "parents" ? "lesson-count-parents" : kindOf(method).count, { count });
}

/** The running count, such as "9 components". There is none without a lesson. */
export function countWords(state: FigureState, t: Translate): string | undefined {
  return state.lesson && counted(methodOf(state), state.lesson.count, t);
}

/** The sentence for the step that a figure is at. It never tells a hidden count. */
export function captionOf(state: FigureState, t: Translate): string {
  const { lesson, cols, options } = state;
  if (!options.method) return "";
  const method = methodOf(state, t);
  if (!lesson) return tooLarge(state, t);
  const { step, trace } = lesson;
  if (step) return paragraph(explain({ step, method, cols, countBefore: trace.countBefore }, t), t);
  const opening = t(kindOf(method).opening, { scale: pixelsOf(method)?.scale ?? 1 });
  // The opening already describes the usual method for each kind of piece. Any other needs its summary.
  const isUsual = method.name === method.pieces.kind || method.name === "pixels-3";
  return isUsual ? opening : method.summary;
}

/** Whether the reader can ask for the method's count. On a large board, a mistake runs only when they ask. */
export function canRunMethod({ rows, cols, lesson, methodCount, hidesCount }: FigureState): boolean {
  return !lesson && !hidesCount && methodCount === undefined && Math.max(rows, cols) <= MAX_COUNTED_SIDE;
}

function tooLarge({ rows, cols, count, methodCount, hidesCount }: FigureState, t: Translate): string {
  const limit = t("lesson-too-large", { rows: String(rows), cols: String(cols) });
  if (Math.max(rows, cols) > MAX_COUNTED_SIDE) return paragraph([limit, t("lesson-not-counted")], t);
  if (methodCount === undefined || hidesCount) return limit;
  const id = methodCount === count ? "lesson-says-right" : "lesson-says-wrong";
  return paragraph([limit, t(id, { says: methodCount, count })], t);
}

/** A step as the package gives it, with an English caption that ends in the running count. */
export function withCaption(facts: StepFacts): Step {
  const count = english("lesson-count-now", { words: counted(facts.method, facts.step.count, english) });
  return { ...facts.step, caption: paragraph([...explain(facts, english), count], english) };
}

/** The step that a figure's lesson has just taken, as the package gives it. */
export function takenStep(state: FigureState): Step | null {
  const { lesson, cols } = state;
  if (!lesson?.step) return null;
  return withCaption({
    step: lesson.step,
    method: methodOf(state),
    cols,
    countBefore: lesson.trace.countBefore,
  });
}
