// All the state of the page: the open figure, the mode, the language and the notice. It touches no DOM.

import { type Translate, translator } from "../language/messages.js";
import { type Change, FigureModel } from "../model/figure.js";
import { toBoard } from "../model/input.js";
import { fitsLink } from "../model/link.js";
import { Observable } from "../model/observable.js";
import type { FigureOptions } from "../model/options.js";
import { randomBoard } from "../model/random.js";
import type { BoardInput, Grid } from "../model/types.js";
import { EditingTask } from "../task/editing.js";
import { taskOf } from "../task/index.js";
import { errorText, refusal } from "../wasm/errors.js";
import { type PageLink, readPageLink, writePageLink } from "./link.js";
import type { ModeName, Modes, Place } from "./mode.js";
import { BoardStorage } from "./storage/board-storage.js";
import { PackedBoard } from "./storage/packed-board.js";
import { PATIENCE_MILLISECONDS } from "./storage/saver.js";
import { storedTexts } from "./storage/stored-texts.js";

export const DIAMOND = "12-21";
const NOTICE_MILLISECONDS = 6000;
const NO_TASK = { task: null, goal: null, moves: null, method: null };
const NO_LESSON = {
  method: null,
  step: null,
  views: null,
  bySize: null,
  compression: null,
  code: null,
  quiz: null,
};

const settings = storedTexts("localStorage", "setting");

type Values = Parameters<Translate>[1];

/** Options for a board in a post. A link holds them, but on the page's own board they would be in the way. */
export type PostOptions = Pick<FigureOptions, "readonly" | "bare" | "theme">;

export interface Notice {
  /** News fades. A problem stays until it is dismissed or replaced. */
  kind: "news" | "problem";
  words: (t: Translate) => string;
}

/** Listeners are told whether the link has changed, and if so, whether Back should return to the one before. */
export type LinkChange = "replace" | "push" | undefined;

interface Surroundings {
  /** The language to use until the person or a link chooses one. */
  language?: string;
  /** What an address with no fragment opens. */
  firstLink?: string;
}

export class PageStore extends Observable<LinkChange> {
  readonly figure = new FigureModel();
  // The storage listens to the figure before the store does, so that links have the board's latest name.
  readonly storage = new BoardStorage(this.figure);
  mode: ModeName = "front";
  place: Place = {};
  /** Where the person was before the open mode. */
  cameFrom?: { mode: ModeName; place: Place };
  postOptions: PostOptions = {};
  isPresenting = false;
  isAddressRefused = false;
  notice?: Notice;
  /** A link that is still opening, or could not be opened. No board shows meanwhile, and the address stays. */
  pendingLink?: { error?: unknown };

  readonly #firstLink: string;
  readonly #models = new Map<unknown, unknown>();
  #ownLanguage: string;
  #linkLanguage?: string;
  #isShowingLink = false;
  #file?: File;

  constructor(
    readonly modes: Modes,
    { language = "en", firstLink = `#board=${DIAMOND}` }: Surroundings = {},
  ) {
    super();
    this.#ownLanguage = settings.get("language") ?? language;
    this.#firstLink = firstLink;
    // This makes the task listen to the figure before the store does, since the link has the task's board.
    taskOf(this.figure);
    this.figure.subscribe((change) => this.#follow(change));
  }

  /** The one instance of a mode's own model. It is made when it is first needed. */
  modelOf<Model>(ModelClass: new (store: PageStore) => Model): Model {
    if (!this.#models.has(ModelClass)) this.#models.set(ModelClass, new ModelClass(this));
    return this.#models.get(ModelClass) as Model;
  }

  // The mode

  get hasLesson(): boolean {
    const { method, task } = this.figure.state.options;
    return !!method && !task;
  }

  get isOnOtherPage(): boolean {
    return !!this.modes[this.mode].isPage;
  }

  open(mode: ModeName, place: Place = {}): void {
    const changesPage = mode !== this.mode && (this.isOnOtherPage || this.modes[mode].isPage);
    const changesLink = JSON.stringify(place) !== JSON.stringify(this.place);
    this.#enter(mode, place);
    if (changesPage) this.#pushLink();
    else this.#changed(changesLink ? "replace" : undefined);
  }

  /** Goes one level out: from any other mode to the open lesson, and from a lesson to the front. */
  close(): void {
    if (this.mode === "lesson") this.endLesson();
    this.open(this.hasLesson ? "lesson" : "front");
  }

  /** Opens a method at its start, with its own switches, in place of any task. */
  openLesson(method: string, options: FigureOptions = {}): void {
    this.figure.setOptions({ ...NO_TASK, method, step: 0, bySize: null, compression: null, ...options });
  }

  endTask(): void {
    this.figure.setOptions(NO_TASK);
  }

  endLesson(): void {
    if (this.hasLesson) this.figure.setOptions(NO_LESSON);
  }

  setPlace(place: Place): void {
    this.open(this.mode, place);
  }

  setPresenting(isPresenting: boolean): void {
    this.isPresenting = isPresenting;
    this.#changed();
  }

  /** Opens the mode that takes such a file, and says whether there is one. */
  offerFile(file: File): boolean {
    for (const [mode, { files }] of Object.entries(this.modes)) {
      if (!files?.name.test(file.name)) continue;
      this.#file = file;
      this.open(mode as ModeName, files.place);
      return true;
    }
    return false;
  }

  takeFile(): File | undefined {
    const file = this.#file;
    this.#file = undefined;
    return file;
  }

  // The figure

  get cellCount(): number {
    return this.figure.state.rows * this.figure.state.cols;
  }

  /** The open task, if it is answered by drawing. A link holds its given board, and never the answer. */
  get editingTask(): EditingTask | undefined {
    const task = taskOf(this.figure);
    return task instanceof EditingTask ? task : undefined;
  }

  /** Puts in a board, and leaves any mode that would hide it. Options, if given, replace the figure's. */
  loadBoard(board: BoardInput, options?: FigureOptions): void {
    const isChoosingMethod = this.mode === "lesson" && !this.hasLesson;
    if (this.isOnOtherPage || isChoosingMethod) this.close();
    this.figure.load(board);
    if (options) this.setLinkOptions(options);
  }

  /** Changes those that are given. */
  setPostOptions(changes: PostOptions): void {
    this.postOptions = { ...this.postOptions, ...changes };
    this.#changed("replace");
  }

  // The language

  get language(): string {
    return this.#linkLanguage ?? this.#ownLanguage;
  }

  get t(): Translate {
    return translator(this.language);
  }

  /** The person's choice, which is remembered. */
  setLanguage(language: string): void {
    const wasInLink = !!this.#linkLanguage;
    this.#ownLanguage = language;
    this.#linkLanguage = undefined;
    settings.set("language", language);
    this.#changed(wasInLink ? "replace" : undefined);
  }

  // The notice

  tell(id: string, values?: Values): void {
    const notice: Notice = { kind: "news", words: (t) => t(id, values) };
    this.#setNotice(notice);
    setTimeout(() => this.notice === notice && this.dismiss(), NOTICE_MILLISECONDS);
  }

  warn(id: string, values?: Values): void {
    this.#setNotice({ kind: "problem", words: (t) => t(id, values) });
  }

  fail(error: unknown): void {
    this.#setNotice({ kind: "problem", words: (t) => errorText(error, t) });
  }

  dismiss(): void {
    if (this.notice) this.#setNotice(undefined);
  }

  /**
   * Does some work, and shows any error that it throws. `size` is how many cells or characters it works on,
   * which decides whether the busy sign shows first. It is 0 for work that does not depend on the board.
   */
  async attempt(work: () => unknown, size = this.cellCount): Promise<void> {
    this.dismiss();
    try {
      await this.figure.slowWork.run(work, size);
    } catch (error) {
      this.fail(error);
    }
  }

  // The link

  /** The options that a link holds. It leaves out `controls`, which the page always shows. */
  get linkOptions(): FigureOptions {
    return { ...this.figure.state.options, ...this.postOptions, controls: false };
  }

  setLinkOptions({ readonly, bare, theme, ...options }: FigureOptions): void {
    this.figure.replaceOptions({ ...options, controls: true });
    this.setPostOptions({ readonly, bare, theme });
  }

  get link(): string {
    return writePageLink({
      size: this.figure.state,
      source: this.#linkSource(),
      options: this.linkOptions,
      place: this.place,
      language: this.#linkLanguage,
    });
  }

  /** Shows what a link holds. Only a board that must come from the storage makes it wait. */
  async openLink(fragment: string): Promise<void> {
    const pending = {};
    this.pendingLink = pending;
    try {
      const link = readPageLink(fragment || this.#firstLink, this.modes);
      if (!link.saved || link.saved === this.storage.openName) return this.#showLink(link);
      const board = await this.#waitForSaved(link.saved, pending);
      const showIfWanted = () => this.pendingLink === pending && this.#showLink({ ...link, board });
      await this.figure.slowWork.run(showIfWanted, board.cells.length);
    } catch (error) {
      this.#refuseLink(pending, error);
    }
  }

  /** Goes on with the page's own board. The link that did not open stays one Back away. */
  abandonLink(): void {
    this.#pushLink();
  }

  setAddressRefused(isRefused: boolean): void {
    if (isRefused === this.isAddressRefused) return;
    this.isAddressRefused = isRefused;
    this.#changed();
  }

  #pushLink(): void {
    this.pendingLink = undefined;
    this.#changed("push");
  }

  #enter(mode: ModeName, place: Place): void {
    if (mode !== this.mode) this.cameFrom = { mode: this.mode, place: this.place };
    this.mode = mode;
    this.place = place;
  }

  /** A task's link holds the board that was given, whatever has been drawn since. */
  #linkSource(): { board: string } | { saved: string } {
    const given = this.editingTask?.given;
    if (fitsLink(this.figure.state)) return { board: (given ? toBoard(given) : this.figure).notation() };
    return { saved: given ? PackedBoard.of(given).name : this.storage.openName };
  }

  #waitForSaved(name: string, pending: object): Promise<Grid> {
    this.#changed();
    const explain = () => this.#refuseLink(pending, refusal("memory", "link-waiting"));
    const timer = setTimeout(explain, PATIENCE_MILLISECONDS);
    return this.storage.find(name).finally(() => clearTimeout(timer));
  }

  #refuseLink(pending: { error?: unknown }, error: unknown): void {
    if (this.pendingLink !== pending) return;
    pending.error = error;
    this.#showFigure(undefined, {});
    this.#enter("front", {});
    this.#changed();
  }

  #showLink({ board, options, problems, mode, place, language }: PageLink): void {
    this.#showFigure(board ?? randomBoard(options), options);
    this.#enter(mode ?? this.#modeOfFigure(), place);
    // A link within the page, as from the course to the checker, must not change the language.
    this.#linkLanguage = language ?? this.#linkLanguage;
    this.pendingLink = undefined;
    const words = (t: Translate) => problems.map((problem) => errorText(problem, t)).join(" ");
    this.notice = problems.length ? { kind: "problem", words } : undefined;
    // The address must take on what the link left as it was, as `#tour=6` leaves the board.
    const isWhole = board && language === this.#linkLanguage;
    this.#changed(isWhole ? undefined : "replace");
  }

  /** The mode for a link that names none. An open panel stays open. */
  #modeOfFigure(): ModeName {
    if (this.hasLesson) return "lesson";
    return this.mode === "draw" || this.mode === "share" ? this.mode : "front";
  }

  #showFigure(board: Grid | undefined, options: FigureOptions): void {
    this.#isShowingLink = true;
    try {
      // The board that is already open keeps its zoom, and what can be undone.
      if (board && PackedBoard.of(board).name !== this.storage.openName) this.figure.load(board);
      if (!this.figure.hasOwnBoard) this.figure.load(DIAMOND);
      this.setLinkOptions(options);
    } finally {
      this.#isShowingLink = false;
    }
  }

  #follow({ before, opened, edits, optionsChanged }: Change): void {
    if (this.#isShowingLink) return;
    // The option `random` stands in for the board, so it goes when the board is no longer the one that it gave.
    if (this.figure.state.options.random && (opened || edits.length)) {
      this.figure.setOptions({ random: null, seed: null });
    }
    const startsLesson = this.hasLesson && !before.options.method;
    if (startsLesson && (this.mode === "front" || this.mode === "draw")) this.mode = "lesson";
    if (opened && this.pendingLink) this.abandonLink();
    else if (opened || edits.length || optionsChanged) this.#changed("replace");
    else if (before.hidesCount !== this.figure.state.hidesCount) this.#changed();
  }

  #setNotice(notice?: Notice): void {
    this.notice = notice;
    this.#changed();
  }

  #changed(linkChange?: LinkChange): void {
    this.notify(this.pendingLink ? undefined : linkChange);
  }
}
