// How a lesson ends: a right method with its count, and a mistake with where it went wrong.

import type { FlawKind } from "../generated/core.js";
import type { Translate } from "../language/messages.js";
import type { FigureState } from "../model/figure.js";
import { namesOf } from "./kinds/kind.js";
import { methodOf } from "./methods.js";

const FLAW_IDS: Record<FlawKind, string> = {
  crosses: "lesson-flaw-crosses",
  straddles: "lesson-flaw-straddles",
  wraps: "lesson-flaw-wraps",
  splits: "lesson-flaw-splits",
  loses: "lesson-flaw-loses",
  floats: "lesson-flaw-floats",
  overcounts: "lesson-flaw-overcounts",
};

export interface Verdict {
  headline: string;
  /** Where a mistake went wrong. */
  reason?: string;
}

/** There is none before the last step, or while the count is hidden. */
export function verdictOf(state: FigureState, t: Translate): Verdict | undefined {
  const { lesson, count, hidesCount } = state;
  if (!lesson || lesson.position < lesson.total || hidesCount) return;
  const { right, counting } = methodOf(state);
  if (right) return { headline: t("lesson-done", { count }) };
  const id = lesson.count === count ? "lesson-says-lucky" : "lesson-says-wrong";
  const headline = t(id, { says: lesson.count, count });
  if (lesson.flaw) return { headline, reason: t(FLAW_IDS[lesson.flaw.kind], namesOf(lesson.flaw)) };
  return counting === "cycles-from-zero" ? { headline, reason: t("lesson-flaw-from-zero") } : { headline };
}
