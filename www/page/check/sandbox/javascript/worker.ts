// The worker that runs JavaScript and TypeScript.

import { serve } from "../serve.js";
import { javaScript } from "./runtime.js";

/** In words of memory. A right solution's largest array takes about a hundredth of this. */
const MAX_ARRAY_WORDS = 40_000_000;
const WORDS_OF_AN_OBJECT = 8;

/**
 * A worker that runs out of memory takes its whole process down, and a browser tells it nothing
 * beforehand. So the usual cause, an array that is pushed to without end, is stopped here.
 */
function limitArrays(): void {
  const { push } = Array.prototype;
  Array.prototype.push = function (...items) {
    const [last] = items;
    const words = last && typeof last === "object" ? WORDS_OF_AN_OBJECT + (last.length ?? 0) : 2;
    if (this.length * words > MAX_ARRAY_WORDS)
      throw Object.assign(new RangeError("out of memory"), { mark: "%" });
    return push.apply(this, items);
  };
}

serve(() => {
  // A host's policy may forbid code that is made from text. That must fail now, and not as the learner's error.
  new Function("");
  limitArrays();
  return javaScript;
});
