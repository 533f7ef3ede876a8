// The step that a lesson has just taken, as `steps()` gives it.

import type { FigureState } from "../../model/figure.js";
import type { Step } from "../../model/types.js";
import { caption } from "../../words/captions.js";
import { methodNamed } from "../../words/methods.js";

export function takenStep({ lesson, options }: FigureState): Step | null {
  if (!lesson?.step || !options.method) return null;
  const { step, trace } = lesson;
  return { ...step, caption: caption(step, methodNamed(options.method), trace.countBefore).join(" ") };
}
