// Gets sittings into the store, however long that takes, and finds them whether or not they are there yet.

import type { Grid } from "../../package/index.js";
import { allSpares, dropSpare, leaveSpare, openSittings } from "./notes.js";
import { boardNamed, holds, type Kept, type Sitting } from "./sitting.js";
import { dropAllBut, storedSittings, storedStart, storeSitting } from "./store.js";

export const PATIENCE_MILLISECONDS = 2000;
const [PAUSE_MILLISECONDS, RETRY_MILLISECONDS, GIVE_UP_MILLISECONDS] = [100, 3000, 10_000];
export const SILENT = "this browser's storage is not answering";

export interface Saving extends Kept {
  /** Whether it has changed since the last try began. */
  isDue?: boolean;
  /** Whether the store is known to have its start. */
  isStarted?: boolean;
  /** Why the last try failed. */
  trouble?: string;
}

/** Fires `tried` after each try, or when one is slow, with the sitting's `Saving` as its detail. */
export const saves = new EventTarget();
const unsaved = new Set<Saving>();

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Rejects, with a reason for people, if the store fails. */
function explained<Result>(work: Promise<Result>): Promise<Result> {
  return work.catch((error) => {
    const isFull = error?.name === "QuotaExceededError";
    throw new Error(isFull ? "this browser's storage is full" : "this browser refuses its storage");
  });
}

function report(saving: Saving, trouble?: string): void {
  saving.trouble = trouble;
  saves.dispatchEvent(new CustomEvent("tried", { detail: saving }));
}

/** Gives the reason if it fails. A store that is slow is reported long before it is given up on. */
async function tryToStore(saving: Saving): Promise<string | undefined> {
  const slow = setTimeout(report, PATIENCE_MILLISECONDS, saving, SILENT);
  const done = explained(storeSitting(saving)).then(
    () => undefined,
    (error: Error) => error.message,
  );
  const givenUp = sleep(GIVE_UP_MILLISECONDS).then(() => SILENT);
  return Promise.race([done, givenUp]).finally(() => clearTimeout(slow));
}

/** Resolves once the sitting is stored or forgotten, or at once if that is already under way. */
export async function save(saving: Saving): Promise<void> {
  saving.isDue = true;
  if (unsaved.has(saving)) return;
  unsaved.add(saving);
  while (unsaved.has(saving)) {
    saving.isDue = false;
    const trouble = await tryToStore(saving);
    saving.isStarted ||= !trouble;
    if (!trouble && !saving.isDue) {
      unsaved.delete(saving);
      dropSpare(saving.sitting);
    }
    report(saving, trouble);
    if (!unsaved.has(saving)) return;
    await sleep(trouble ? RETRY_MILLISECONDS : PAUSE_MILLISECONDS);
  }
}

export function unsavedSittings(): Saving[] {
  return [...unsaved];
}

/** Leaves a spare of all that is unsaved, the latest first, and gives those for which there was no room. */
export function leaveSpares(): Saving[] {
  return unsavedSittings()
    .sort((a, b) => b.sitting.time - a.sitting.time)
    .filter(({ sitting, cells, isStarted }) => !leaveSpare(isStarted ? { sitting } : { sitting, cells }));
}

/** Takes on what other pages could not store before they went. */
export function saveSpares(): void {
  for (const spare of allSpares()) {
    const { id, edits } = spare.sitting;
    const isKnown = ({ sitting }: Kept) => sitting.id === id && sitting.edits.length >= edits.length;
    if (!unsavedSittings().some(isKnown)) save(spare);
  }
}

/** The board with a name, or with a key of an earlier release. */
export async function findBoard(key: string): Promise<Grid | undefined> {
  saveSpares();
  const hasKey = (sitting: Sitting) => holds(sitting, key);
  const atHand = unsavedSittings().filter(({ sitting }) => hasKey(sitting));
  const whole = atHand.find(({ cells }) => cells);
  if (whole) return boardNamed(key, whole);
  const sitting = (await explained(storedSittings())).find(hasKey) ?? atHand[0]?.sitting;
  if (!sitting) return undefined;
  // Only this sitting knows the old key, so a bookmark in use must keep it fresh.
  if (key === sitting.oldKey) save({ sitting: { ...sitting, time: Date.now() } });
  return boardNamed(key, { sitting, cells: await explained(storedStart(sitting)) });
}

/** Forgets every board but those that a tab has open. */
export async function forgetClosed(own: Sitting): Promise<void> {
  const open = openSittings().add(own.id);
  for (const saving of unsaved) if (!open.has(saving.sitting.id)) unsaved.delete(saving);
  for (const { sitting } of allSpares()) if (!open.has(sitting.id)) dropSpare(sitting);
  await explained(dropAllBut(open));
}
