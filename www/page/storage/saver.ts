// Gets sessions into the database, however long that takes, and finds them whether or not they are there yet.

import { Observable } from "../../model/observable.js";
import { pause } from "../../model/slow-work.js";
import type { Grid } from "../../model/types.js";
import { refusal, type StrokeError } from "../../wasm/errors.js";
import { dropSessions, storedSessions, storedStart, storeSession } from "./database.js";
import { boardNamed, holds, type SessionData } from "./session.js";
import { allBackups, dropBackup, writeBackup } from "./web-storage.js";

/** A database that takes longer than this is reported, though it may still answer. */
export const PATIENCE_MILLISECONDS = 2000;
const GIVE_UP_MILLISECONDS = 10_000;
const PAUSE_MILLISECONDS = 100;
const RETRY_MILLISECONDS = 3000;

export interface Saving extends SessionData {
  /** Whether it has changed since the last try began. */
  isDue?: boolean;
  /** Whether the database is known to have its start. */
  isStarted?: boolean;
  /** Why the last try failed. */
  problem?: StrokeError;
}

const noAnswer = () => refusal("memory", "storage-silent");

/** Tells its listeners of each try, and of one that is slow. */
export class Saver extends Observable<Saving> {
  readonly unsaved = new Set<Saving>();

  /** Resolves once the session is stored or forgotten, or at once if that is already under way. */
  async save(saving: Saving): Promise<void> {
    saving.isDue = true;
    if (this.unsaved.has(saving)) return;
    this.unsaved.add(saving);
    while (this.unsaved.has(saving)) {
      saving.isDue = false;
      const problem = await this.#tryToStore(saving);
      saving.isStarted ||= !problem;
      if (!problem && !saving.isDue) {
        this.unsaved.delete(saving);
        dropBackup(saving.session);
      }
      this.#report(saving, problem);
      if (!this.unsaved.has(saving)) return;
      await pause(problem ? RETRY_MILLISECONDS : PAUSE_MILLISECONDS);
    }
  }

  /** Backs up all that is unsaved, the latest first, and gives those for which there was no room. */
  backUp(): Saving[] {
    const latestFirst = [...this.unsaved].sort((a, b) => b.session.time - a.session.time);
    return latestFirst.filter(
      ({ session, cells, isStarted }) => !writeBackup(isStarted ? { session } : { session, cells }),
    );
  }

  /** Stores what other pages could not store before they went. */
  saveBackups(): void {
    for (const backup of allBackups()) {
      const { id, edits } = backup.session;
      const isKnown = ({ session }: Saving) => session.id === id && session.edits.length >= edits.length;
      if (![...this.unsaved].some(isKnown)) this.save(backup);
    }
  }

  /** The board with a name, or with a key of release 0.1.0. */
  async find(key: string): Promise<Grid | undefined> {
    this.saveBackups();
    const atHand = [...this.unsaved].filter(({ session }) => holds(session, key));
    const whole = atHand.find(({ cells }) => cells);
    if (whole) return boardNamed(key, whole);
    const stored = await storedSessions();
    const session = stored.find((session) => holds(session, key)) ?? atHand[0]?.session;
    if (!session) return undefined;
    // Only this session knows the old key, so it is marked as recent while a bookmark uses it.
    if (key === session.oldKey) this.save({ session: { ...session, time: Date.now() } });
    return boardNamed(key, { session, cells: await storedStart(session) });
  }

  /** Forgets every session that has no title, but for those with these ids. */
  async forgetAllBut(ids: Set<string>): Promise<void> {
    for (const saving of this.unsaved) {
      if (!ids.has(saving.session.id)) this.unsaved.delete(saving);
    }
    for (const { session } of allBackups()) {
      if (!ids.has(session.id)) dropBackup(session);
    }
    await dropSessions(({ id, title }) => !title && !ids.has(id));
  }

  /** Gives the reason if it fails. */
  #tryToStore(saving: Saving): Promise<StrokeError | undefined> {
    const slow = setTimeout(() => this.#report(saving, noAnswer()), PATIENCE_MILLISECONDS);
    const done = storeSession(saving).then(
      () => undefined,
      (error: StrokeError) => error,
    );
    const givenUp = pause(GIVE_UP_MILLISECONDS).then(noAnswer);
    return Promise.race([done, givenUp]).finally(() => clearTimeout(slow));
  }

  #report(saving: Saving, problem?: StrokeError): void {
    saving.problem = problem;
    this.notify(saving);
  }
}
