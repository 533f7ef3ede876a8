// Runs JavaScript and TypeScript, with what LeetCode's judge gives them.

import * as deque from "@datastructures-js/deque";
import * as priorityQueue from "@datastructures-js/priority-queue";
import * as queue from "@datastructures-js/queue";
import lodash from "lodash";
import {
  answer,
  choose,
  finder,
  isOutOfStack,
  JUDGE_GLOBALS,
} from "../../../../../src/check/harness/solve.js";
import { MAX_OUTPUT_CHARS, type Runtime, type Source } from "../jobs.js";
import { withDeepRecursion } from "./deep-recursion.js";
import { DeepStack } from "./deep-stack.js";
import { toScript } from "./syntax.js";
import { Watcher } from "./watcher.js";

type Solve = (grid: string[]) => unknown;
type Call = (solve: Solve, grid: string[]) => unknown;
type Print = (text: string) => void;

const PLACE = /solution\.js:(\d+)/;
const PACKAGES: Record<string, unknown> = {
  lodash,
  "@datastructures-js/deque": deque,
  "@datastructures-js/priority-queue": priorityQueue,
  "@datastructures-js/queue": queue,
};
// biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's job
const evaluate = eval;

function requirePackage(specifier: string): unknown {
  if (Object.hasOwn(PACKAGES, specifier)) return PACKAGES[specifier];
  throw Object.assign(new Error(`Cannot find module '${specifier}'`), {
    code: "MODULE_NOT_FOUND",
    specifier,
  });
}

function printed(value: unknown): string {
  const isCollection = (it: unknown) => it instanceof Set || it instanceof Map || ArrayBuffer.isView(it);
  const plain = (_: string, it: unknown) => (isCollection(it) ? [...(it as Iterable<unknown>)] : it);
  try {
    return typeof value === "object" ? JSON.stringify(value, plain) : String(value);
  } catch {
    return String(value);
  }
}

/** The names through which code prints. Without `print`, what it prints is dropped. */
function printingNames(print?: Print) {
  const log = (...values: unknown[]) => print?.(`${values.map(printed).join(" ")}\n`);
  const stream = { write: (text: unknown) => print?.(String(text)) };
  return {
    console: Object.fromEntries(Object.keys(console).map((name) => [name, log])),
    process: { stdout: stream, stderr: stream, argv: [], env: {} },
  };
}

/** Runs the script afresh, with some `extra` names in scope, and gives what the harness's finder lists. */
function load(script: string, extra: object = {}): unknown {
  const module = { exports: {} };
  const judge = Object.entries(JUDGE_GLOBALS).map(([name, specifier]) => {
    const exported = requirePackage(specifier) as Record<string, unknown>;
    return [name, name === "_" ? exported : exported[name]];
  });
  const node = { module, exports: module.exports, require: requirePackage, ...printingNames() };
  const scope = { ...Object.fromEntries(judge), ...node, ...extra };
  // The inner function lets the script declare any of those names for itself.
  const file = `(({ ${Object.keys(scope)} }) => (function () {${script}\n;return ${finder(script)}})())`;
  return evaluate(`${file}\n//# sourceURL=solution.js`)(scope);
}

function scriptOf({ language, code }: Source): string {
  return toScript(code, language === "typescript");
}

/** Gives a way to call the solution. After its first overflow, a fresh copy with a deep stack takes over. */
function callWithRoom(source: Source): Call {
  let deep: Solve | undefined;
  return (solve, grid) => {
    if (deep) return deep(grid);
    try {
      return solve([...grid]);
    } catch (error) {
      if (!isOutOfStack(error)) throw error;
      deep = loadDeep(source, error);
      return deep(grid);
    }
  };
}

function loadDeep(source: Source, overflow: unknown): Solve {
  try {
    return choose(load(withDeepRecursion(scriptOf(source)), { __deep: new DeepStack() }), () => {});
  } catch {
    // The script itself has loaded before, so the rewriting is at fault, and not the learner.
    throw overflow;
  }
}

export const javaScript: Runtime = {
  answer(source, boards, say) {
    answer(() => load(scriptOf(source)), boards, say, PLACE, callWithRoom(source));
  },

  watch(source, board, seconds) {
    const watcher = new Watcher(seconds);
    let output = "";
    let said = "";
    const print = (text: string) => {
      if (output.length <= MAX_OUTPUT_CHARS) output = (output + text).slice(0, MAX_OUTPUT_CHARS + 1);
    };
    const say = (text: string) => {
      said += text;
    };
    const loadWatched = () =>
      load(watcher.instrument(scriptOf(source)), { __watcher: watcher, ...printingNames(print) });
    answer(loadWatched, board, say, PLACE, (solve, grid) => watcher.call(() => solve(grid)));
    return { answer: said, output, stuckLine: watcher.stuckLine, arrays: watcher.arrays };
  },
};
