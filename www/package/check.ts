// The package's checker, for a solution that is a function in the caller's own program.

import { answer } from "../../src/check/harness/solve.js";
import { newChecker } from "../wasm/checker.js";

/** What a check found. What does not apply is null, and `String(verdict)` puts it in words. */
export interface Verdict {
  passed: boolean;
  /** How many boards were tried. */
  boards: number;
  /** The smallest failing board, in digit notation. */
  board: string | null;
  expected: number | null;
  got: number | null;
  /** What was thrown and at which line, or that state is left over between calls. */
  error: string | null;
  /** The name of a method that gave the same count on every board tried. */
  mistake: string | null;
}

/** The first line that a stack gives outside Node's own code. */
const PLACE = /^(?:\s+at |[^\s@]*@)(?!.*\bnode:).*:(\d+):\d+\)?$/m;

/** Runs `solver` on many square boards, as rows of slashes, and finds the smallest that it gets wrong. */
export function check(solver: (grid: string[]) => number): Verdict {
  if (typeof solver !== "function") {
    const message = `solver: found ${typeof solver}, expected a function`;
    throw Object.assign(new Error(message), { kind: "option" });
  }
  const checker = newChecker();
  for (let batch = checker.batch(); batch; batch = checker.batch()) {
    const answers: string[] = [];
    answer(
      () => solver,
      batch,
      (text) => answers.push(text),
      PLACE,
    );
    checker.take(answers.join(""));
  }
  const found = checker.verdict();
  checker.free();
  const { passed, boards, board = null, expected = null, got = null, error = null, mistake = null } = found;
  const verdict = { passed, boards, board, expected, got, error, mistake };
  return Object.defineProperty(verdict, "toString", { value: () => found.text });
}
