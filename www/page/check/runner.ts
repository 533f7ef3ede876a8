// Runs Python, JavaScript or TypeScript in a sandbox, on the boards that the core asks for.

import { type Checker, checking, type FullVerdict, newChecker } from "../../wasm/checker.js";
import type { Message } from "../../wasm/errors.js";
import type { Captured } from "./held.js";
import { languageNamed, type RuntimeName } from "./languages.js";
import { type Job, type Sandbox, type Source, Unavailable } from "./sandbox/jobs.js";

const SECONDS_A_BOARD = 5;
/** Code that is known to hang is watched only long enough to find the line. */
const SECONDS_TO_FIND_HANG = 1.5;
/** In a larger batch, a message for each board would take longer than the code does. */
const MAX_EAGER_BOARDS = 1000;
/** How an answer begins once the code has loaded. src/check/run.rs explains the form of answers. */
const STARTED = ">";

export interface Progress {
  stage: "loading" | "starting" | "checking" | "watching";
  /** Megabytes loaded, or boards checked. */
  count?: number;
  /** From 0 to 1, if it is known. */
  fraction?: number;
}

type ShowProgress = (progress: Progress) => void;
export type StartSandbox = (runtime: RuntimeName, stop: AbortSignal, show: ShowProgress) => Promise<Sandbox>;

/** Code to run, with the way to stop it and to show how far it has come. */
export interface CodeRun {
  source: Source;
  stop: AbortSignal;
  show: ShowProgress;
}

export interface Checked {
  verdict: FullVerdict;
  /** What the code printed on the failing board. */
  output?: string;
  captured?: Captured;
}

export interface ExampleRun {
  board: string;
  literal: string;
  expected: number;
  got?: number;
  error?: Message;
  line?: number;
  output: string;
}

export class Runner {
  readonly #startSandbox: StartSandbox;
  /** Python is slow to start, so its sandbox is kept until it fails. It loads the code afresh for each job. */
  #python: Sandbox | undefined;

  constructor(startSandbox: StartSandbox) {
    this.#startSandbox = startSandbox;
  }

  /** Answers all of the checker's batches. It gives the run with its code as `prepared` left it. */
  async answerAll(checker: Checker, given: CodeRun): Promise<CodeRun> {
    const run = prepared(checker, given);
    try {
      while (checker.batchSize()) {
        checker.take(await this.#answers(run, checker, checker.batchSize() <= MAX_EAGER_BOARDS));
      }
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      checker.refuse(error.id, error.details);
    }
    return run;
  }

  /** Checks the code, and then looks at what it does on the board that it fails on. */
  async check(given: CodeRun): Promise<Checked> {
    const checker = newChecker();
    try {
      const run = await this.answerAll(checker, given);
      const { rows, outcome, got, line } = checker.verdict();
      const seconds = outcome === "slow" ? SECONDS_TO_FIND_HANG : SECONDS_A_BOARD;
      const watched = rows ? await this.#watch(run, rows, seconds) : undefined;
      if (watched?.stuckLine && outcome === "slow" && !line) checker.placeFault(watched.stuckLine);
      const checked = { verdict: checker.verdict(), output: watched?.output };
      // Code that keeps state between boards may give another count on this board alone. Its arrays would mislead.
      const isSameRun = got !== undefined && watched && checking().readAnswer(watched.answer).got === got;
      if (!isSameRun || watched.arrays.length === 0) return checked;
      const onProbe = (await this.#watch(run, checking().probeBoard()))?.arrays ?? [];
      return { ...checked, captured: { onBoard: watched.arrays, onProbe } };
    } finally {
      checker.free();
    }
  }

  /** Gives a verdict in place of the examples if the code cannot be run here at all. */
  async runExamples(given: CodeRun): Promise<ExampleRun[] | Checked> {
    const checker = newChecker();
    try {
      const run = prepared(checker, given);
      const examples: ExampleRun[] = [];
      for (const { rows, ...example } of checking().judgeExamples()) {
        if (!checker.batchSize()) return { verdict: checker.verdict() };
        const watched = await this.#watch(run, rows);
        const hasHung = !watched || watched.stuckLine > 0;
        const answer = checking().readAnswer(hasHung ? STARTED + hangAt(watched?.stuckLine) : watched.answer);
        // The checker has the words for code that does not load: Python 2, a missing module and so on.
        if (watched && !answer.hasStarted) checker.take(watched.answer);
        examples.push({ ...example, ...answer, output: watched?.output ?? "" });
      }
      return examples;
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      checker.refuse(error.id, error.details);
      return { verdict: checker.verdict() };
    } finally {
      checker.free();
    }
  }

  close(): void {
    this.#python?.end();
  }

  async #answers(run: CodeRun, checker: Checker, isEager: boolean): Promise<string> {
    const size = checker.batchSize();
    const tried = checker.tried();
    const job: Job = { kind: "answer", source: run.source, boards: checker.batch(), isEager };
    let text = "";
    let count = 0;
    const done = await this.#perform(run, job, SECONDS_A_BOARD, (more) => {
      text += more;
      count = Math.min(size, count + more.split(",").length - 1);
      run.show({ stage: "checking", count: tried + count, fraction: count / size });
    });
    if (done) return text;
    // Unless each answer was sent at once, the board that it hangs on is not known yet.
    return isEager ? text + hangAt() : this.#answers(run, checker, true);
  }

  async #watch(run: CodeRun, board: string, seconds = SECONDS_A_BOARD) {
    const job: Job = { kind: "watch", source: run.source, board, seconds };
    // The watcher ends the call itself, unless the code is stuck where it cannot be seen.
    return (await this.#perform(run, job, seconds + SECONDS_A_BOARD))?.watched;
  }

  /** Gives nothing if the code hangs. */
  async #perform(run: CodeRun, job: Job, seconds: number, hear?: (text: string) => void) {
    const sandbox = await this.#sandboxFor(run);
    if (job.kind === "watch") run.show({ stage: "watching" });
    const done = await sandbox.ask(job, seconds, run.stop, hear);
    if (sandbox !== this.#python) sandbox.end();
    return done;
  }

  async #sandboxFor({ source, stop, show }: CodeRun): Promise<Sandbox> {
    const { runtime = "javascript" } = languageNamed(source.language);
    if (runtime === "javascript") return this.#startSandbox(runtime, stop, () => {});
    if (!this.#python || this.#python.hasEnded) this.#python = await this.#startSandbox(runtime, stop, show);
    return this.#python;
  }
}

/** The core replaces no-break spaces, and refuses a language that is not run. */
function prepared(checker: Checker, run: CodeRun): CodeRun {
  const { language, code } = run.source;
  return { ...run, source: { language, code: checker.prepare(language, code) } };
}

/** The end of an answer whose code hung. Line 0 means that the line is not known. */
function hangAt(line = 0): string {
  return `?${line} #end`;
}
