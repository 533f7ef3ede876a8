// What must be written at once, because the page may be gone before IndexedDB answers. It is in Web Storage.

import type { Session, SessionData } from "./session.js";
import { storedTexts } from "./stored-texts.js";

/** A tab that crashes leaves its mark behind. One that has not been seen for this long is taken to be gone. */
const MARK_MILLISECONDS = 30 * 24 * 3600_000;

// Web Locks would say what is open, but plain HTTP has none, and a tab that is put to sleep gives them up.
const marks = storedTexts("localStorage", "open");
// Release 0.2.0 called a backup a spare, and the keys stay.
const backups = storedTexts("localStorage", "spare");

export function markOpen({ id }: Session, isOpen: boolean): void {
  if (isOpen) marks.set(id, String(Date.now()));
  else marks.delete(id);
}

/** The ids of the sessions that any tab has open. */
export function openSessionIds(): Set<string> {
  for (const id of marks.ids()) {
    if (Date.now() - Number(marks.get(id)) > MARK_MILLISECONDS) marks.delete(id);
  }
  return new Set(marks.ids());
}

/** Leaves a copy for the next page to store, and says whether there was room. */
export function writeBackup({ session, cells }: SessionData): boolean {
  return backups.set(session.id, `${JSON.stringify(session)}\n${new TextDecoder().decode(cells)}`);
}

function readBackup(id: string): SessionData | undefined {
  const [session, cells] = backups.get(id)?.split("\n") ?? [];
  if (!session) return undefined;
  return { session: JSON.parse(session), cells: cells ? new TextEncoder().encode(cells) : undefined };
}

export function allBackups(): SessionData[] {
  return backups.ids().flatMap((id) => readBackup(id) ?? []);
}

/** Drops a session's backup, unless that has edits which the session lacks. */
export function dropBackup({ id, edits }: Session): void {
  const backup = readBackup(id);
  if (backup && backup.session.edits.length <= edits.length) backups.delete(id);
}
