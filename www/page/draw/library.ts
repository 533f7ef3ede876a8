// What a person does with their named and recent boards.

import { Observable } from "../../model/observable.js";
import { PATIENCE_MILLISECONDS } from "../storage/saver.js";
import type { Session } from "../storage/session.js";
import type { PageStore } from "../store.js";
import { saveBoardFile } from "./board-file.js";

const RECENT_AT_FIRST = 8;
const RECENT_MORE = 24;

export class Library extends Observable {
  /** How many recent boards are listed. */
  recentShown = RECENT_AT_FIRST;
  /** The named board whose dialog is open. */
  editing?: Session;

  constructor(private readonly store: PageStore) {
    super();
  }

  showMore(): void {
    this.recentShown += RECENT_MORE;
    this.notify();
  }

  edit(session?: Session): void {
    this.editing = session;
    this.notify();
  }

  open({ name }: Session): Promise<void> {
    const { store } = this;
    const before = store.storage.openName;
    return this.#withStorage(async () => {
      const grid = await store.storage.find(name);
      // The storage may answer long after its turn.
      const loadIfWanted = () => store.storage.openName === before && store.loadBoard(grid);
      store.attempt(loadIfWanted, grid.cells.length + store.cellCount);
    });
  }

  /** Says whether the board was kept. */
  async keep(title: string): Promise<boolean> {
    let wasKept = false;
    await this.#withStorage(async () => {
      await this.store.storage.keepNamed(title);
      wasKept = true;
      this.store.tell("draw-kept", { title });
    });
    return wasKept;
  }

  saveAsFile({ name, title }: Session): Promise<void> {
    this.edit(undefined);
    return this.#withStorage(async () => saveBoardFile(await this.store.storage.find(name), title));
  }

  rename(session: Session, title: string): Promise<void> {
    this.edit(undefined);
    return this.#withStorage(() => this.store.storage.rename(session, title));
  }

  delete(session: Session): Promise<void> {
    this.edit(undefined);
    return this.#withStorage(() => this.store.storage.deleteNamed(session));
  }

  forgetRecent(): Promise<void> {
    return this.#withStorage(() => this.store.storage.forgetRecent());
  }

  /** This is not slow work, which would hold up all edits for as long as the storage does not answer. */
  async #withStorage(work: () => Promise<void>): Promise<void> {
    this.store.dismiss();
    const slow = setTimeout(() => this.store.warn("storage-silent"), PATIENCE_MILLISECONDS);
    await work().catch((error) => this.store.fail(error));
    clearTimeout(slow);
  }
}
