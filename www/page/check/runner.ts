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

export interface Progress {
  stage: "loading" | "starting" | "checking" | "watching";
  /** Megabytes loaded, or boards checked. */
  count?: number;
  /** From 0 to 1, if it is known. */
  share?: number;
}

type ShowProgress = (progress: Progress) => void;
export type StartSandbox = (runtime: RuntimeName, stop: AbortSignal, show: ShowProgress) => Promise<Sandbox>;

export interface Task {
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
  /** Python is slow to start, so its sandbox is kept while it is sound. It loads the code afresh for each job. */
  #python: Sandbox | undefined;

  constructor(startSandbox: StartSandbox) {
    this.#startSandbox = startSandbox;
  }

  /** Answers all of the checker's batches. It gives the task with the code as it was run. */
  async answerAll(checker: Checker, given: Task): Promise<Task> {
    const task = prepared(checker, given);
    try {
      while (checker.batchSize()) {
        checker.take(await this.#answers(task, checker, checker.batchSize() <= MAX_EAGER_BOARDS));
      }
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      checker.refuse(error.id, error.details);
    }
    return task;
  }

  /** Checks the code, and then looks at what it does on the board that it fails on. */
  async check(given: Task): Promise<Checked> {
    const checker = newChecker();
    try {
      const task = await this.answerAll(checker, given);
      const { rows, outcome, got, line } = checker.verdict();
      const seconds = outcome === "slow" ? SECONDS_TO_FIND_HANG : SECONDS_A_BOARD;
      const watched = rows ? await this.#watch(task, rows, seconds) : undefined;
      if (watched?.stuckLine && outcome === "slow" && !line) checker.placeFault(watched.stuckLine);
      const checked = { verdict: checker.verdict(), output: watched?.output };
      // Code with state left over gives another count alone, and its arrays then show nothing wrong.
      const isSameRun = got !== undefined && watched && checking().readAnswer(watched.answer).got === got;
      if (!isSameRun || watched.arrays.length === 0) return checked;
      const onProbe = (await this.#watch(task, checking().probeBoard()))?.arrays ?? [];
      return { ...checked, captured: { onBoard: watched.arrays, onProbe } };
    } finally {
      checker.free();
    }
  }

  /** Gives a verdict in place of the runs if the code cannot be run here at all. */
  async runExamples(given: Task): Promise<ExampleRun[] | Checked> {
    const checker = newChecker();
    try {
      const task = prepared(checker, given);
      const runs: ExampleRun[] = [];
      for (const { rows, ...example } of checking().judgeExamples()) {
        if (!checker.batchSize()) return { verdict: checker.verdict() };
        const watched = await this.#watch(task, rows);
        const answer = checking().readAnswer(
          watched && !watched.stuckLine ? watched.answer : hang(watched?.stuckLine),
        );
        // The checker has the words for code that does not load: Python 2, a missing module and so on.
        if (watched && !answer.hasStarted) checker.take(watched.answer);
        runs.push({ ...example, ...answer, output: watched?.output ?? "" });
      }
      return runs;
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

  async #answers(task: Task, checker: Checker, isEager: boolean): Promise<string> {
    const [size, tried] = [checker.batchSize(), checker.tried()];
    const job: Job = { kind: "answer", source: task.source, boards: checker.batch(), isEager };
    let [text, count] = ["", 0];
    const done = await this.#perform(task, job, SECONDS_A_BOARD, (more) => {
      text += more;
      count = Math.min(size, count + more.split(",").length - 1);
      task.show({ stage: "checking", count: tried + count, share: count / size });
    });
    if (done) return text;
    // Unless each answer was sent at once, the board that it hangs on is not known yet.
    return isEager ? `${text}?0 #end` : this.#answers(task, checker, true);
  }

  async #watch(task: Task, board: string, seconds = SECONDS_A_BOARD) {
    const job: Job = { kind: "watch", source: task.source, board, seconds };
    // The watcher ends the call itself, unless the code is stuck where it cannot be seen.
    return (await this.#perform(task, job, seconds + SECONDS_A_BOARD))?.watched;
  }

  /** Gives nothing if the code hangs. */
  async #perform(task: Task, job: Job, seconds: number, hear?: (text: string) => void) {
    const sandbox = await this.#sandboxFor(task);
    if (job.kind === "watch") task.show({ stage: "watching" });
    const done = await sandbox.ask(job, seconds, task.stop, hear);
    if (sandbox !== this.#python) sandbox.end();
    return done;
  }

  async #sandboxFor({ source, stop, show }: Task): Promise<Sandbox> {
    const { runtime = "javascript" } = languageNamed(source.language);
    if (runtime === "javascript") return this.#startSandbox(runtime, stop, () => {});
    if (!this.#python || this.#python.hasEnded) this.#python = await this.#startSandbox(runtime, stop, show);
    return this.#python;
  }
}

/** The core mends no-break spaces, and refuses a language that is not run. */
function prepared(checker: Checker, task: Task): Task {
  const { language, code } = task.source;
  return { ...task, source: { language, code: checker.prepare(language, code) } };
}

function hang(line = 0): string {
  return `>?${line} #end`;
}
