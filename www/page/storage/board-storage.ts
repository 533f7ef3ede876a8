// Stores each board that the page's figure has, and lists the stored ones. docs/architecture.md says how.

import type { Change, FigureModel } from "../../model/figure.js";
import { Observable } from "../../model/observable.js";
import type { BoardInput, Grid } from "../../model/types.js";
import { refusal, type StrokeError } from "../../wasm/errors.js";
import { dropSessions, storedSessions, storeNamed } from "./database.js";
import { migrate } from "./migration.js";
import { PackedBoard } from "./packed-board.js";
import { Saver, type Saving } from "./saver.js";
import { addEdits, isDrawing, type Session, startSession } from "./session.js";
import { markOpen, openSessionIds } from "./web-storage.js";

interface OpenSession extends Saving {
  board: PackedBoard;
  /** Whether its start was made from the board before it, as by a resize, a turn or an undo. */
  isDerived: boolean;
}

const latestFirst = (a: Session, b: Session) => b.time - a.time;

export class BoardStorage extends Observable {
  readonly #figure: FigureModel;
  readonly #saver = new Saver();
  #open?: OpenSession;
  /** The sessions in the database, as they were last read. */
  #stored: Session[] = [];
  #latestTime = 0;

  constructor(figure: FigureModel) {
    super();
    this.#figure = figure;
    figure.subscribe((change) => this.#follow(change));
    this.#saver.subscribe((saving) => {
      if (saving !== this.#open && !saving.problem) {
        this.#stored.push(saving.session);
        this.refresh();
      }
      this.notify();
    });
  }

  /** Stores what other pages and earlier releases left behind, and reads the list of boards. */
  async start(): Promise<void> {
    this.#saver.saveBackups();
    await Promise.all([migrate(this.#saver), this.refresh()]);
  }

  // The open board

  /** The name that an address holds for the open board. It is empty until there is one. */
  get openName(): string {
    return this.#open?.session.name ?? "";
  }

  /** Why the open board could not be stored. */
  get openProblem(): StrokeError | undefined {
    return this.#open?.problem;
  }

  get isSaved(): boolean {
    return !this.#open || !this.#saver.unsaved.has(this.#open);
  }

  /** Puts in a board that a preset or Random made. When room runs out, such boards go before any drawing. */
  loadGenerated(board: BoardInput): void {
    const before = this.#open;
    this.#figure.load(board);
    if (this.#open && this.#open !== before) this.#open.session.origin = "generator";
  }

  /** Copies what is not stored yet to where the next page finds it. It says whether the open board is safe. */
  backUp(): boolean {
    const withoutRoom = this.#saver.backUp();
    return !this.#open || !withoutRoom.includes(this.#open);
  }

  /** The page is in sight, so its board counts as open and as the latest. */
  resume(): void {
    if (this.#open) markOpen(this.#open.session, true);
    this.#saveOpen();
  }

  /** The page is going away, though it may come back. */
  leave(): void {
    this.backUp();
    if (this.#open) markOpen(this.#open.session, false);
  }

  // The stored boards

  /** Rejects if the board is not stored, or if the storage fails. */
  async find(name: string): Promise<Grid> {
    let grid = await this.#saver.find(name);
    if (!grid) {
      await migrate(this.#saver);
      grid = await this.#saver.find(name);
    }
    if (!grid) throw refusal("board", "storage-gone");
    return grid;
  }

  async refresh(): Promise<void> {
    this.#stored = await storedSessions().catch(() => []);
    this.notify();
  }

  get named(): Session[] {
    return this.#stored.filter((session) => session.title).sort(latestFirst);
  }

  /** The boards that were cleared, replaced or left, in any tab. Each is there once, and none is blank. */
  get recent(): Session[] {
    const byName = new Map<string, Session>();
    for (const session of this.#otherSessions()) {
      if (!session.title && !byName.has(session.name)) byName.set(session.name, session);
    }
    return [...byName.values()];
  }

  get lastDrawing(): Session | undefined {
    return this.#otherSessions().find(isDrawing);
  }

  /** Why some of the recent boards could not be stored. */
  get recentProblem(): StrokeError | undefined {
    return [...this.#saver.unsaved].find((saving) => saving.problem)?.problem;
  }

  /** Forgets every recent board but those that a tab has open. */
  async forgetRecent(): Promise<void> {
    const openIds = openSessionIds();
    if (this.#open) openIds.add(this.#open.session.id);
    await this.#saver.forgetAllBut(openIds);
    await this.refresh();
  }

  /** Saves a copy of the open board as it is now. Later edits don't change the copy. */
  async saveNamed(title: string): Promise<void> {
    const { session, cells } = startSession(PackedBoard.of(this.#figure.grid()));
    await storeNamed({ session: { ...session, title }, cells });
    await this.refresh();
  }

  async rename(session: Session, title: string): Promise<void> {
    await storeNamed({ session: { ...session, title } });
    await this.refresh();
  }

  async deleteNamed({ id }: Session): Promise<void> {
    await dropSessions((session) => session.id === id);
    await this.refresh();
  }

  #allSessions(): Session[] {
    // A session that is not saved yet is newer than its copy in the database.
    const unsaved = [...this.#saver.unsaved].map(({ session }) => session);
    const byId = new Map([...this.#stored, ...unsaved].map((session) => [session.id, session]));
    return [...byId.values()];
  }

  /** The latest first. It leaves out the open board, blank boards, and those that were only a step to another. */
  #otherSessions(): Session[] {
    const others = this.#allSessions().filter(
      ({ id, name }) => id !== this.#open?.session.id && name !== this.openName,
    );
    return others.filter(({ picture, wasPassed }) => picture && !wasPassed).sort(latestFirst);
  }

  #follow({ opened, loaded, edits }: Change): void {
    if (opened) this.#startSession(!loaded);
    if (edits.length && this.#open) {
      addEdits(this.#open.session, this.#open.board, edits);
      this.#saveOpen();
    }
  }

  #startSession(isDerived: boolean): void {
    const board = PackedBoard.of(this.#figure.grid());
    const previous = this.#open;
    if (board.name === this.openName) return;
    const data = startSession(board);
    // A resize or a turn is a step in the same drawing, but Clear ends that drawing.
    const isStep = isDerived && !board.isBlank;
    const sameBoard = this.#allSessions().find(({ name, wasPassed }) => name === board.name && !wasPassed);
    // A board that was drawn still counts as a drawing when it is opened again, resized or turned.
    const source = sameBoard ?? (isStep ? previous?.session : undefined);
    if (source) data.session.origin = isDrawing(source) ? "drawing" : source.origin;
    if (previous) {
      if (isStep && previous.isDerived && !previous.session.edits.length) previous.session.wasPassed = true;
      this.#saveOpen();
      markOpen(previous.session, false);
    }
    this.#open = { ...data, board, isDerived, problem: previous?.problem };
    this.resume();
  }

  #saveOpen(): void {
    if (!this.#open) return;
    // A board that is left and the one that replaces it must not get the same time.
    this.#latestTime = Math.max(Date.now(), this.#latestTime + 1);
    this.#open.session.time = this.#latestTime;
    this.#saver.save(this.#open);
    this.notify();
  }
}
