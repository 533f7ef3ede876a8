// What a <stroke-board> tag holds: a figure, where its board comes from, and what was refused.
// Unlike the figure's own actions, these do not throw. A post has nobody to catch an error, so it is shown.

import { refusal } from "../wasm/errors.js";
import { type Change, FigureModel } from "./figure.js";
import { boardInTag } from "./input.js";
import { Observable } from "./observable.js";
import { camelCase, type FigureOptions } from "./options.js";
import { randomBoard } from "./random.js";
import { shareBoard } from "./shared-board.js";
import { textOfAddress } from "./text-file.js";
import type { BoardInput } from "./types.js";

export interface TagChange {
  /** What changed in the figure, if anything did. */
  figure?: Change;
  /** An error that has just been added to `errors`. */
  refused?: unknown;
}

export class TagModel extends Observable<TagChange> {
  /** What is wrong, by the name of the attribute at fault. */
  readonly errors = new Map<string, unknown>();
  /** Whether a screen reader should say the count. It should after an edit, but not after a move. */
  countIsNews = false;

  #figure = new FigureModel();
  #stopListening = this.#listen();
  /** The tag's own text, while that is where the board came from. */
  #boardText?: string;
  #loading?: { done: Promise<unknown>; controller: AbortController };
  #sharing?: { source: FigureModel; stop: () => void };

  get figure(): FigureModel {
    return this.#figure;
  }

  set figure(figure: FigureModel) {
    this.#stopListening();
    this.#figure = figure;
    this.#stopListening = this.#listen();
    this.errors.clear();
    this.notify({});
  }

  /** If no board is given, on its way or refused, the figure has a blank one. */
  get hasBoard(): boolean {
    return this.#figure.hasOwnBoard || !(this.#loading || this.errors.has("board"));
  }

  /** Resolves when no board file is on its way. */
  async loaded(): Promise<void> {
    while (this.#loading) await this.#loading.done;
  }

  /** Null leaves the board as it is. A board wins over a file that is still on its way. */
  load(board: BoardInput | null): void {
    this.attempt("board", () => {
      if (board === null) return;
      this.loadFile(null);
      this.#figure.load(board);
    });
  }

  /** Loads the board file at an address. Null stops the one that is on its way. */
  loadFile(address: string | null): void {
    this.#loading?.controller.abort();
    this.#loading = undefined;
    if (address === null) return;
    const controller = new AbortController();
    const done = textOfAddress(address, controller.signal)
      .then((text) => {
        if (!controller.signal.aborted) this.load(text);
      })
      .catch((error) => {
        if (controller.signal.aborted) return;
        this.#loading = undefined;
        this.refuse("board", error);
      });
    this.#loading = { done, controller };
    this.notify({});
  }

  /** The tag's text is the board, if nothing else gives one. It may arrive in parts, as the page is parsed. */
  readText(text: string): void {
    if (this.#loading || text === this.#boardText || !text.trim()) return;
    const hasOtherBoard = this.#figure.hasOwnBoard || this.errors.has("board");
    const mayReplace = this.#boardText === undefined ? !hasOtherBoard : !this.#figure.state.canUndo;
    if (!mayReplace) return;
    this.#boardText = text;
    this.attempt("board", () => {
      const board = boardInTag(text);
      if (board) this.#figure.load(board, true);
    });
  }

  /** Shows and edits the board of `source`, the figure with that `id`. With no `id` it stops doing so. */
  shareBoardOf(id: string | null, source?: FigureModel): void {
    if (source !== this.#sharing?.source) {
      this.#sharing?.stop();
      this.#sharing = undefined;
    }
    if (id === null || this.#sharing) return;
    if (source) {
      this.attempt("board", () => {
        this.#sharing = { source, stop: shareBoard(source, this.#figure) };
      });
    } else if (!this.#figure.hasOwnBoard && !this.errors.has("board")) {
      this.refuse("board", refusal("board", "figure-no-source", { id }));
    }
  }

  setOption(name: string, value: unknown): void {
    this.#changeOptions(name, () => this.#figure.setOptions({ [name]: value }));
  }

  replaceOptions(options: FigureOptions): void {
    this.#changeOptions("options", () => this.#figure.replaceOptions(options));
  }

  /** Runs an action in the name of an attribute, whose earlier error then goes. */
  attempt(attribute: string, action: () => void): void {
    if (this.errors.delete(attribute)) this.notify({});
    try {
      action();
    } catch (error) {
      this.refuse(attribute, error);
    }
  }

  refuse(attribute: string, error: unknown): void {
    this.errors.set(attribute, error);
    this.notify({ refused: error });
  }

  #listen(): () => void {
    const stopFigure = this.#figure.subscribe((change) => this.#figureChanged(change));
    const stopSlowWork = this.#figure.slowWork.subscribe(() => this.notify({}));
    return () => {
      stopFigure();
      stopSlowWork();
    };
  }

  #figureChanged(change: Change): void {
    const { before } = change;
    const now = this.#figure.state;
    if (change.boardChanged) this.errors.delete("board");
    for (const name of this.errors.keys()) {
      if (now.options[camelCase(name)] !== before.options[camelCase(name)]) this.errors.delete(name);
    }

    const cursorMoved = now.cursor?.row !== before.cursor?.row || now.cursor?.col !== before.cursor?.col;
    if (change.boardChanged || (before.hidesCount && !now.hidesCount)) this.countIsNews = true;
    else if (cursorMoved) this.countIsNews = false;
    this.notify({ figure: change });
  }

  /** `random` and `seed` stand in for a board, so a change to either of them makes a new one. */
  #changeOptions(attribute: string, change: () => void): void {
    const before = this.#figure.state.options;
    this.attempt(attribute, change);
    const { options, canUndo } = this.#figure.state;
    if (options.random === before.random && options.seed === before.seed) return;
    this.attempt("board", () => {
      const board = randomBoard(options);
      if (board) this.#figure.load(board, !canUndo);
    });
  }
}
