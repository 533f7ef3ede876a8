// Checks Python, JavaScript or TypeScript, by running it in the sandbox.

import { type Checker, type FullVerdict, newChecker, probe } from "../../wasm/checker.js";
import type { Language } from "./languages.js";
import { type Job, WATCH_SECONDS, type Watched } from "./messages.js";
import { pythonFiles } from "./python-files.js";
import { Sandbox } from "./sandbox.js";
import { toScript, withTicks } from "./scripts.js";

const SECONDS_A_BOARD = 5;
/** Enough for an old phone; a person who tires of it can stop. */
const SECONDS_TO_START = 300;
/** In a larger batch, a message for each board would take longer than the code does. */
const MAX_EAGER_BOARDS = 1000;
const DIAMOND = "/\\,\\/";

export interface Task {
  code: string;
  language: Language;
  stop: AbortSignal;
  /** `share` is from 0 to 1, if it is known. */
  show(doing: string, share?: number): void;
}

/** Python is slow to start, so its sandbox is kept while it is sound. It loads the code afresh each time. */
let python: Sandbox | undefined;

async function start({ language, stop, show }: Task): Promise<Sandbox> {
  const isPython = language === "python";
  if (isPython && python && !python.hasEnded) return python;
  const files = isPython ? await pythonFiles(stop, (share) => show("Loading Python…", share)) : undefined;
  if (isPython) show("Starting Python…");
  const sandbox = new Sandbox();
  const { failure } = (await sandbox.ask(files, SECONDS_TO_START, stop)) ?? { failure: "it took too long" };
  if (failure) throw new Error(`this browser could not start the sandbox that runs code: ${failure}`);
  if (isPython) python = sandbox;
  return sandbox;
}

/** Gives nothing if the code hangs. */
async function perform(task: Task, doing: string, job: Job, seconds: number, hear?: (text: string) => void) {
  const sandbox = await start(task);
  task.show(doing);
  const done = await sandbox.ask(job, seconds, task.stop, hear);
  if (sandbox !== python) sandbox.end();
  return done;
}

async function answers(task: Task, checker: Checker, isEager: boolean): Promise<string> {
  const [size, tried] = [checker.batchSize(), checker.tried()];
  let [text, count] = ["", 0];
  const job: Job = { kind: "answer", code: task.code, boards: checker.batch(), isEager };
  const done = await perform(task, "Checking…", job, SECONDS_A_BOARD, (more) => {
    text += more;
    count = Math.min(size, count + more.split(",").length - 1);
    task.show(`Checking: ${(tried + count).toLocaleString("en")} boards`, count / size);
  });
  if (done) return text;
  // Unless each answer was sent at once, the board that it hangs on is not known yet.
  return isEager ? `${text}?0 #end` : answers(task, checker, true);
}

async function watch(task: Task, board: string): Promise<Watched | undefined> {
  const code = task.language === "python" ? task.code : withTicks(task.code);
  const job: Job = { kind: "watch", code, board, probe: probe() };
  return (await perform(task, "Looking closer…", job, 8 * WATCH_SECONDS))?.watched;
}

/** What is `watched` is the failing board, or the diamond if none fails. */
export async function runCheck(given: Task): Promise<{ verdict: FullVerdict; watched?: Watched }> {
  const checker = newChecker();
  try {
    const { code, language } = given;
    const ready = language === "python" ? { script: code } : toScript(code, language === "typescript");
    if ("refusal" in ready) {
      checker.take(ready.refusal);
      return { verdict: checker.verdict() };
    }
    const task = { ...given, code: ready.script };
    while (checker.batchSize())
      checker.take(await answers(task, checker, checker.batchSize() <= MAX_EAGER_BOARDS));

    const verdict = checker.verdict();
    if (!verdict.passed && !verdict.literal) return { verdict };
    const watched = await watch(task, verdict.literal ? JSON.parse(verdict.literal).join() : DIAMOND);
    if (!watched?.line || !verdict.error || verdict.line) return { verdict, watched };
    checker.placeFault(watched.line);
    return { verdict: checker.verdict(), watched };
  } finally {
    checker.free();
  }
}
