// A class's files, checked one by one into a table. The core makes the summary and the CSV, as for the command.

import type { Translate } from "../../language/messages.js";
import { Observable } from "../../model/observable.js";
import { type Checker, type ClassRow, checking, newChecker } from "../../wasm/checker.js";
import { type Message, messageText } from "../../wasm/errors.js";
import { languageNamed } from "./languages.js";
import { Runner } from "./runner.js";
import type { Source } from "./sandbox/jobs.js";
import { readCode, type Services } from "./services.js";

/** A lane checks one file at a time, and may hold a Python of a few hundred megabytes. */
const MAX_LANES = 4;

export interface Entry {
  name: string;
  /** What the editor can open. */
  source?: Source;
  /** Nothing until it has been checked. */
  row?: ClassRow;
}

export class Classroom extends Observable {
  readonly entries: Entry[];
  summary: Message[] = [];
  isRunning = true;

  readonly #files: File[];
  readonly #services: Services;
  readonly #table = new (checking().ClassTable)();
  readonly #running = new AbortController();

  constructor(files: File[], services: Services) {
    super();
    this.#files = [...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
    this.#services = services;
    this.entries = this.#files.map(({ name }) => ({ name }));
  }

  async checkAll(): Promise<void> {
    // The lanes share one queue.
    const queue = this.#files.entries();
    const lane = async () => {
      for (const [place, file] of queue) await this.#checkFile(place, file);
    };
    const lanes = Math.min(MAX_LANES, this.#services.lanes) || 1;
    try {
      await Promise.all(Array.from({ length: lanes }, lane));
      await this.#timeListings();
    } catch (error) {
      if (!this.#running.signal.aborted) throw error;
    } finally {
      this.isRunning = false;
      this.notify();
    }
  }

  stop(): void {
    this.#running.abort();
  }

  csv(t: Translate): string {
    return this.#table.csv((message: Message) => messageText(message, t));
  }

  async #checkFile(place: number, file: File): Promise<void> {
    const checker = newChecker();
    try {
      const code = await readCode(file, this.#services);
      const language = code === undefined ? undefined : checker.recognise(file.name, code);
      if (code === undefined) checker.refuse("check-class-unreadable", "");
      if (code !== undefined && language) {
        this.entries[place] = { name: file.name, source: { language, code } };
        if (languageNamed(language).runtime) await this.#run(checker, { language, code });
        else checker.refuse("check-class-compiled", languageNamed(language).title);
      }
      this.#table.add(place, file.name, checker);
      this.#readTable();
    } finally {
      checker.free();
    }
  }

  /** Only code that passed has a time to compare, so only its languages' listings are run. */
  async #timeListings(): Promise<void> {
    const passed = this.entries.filter(({ row }) => row?.verdict.outcome === "passed");
    for (const language of new Set(passed.flatMap(({ source }) => source?.language ?? []))) {
      const checker = newChecker();
      try {
        await this.#run(checker, { language, code: languageNamed(language).listing });
        this.#table.timeAgainst(checker);
        this.#readTable();
      } finally {
        checker.free();
      }
    }
  }

  /** Each file gets a sandbox of its own, so that no student's code can change another's verdict. */
  async #run(checker: Checker, source: Source): Promise<void> {
    const runner = new Runner(this.#services.startSandbox);
    try {
      await runner.answerAll(checker, { source, stop: this.#running.signal, show() {} });
    } finally {
      runner.close();
    }
  }

  #readTable(): void {
    for (const row of this.#table.rows()) Object.assign(this.entries[row.place] ?? {}, { row });
    this.summary = this.#table.summary();
    this.notify();
  }
}
