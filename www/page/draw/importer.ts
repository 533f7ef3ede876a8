// Boards that people bring: pasted, dropped, typed or opened from a file.

import { Observable } from "../../model/observable.js";
import { type FigureOptions, readOptions } from "../../model/options.js";
import { textOfFile } from "../../model/text-file.js";
import type { Reading } from "../../model/types.js";
import { parseBoards } from "../../package/boards.js";
import type { PageStore } from "../store.js";

const READ_AS: Record<Reading["form"], string> = {
  notation: "import-read-notation",
  digits: "import-read-digits",
  picture: "import-read-picture",
  strings: "import-read-strings",
  characters: "import-read-characters",
  numbers: "import-read-numbers",
};

interface Choices {
  text: string;
  readings: Reading[];
}

/** The boards of a text, of which one is open. They are on show until the person says that it is the right one. */
interface Found extends Choices {
  index: number;
  /** How many undos bring back the board that was open before. */
  undos: number;
  optionsBefore: FigureOptions;
  /** The first of the lines that the open board was found on, each with its number. */
  excerpt: string;
}

/** A text that can be read in several ways. */
interface Question extends Choices {
  error: unknown;
}

const EXCERPT_LINES = 12;
const EXCERPT_WIDTH = 200;

function excerptOf(text: string, { lines }: Reading): string {
  if (!lines) return "";
  const [first, last] = lines;
  const end = Math.min(last, first + EXCERPT_LINES - 1);
  const shown = text.split(/\r\n?|[\n\f]/, end).slice(first - 1);
  const numberOf = (index: number) => String(first + index).padStart(String(end).length);
  return shown.map((line, index) => `${numberOf(index)}  ${line.slice(0, EXCERPT_WIDTH)}`).join("\n");
}

/** The options of a pasted link, tag or block, if it has any. Its other keys, such as `style`, are not ours. */
function optionsOf({ options = [] }: Reading): FigureOptions | undefined {
  const known = options.flatMap((option) => {
    try {
      return Object.entries(readOptions([option]));
    } catch {
      return [];
    }
  });
  return known.length ? Object.fromEntries(known) : undefined;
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
        this.#open({ text, readings: parseBoards(text) }, 0);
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
    await this.store.attempt(() => this.#open(choices, index), choices.text.length + this.store.cellCount);
  }

  dropQuestion(): void {
    this.question = undefined;
    this.notify();
  }

  accept(): void {
    this.found = undefined;
    this.notify();
  }

  /** Brings back the figure that was open before the text was read. */
  async reject(): Promise<void> {
    const { store, found } = this;
    if (!found) return;
    this.accept();
    await store.attempt(() => {
      for (let done = 0; done < found.undos; done++) store.figure.undo();
      store.setLinkOptions(found.optionsBefore);
    });
  }

  #open(choices: Choices & Partial<Found>, index: number): void {
    const { store } = this;
    const { text, readings, undos = 0, optionsBefore = store.linkOptions } = choices;
    const reading = readings[index];
    if (!reading) return;
    const nameBefore = store.storage.openName;
    store.loadBoard(reading, optionsOf(reading));
    if (readings.length === 1 && !reading.lines) {
      store.tell(READ_AS[reading.form], { size: `${reading.rows}×${reading.cols}` });
      this.accept();
      return;
    }
    const newUndos = store.storage.openName === nameBefore ? 0 : 1;
    const excerpt = excerptOf(text, reading);
    this.found = { text, readings, index, undos: undos + newUndos, optionsBefore, excerpt };
    this.notify();
  }
}
