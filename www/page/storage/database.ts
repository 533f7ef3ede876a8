// The sessions in IndexedDB. Release 0.2.0 called them sittings, and the names in the database stay.

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { refusal } from "../../wasm/errors.js";
import { MAX_MEGABYTES, namedBoardsFit, withinLimit } from "./limit.js";
import type { Session, SessionData } from "./session.js";
import { openSessionIds } from "./web-storage.js";

interface Schema extends DBSchema {
  sittings: { key: string; value: Session };
  /** Packed cells, by their name. Sessions that start alike share them. */
  starts: { key: string; value: Uint8Array };
}

type Transaction = IDBPTransaction<Schema, ["sittings", "starts"], "readwrite">;

/** Connects for each piece of work, since Safari drops connections that are left waiting. */
async function connected<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  try {
    const database = await openDB<Schema>("stroke-regions-sittings", 1, {
      upgrade(database) {
        database.createObjectStore("sittings", { keyPath: "id" });
        database.createObjectStore("starts");
      },
    });
    return await work(database).finally(() => database.close());
  } catch (error) {
    const isFull = (error as Error | undefined)?.name === "QuotaExceededError";
    throw refusal("memory", isFull ? "storage-full" : "storage-refused");
  }
}

function change<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
  return connected(async (database) => {
    const transaction: Transaction = database.transaction(["sittings", "starts"], "readwrite");
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  });
}

async function keepOnly(choose: (all: Session[]) => Session[], transaction: Transaction): Promise<void> {
  const sessions = transaction.objectStore("sittings");
  const all = await sessions.getAll();
  const chosen = new Set(choose(all));
  const neededStarts = new Set([...chosen].map(({ start }) => start));
  for (const { id, start } of all.filter((session) => !chosen.has(session))) {
    await sessions.delete(id);
    if (!neededStarts.has(start)) await transaction.objectStore("starts").delete(start);
  }
}

async function put({ session, cells }: SessionData, transaction: Transaction): Promise<void> {
  const sessions = transaction.objectStore("sittings");
  const starts = transaction.objectStore("starts");
  if (!(await starts.getKey(session.start))) {
    if (!cells) return;
    await starts.put(cells, session.start);
  }
  const stored = await sessions.get(session.id);
  // A backup may be older than what its tab has stored since.
  if (stored && stored.edits.length > session.edits.length) return;
  await sessions.put(session);
  if (!stored) await keepOnly((all) => withinLimit(all, openSessionIds()), transaction);
}

export function storeSession(data: SessionData): Promise<void> {
  return change((transaction) => put(data, transaction));
}

/** Stores a session that has a title. It is refused if the named boards have no room for it. */
export async function storeNamed(data: SessionData): Promise<void> {
  const wasStored = await change(async (transaction) => {
    const all = await transaction.objectStore("sittings").getAll();
    const others = all.filter(({ id }) => id !== data.session.id);
    const fits = namedBoardsFit([...others, data.session]);
    if (fits) await put(data, transaction);
    return fits;
  });
  if (!wasStored) throw refusal("limit", "storage-named-full", { megabytes: MAX_MEGABYTES });
}

export function dropSessions(shouldGo: (session: Session) => boolean): Promise<void> {
  return change((transaction) => keepOnly((all) => all.filter((session) => !shouldGo(session)), transaction));
}

export function storedSessions(): Promise<Session[]> {
  return connected((database) => database.getAll("sittings"));
}

export function storedStart({ start }: Session): Promise<Uint8Array | undefined> {
  return connected((database) => database.get("starts", start));
}
