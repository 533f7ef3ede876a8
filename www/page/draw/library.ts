// What a person does with their named and recent boards.

import { Observable } from "../../model/observable.js";
import { saveBoardFile } from "../files/save-file.js";
import { PATIENCE_MILLISECONDS } from "../storage/saver.js";
import type { Session } from "../storage/session.js";
import type { PageStore } from "../store.js";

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
      // If the storage was slow, the person may have moved on to another board.
      const loadIfWanted = () => store.storage.openName === before && store.loadBoard(grid);
      store.attempt(loadIfWanted, grid.cells.length + store.cellCount);
    });
  }

  /** Says whether the board was saved. */
  async saveCopy(title: string): Promise<boolean> {
    let wasSaved = false;
    await this.#withStorage(async () => {
      await this.store.storage.saveNamed(title);
      wasSaved = true;
      this.store.tell("draw-kept", { title });
    });
    return wasSaved;
  }

  saveAsFile({ name, title }: Session): Promise<void> {
    this.edit(undefined);
    return this.#withStorage(async () => saveBoardFile(await this.store.storage.find(name), `${title}.txt`));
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

  /** It does not use `store.attempt`, which would hold up every edit until the storage answers. */
  async #withStorage(work: () => Promise<void>): Promise<void> {
    this.store.dismiss();
    const slow = setTimeout(() => this.store.warn("storage-silent"), PATIENCE_MILLISECONDS);
    await work().catch((error) => this.store.fail(error));
    clearTimeout(slow);
  }
}
