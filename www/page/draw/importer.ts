// Boards that people bring: pasted, dropped, typed or opened from a file.

import { Observable } from "../../model/observable.js";
import { textOfFile } from "../../model/text-file.js";
import { parseBoards, type Reading } from "../../package/index.js";
import type { PageStore } from "../store.js";

const READ_AS: Record<Reading["form"], string> = {
  notation: "import-read-notation",
  digits: "import-read-digits",
  picture: "import-read-picture",
  strings: "import-read-strings",
  characters: "import-read-characters",
  numbers: "import-read-numbers",
};

/** The boards of a text, of which one is open. They are on show until the person says that it is the right one. */
interface Found {
  text: string;
  readings: Reading[];
  index: number;
  /** How many undos bring back the board that was open before. */
  undos: number;
}

/** A text that can be read in several ways. */
interface Question {
  text: string;
  readings: Reading[];
  error: unknown;
}

export class Importer extends Observable {
  /** What is in the text box. */
  typed = "";
  found?: Found;
  question?: Question;

  constructor(private readonly store: PageStore) {
    super();
    store.figure.subscribe(({ boardChanged }) => {
      if (boardChanged && this.found) this.accept();
    });
  }

  type(text: string): void {
    this.typed = text;
  }

  /** A text that is refused leaves the open board as it was. */
  read(text: string): Promise<void> {
    this.dropQuestion();
    return this.store.attempt(() => {
      try {
        this.#open({ text, readings: parseBoards(text), index: 0, undos: 0 });
      } catch (error) {
        const { readings } = error as { readings?: Reading[] };
        if (!readings?.length) throw error;
        this.question = { text, readings, error };
        this.notify();
      }
    }, text.length + this.store.cellCount);
  }

  async readFile(file: File): Promise<void> {
    if (this.store.offerFile(file)) return;
    if (file.type.startsWith("image/")) return this.store.warn("import-image", { name: file.name });
    await textOfFile(file).then(
      (text) => this.read(text),
      (error) => this.store.fail(error),
    );
  }

  /** Opens one of the question's boards, or another of those that were found. */
  async choose(index: number): Promise<void> {
    const choices = this.question ?? this.found;
    if (!choices) return;
    this.dropQuestion();
    const open = () => this.#open({ undos: 0, ...choices, index });
    await this.store.attempt(open, choices.text.length + this.store.cellCount);
  }

  dropQuestion(): void {
    this.question = undefined;
    this.notify();
  }

  accept(): void {
    this.found = undefined;
    this.notify();
  }

  /** Brings back the board that was open before the text was read. */
  reject(): Promise<void> {
    const undos = this.found?.undos ?? 0;
    this.accept();
    return this.store.attempt(() => {
      for (let done = 0; done < undos; done++) this.store.figure.undo();
    });
  }

  #open(found: Found): void {
    const { store } = this;
    const reading = found.readings[found.index];
    if (!reading) return;
    const before = store.storage.openName;
    store.loadBoard(reading);
    const undos = found.undos + (store.storage.openName === before ? 0 : 1);
    const needsConfirming = found.readings.length > 1;
    this.found = needsConfirming ? { ...found, undos } : undefined;
    if (!needsConfirming) store.tell(READ_AS[reading.form], { size: `${reading.rows}×${reading.cols}` });
    this.notify();
  }
}
