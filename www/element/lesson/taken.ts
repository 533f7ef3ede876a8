// The step that a lesson has just taken, as `steps()` gives it.

import type { Step } from "../../model/types.js";
import { caption } from "../../words/captions.js";
import type { OpenFigure } from "../open-figure.js";

export function takenStep({ snapshot, method }: OpenFigure): Step | null {
  const { step, trace } = snapshot.lesson ?? {};
  return step && trace && method
    ? { ...step, caption: caption(step, method, trace.countBefore).join(" ") }
    : null;
}
