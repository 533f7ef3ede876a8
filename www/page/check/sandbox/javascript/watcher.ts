// Watches one call of a solution: what its arrays hold after each statement, and where it sticks.

import { full } from "acorn-walk";
import MagicString from "magic-string";
import type { CodeArray } from "../../../../wasm/checker.js";
import { findArrays } from "./arrays.js";
import { namedFunctions, parseScript, withoutPrivateNames } from "./syntax.js";

const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;
/** The clock starts only after this many, so that a stall does not put the blame on an ordinary loop. */
const ORDINARY_ROUNDS = 10_000;

export class Watcher {
  /** The line that the code was at when its time was up, or 0. */
  stuckLine = 0;
  readonly #names = new Set<string>();
  readonly #arrays = new Map<string, CodeArray>();
  /** By line, how often each loop went round in the second half of the time. */
  readonly #lateRounds = new Map<number, number>();
  readonly #seconds: number;
  #rounds = 0;
  #started: number | undefined;
  #isCalled = false;
  #lookAtEnd = () => {};

  constructor(seconds: number) {
    this.#seconds = seconds;
  }

  /** Makes a script report to this watcher, which it then needs by the name `__watcher`. */
  instrument(original: string): string {
    const script = withoutPrivateNames(original);
    const program = parseScript(script);
    const text = new MagicString(script);
    full(program, (node) => {
      if (node.type === "Identifier") this.#names.add(node.name);
      if (!LOOP.test(node.type) || !("body" in node) || !node.body || Array.isArray(node.body)) return;
      text.prependRight(node.body.start, `{ __watcher.loop(${node.loc?.start.line}); `);
      text.appendLeft(node.body.end, "}");
    });
    for (const [{ body }, name] of namedFunctions(program)) {
      if (name !== "regionsBySlashes" || body.type !== "BlockStatement") continue;
      const statements = body.body.filter((statement) => !("directive" in statement));
      const [first, lastLine] = [statements[0], statements.at(-1)?.loc?.end.line];
      if (!first) continue;
      // A direct eval sees every variable that the function can, even after it has returned.
      text.prependRight(
        first.start,
        `;const __look = __watcher.enter((__name) => eval(__name), ${lastLine});`,
      );
      for (const { end, loc } of statements) text.appendLeft(end, `;__look(${loc?.end.line});`);
    }
    this.#names.add("this");
    return text.toString();
  }

  /** Makes the call to be watched. The file itself may have made others as it loaded. */
  call<Result>(solve: () => Result): Result {
    this.#isCalled = true;
    const result = solve();
    this.#lookAtEnd();
    return result;
  }

  get arrays(): CodeArray[] {
    return [...this.#arrays.values()];
  }

  /** The solution's function starts. It gets what it is to call after each of its statements. */
  enter(read: (name: string) => unknown, lastLine: number): (line: number) => void {
    if (!this.#isCalled) return () => {};
    this.#isCalled = false;
    this.#lookAtEnd = () => this.#look(read, lastLine);
    return (line) => this.#look(read, line);
  }

  /** Called at each round of a loop. Of the loops that are still running late, the one with fewest rounds is stuck. */
  loop(line: number): void {
    this.#rounds += 1;
    if (this.#rounds < ORDINARY_ROUNDS) return;
    this.#started ??= Date.now();
    const spent = (Date.now() - this.#started) / 1000;
    if (spent < this.#seconds / 2) return;
    this.#lateRounds.set(line, (this.#lateRounds.get(line) ?? 0) + 1);
    if (spent < this.#seconds) return;
    const [slowest] = [...this.#lateRounds].sort(([, a], [, b]) => a - b);
    this.stuckLine ||= slowest?.[0] ?? line;
    throw new Error("the time is up");
  }

  #look(read: (name: string) => unknown, line: number): void {
    const variables = [...this.#names].flatMap((name): [string, unknown][] => {
      try {
        return [[name, read(name)]];
      } catch {
        // The name belongs to another function, or its declaration has not run yet.
        return [];
      }
    });
    for (const [name, rows] of findArrays(variables)) {
      const array = this.#arrays.get(name) ?? { name, stages: [] };
      this.#arrays.set(name, array);
      if (String(array.stages.at(-1)?.rows) !== String(rows)) array.stages.push({ line, rows });
    }
  }
}
