// What the bar says in place of the count during a lesson, such as "13 groups".

import type { Translate } from "../../language/messages.js";
import type { FigureState } from "../../model/figure.js";
import { unit } from "../../words/captions.js";
import { methodNamed } from "../../words/methods.js";
import { counted } from "../../words/phrases.js";

export function runningCount({ lesson, options }: FigureState, _t: Translate): string {
  return lesson && options.method ? counted(lesson.count, unit(methodNamed(options.method))) : "";
}
