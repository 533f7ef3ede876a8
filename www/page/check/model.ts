// The checker's model: the code in the editor, the run that is under way, and its result. It has no DOM.

import { Observable } from "../../model/observable.js";
import { type Checker, checking, newChecker, type ProgramFile } from "../../wasm/checker.js";
import { Classroom } from "./classroom.js";
import { type Draft, Drafts } from "./drafts.js";
import example from "./example.py?raw";
import { HeldModel } from "./held.js";
import { FIRST_LANGUAGE, isLanguage, languageNamed } from "./languages.js";
import { type Checked, type CodeRun, type ExampleRun, type Progress, Runner } from "./runner.js";
import type { Source } from "./sandbox/jobs.js";
import { readCode, type Services } from "./services.js";

export interface VerdictResult extends Checked {
  kind: "verdict";
  held?: HeldModel;
  /** Whether one more file may find a smaller board. */
  canShrink?: boolean;
}

export type Result =
  | VerdictResult
  | { kind: "examples"; runs: ExampleRun[] }
  | { kind: "one-file"; file: ProgramFile }
  | { kind: "notice"; notice: "empty" | "stopped" | "unreadable" };

export class CheckModel extends Observable {
  source: Source;
  /** False if the browser would not save the last edit. */
  isSaved = true;
  progress: Progress | undefined;
  result: Result | undefined;
  /** Why the line that was pasted for a one-file program can't be taken. */
  lineError: unknown;
  classroom: Classroom | undefined;
  showsClass = false;

  readonly #services: Services;
  readonly #drafts: Drafts;
  readonly #runner: Runner;
  /** The code that the result is about. */
  #resultSource: Source | undefined;
  #running: AbortController | undefined;
  #work: Promise<Result> | undefined;
  /** The check that waits for a one-file program's line. */
  #oneFile: Checker | undefined;

  constructor(services: Services) {
    super();
    this.#services = services;
    this.#drafts = new Drafts(services.stores);
    this.#runner = new Runner(services.startSandbox);
    this.source = withKnownLanguage(this.#drafts.first ?? { code: "", language: FIRST_LANGUAGE });
  }

  /** Whether the code has changed since the result was made. */
  get isStale(): boolean {
    const checked = this.#resultSource;
    if (!checked || !this.result || this.result.kind === "notice") return false;
    return checked.code !== this.source.code || checked.language !== this.source.language;
  }

  get faultLine(): number | undefined {
    if (this.isStale) return undefined;
    if (this.result?.kind === "examples") return this.result.runs.find(({ line }) => line)?.line;
    return this.result?.kind === "verdict" ? this.result.verdict.line : undefined;
  }

  get otherDrafts(): Draft[] {
    return this.#drafts.all().filter(({ code }) => code !== this.source.code);
  }

  /** A paste also chooses the language, if the code shows it. */
  edit(code: string, isPaste = false): void {
    const source = { ...this.source, code };
    this.#change(isPaste ? withLanguageOfCode(source) : source);
  }

  /** An editor that is empty, or holds only starter code, gets the new language's. */
  setLanguage(language: string): void {
    const { code, language: before } = this.source;
    const isUntouched = !code.trim() || code === languageNamed(before).starter;
    this.#change({ code: isUntouched ? languageNamed(language).starter : code, language });
  }

  /** Puts other code in the editor. What was there stays as a draft. */
  open(source: Source): void {
    this.#running?.abort();
    this.#drafts.startAnother();
    // The editor holds every line end as a line feed.
    this.source = withKnownLanguage({ ...source, code: source.code.replace(/\r\n?/g, "\n") });
    this.showsClass = false;
    this.#show(undefined);
  }

  openStarter(): void {
    const { language } = this.source;
    this.open({ language, code: languageNamed(language).starter });
  }

  openExample(): void {
    this.open({ language: "python", code: example });
  }

  /** One file goes into the editor. Several are checked as a class. */
  async openFiles(files: File[]): Promise<void> {
    const [first] = files;
    if (files.length > 1) return this.#checkClass(files);
    if (!first) return;
    const code = await readCode(first, this.#services);
    if (code === undefined) {
      this.showsClass = false;
      this.#show({ kind: "notice", notice: "unreadable" });
    } else {
      this.open({ code, language: checking().languageOf(first.name, code) ?? this.source.language });
    }
  }

  async openAndCheck(source: Source): Promise<void> {
    this.open(source);
    // The check that was under way takes a moment to stop.
    await this.#work?.catch(() => {});
    return this.check();
  }

  showClass(shows: boolean): void {
    this.showsClass = shows;
    this.notify();
  }

  check(): Promise<void> {
    return this.#run(async (run) => {
      if (!languageNamed(run.source.language).runtime) return this.#startOneFile();
      return verdictResult(await this.#runner.check(run));
    });
  }

  runExamples(): Promise<void> {
    return this.#run(async (run) => {
      const runs = await this.#runner.runExamples(run);
      return Array.isArray(runs) ? { kind: "examples", runs } : verdictResult(runs);
    });
  }

  stop(): void {
    this.#running?.abort();
    this.classroom?.stop();
  }

  /** Takes what a one-file program printed. */
  takePrintedLine(text: string): void {
    const checker = this.#oneFile;
    if (!checker || this.result?.kind !== "one-file" || this.isStale) return;
    if (!text.trim()) {
      this.#show(this.result);
      return;
    }
    try {
      checker.takeLine(text);
      this.#show({ ...verdictResult({ verdict: checker.verdict() }), canShrink: checker.batchSize() > 0 });
    } catch (error) {
      this.lineError = error;
      this.notify();
    }
  }

  offerNextFile(): void {
    if (this.#oneFile && !this.isStale) this.#show(this.#nextFile(this.#oneFile));
  }

  #change(source: Source): void {
    this.source = source;
    this.isSaved = this.#drafts.save(source);
    this.notify();
  }

  #show(result: Result | undefined): void {
    this.result = result;
    this.lineError = undefined;
    this.notify();
  }

  /** A second press, as in a double click, does nothing while the first runs. */
  async #run(work: (run: CodeRun) => Promise<Result>): Promise<void> {
    if (this.#running) return;
    const source = withLanguageOfCode(this.source);
    if (!source.code.trim()) return this.#show({ kind: "notice", notice: "empty" });
    this.#services.backUp();
    this.source = source;
    this.#running = new AbortController();
    const stop = this.#running.signal;
    const show = (progress?: Progress) => {
      this.progress = progress;
      this.notify();
    };
    this.#resultSource = source;
    this.result = undefined;
    show({ stage: "starting" });
    try {
      this.#work = work({ source, stop, show });
      this.#show(await this.#work);
    } catch (error) {
      if (!stop.aborted) throw error;
      this.result = { kind: "notice", notice: "stopped" };
    } finally {
      this.#running = undefined;
      show(undefined);
    }
  }

  #startOneFile(): Result {
    this.#oneFile?.free();
    this.#oneFile = newChecker(true);
    return this.#nextFile(this.#oneFile);
  }

  #nextFile(checker: Checker): Result {
    const file = checker.file(this.source.language, this.source.code);
    return file ? { kind: "one-file", file } : verdictResult({ verdict: checker.verdict() });
  }

  async #checkClass(files: File[]): Promise<void> {
    this.stop();
    this.#services.backUp();
    this.classroom = new Classroom(files, this.#services);
    this.showClass(true);
    await this.classroom.checkAll();
  }
}

function withKnownLanguage({ code, language }: Source): Source {
  return { code, language: isLanguage(language) ? language : FIRST_LANGUAGE };
}

/** The language stays as it was chosen, unless the function's first line plainly shows another. */
function withLanguageOfCode({ code, language }: Source): Source {
  const file = `solution.${languageNamed(language).extension}`;
  return { code, language: checking().languageOf(file, code) ?? language };
}

function verdictResult(checked: Checked): VerdictResult {
  const { board } = checked.verdict;
  return { kind: "verdict", ...checked, held: board ? new HeldModel(board, checked.captured) : undefined };
}
