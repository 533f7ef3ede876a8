// The package's checker, for a solution that is a function in the caller's own program.

import { answer } from "../../src/check/harness/solve.js";
import verdictMessages from "../language/en/page/verdict.ftl?raw";
import { addCatalogueFiles, english } from "../language/messages.js";
import { newChecker } from "../wasm/checker.js";
import { type Message, messageText, refusal } from "../wasm/errors.js";

/** What a check found. What does not apply is null, and `String(verdict)` puts it in words. */
export interface Verdict {
  /** Whether `outcome` is "passed". */
  passed: boolean;
  /** It is "incomplete" if no board failed, but some were too deep for your stack. */
  outcome: "passed" | "wrong" | "error" | "slow" | "incomplete" | "unchecked";
  /** How many boards were tried. */
  boards: number;
  /** The smallest failing board, in digit notation. */
  board: string | null;
  expected: number | null;
  got: number | null;
  /** What was thrown and at which line, that state is left over between calls, or why boards were left out. */
  error: string | null;
  /** The name of a method that gave the same count on every board tried. */
  mistake: string | null;
}

/** The first line that a stack gives outside Node's own code. */
const PLACE = /^(?:\s+at |[^\s@]*@)(?!.*\bnode:).*:(\d+):\d+\)?$/m;

let hasMessages = false;
const inEnglish = (message: Message) => messageText(message, english);

/** Runs `solver` on many square boards, as rows of slashes, and finds the smallest that it gets wrong. */
export function check(solver: (grid: string[]) => number): Verdict {
  // They are added here, so that a program that never checks code does not carry them.
  if (!hasMessages) addCatalogueFiles({ "./en/page/verdict.ftl": verdictMessages });
  hasMessages = true;
  if (typeof solver !== "function")
    throw refusal("option", "verdict-not-a-function", { found: typeof solver });

  const checker = newChecker();
  const load = () => solver;
  for (let batch = checker.batch(); batch; batch = checker.batch()) {
    const answers: string[] = [];
    answer(load, batch, (text) => answers.push(text), PLACE);
    checker.take(answers.join(""));
  }
  const verdict: Verdict = checker.record(inEnglish);
  const text = checker.text(inEnglish);
  checker.free();
  return Object.defineProperty(verdict, "toString", { value: () => text });
}
