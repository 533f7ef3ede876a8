// Keeps boards that are too large for a link in IndexedDB.
//
// A page writes over its own last board as it is edited. Once any page has opened a key, though,
// the board under it never changes again, so two tabs cannot overwrite each other.

import type { Grid } from "../index.js";

const KEPT = 8;

/** Kept apart from the cells, so that it can be read without them. */
interface Note {
  key: string;
  time: number;
  opened: boolean;
}

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function transact<Value>(
  work: (boards: IDBObjectStore, notes: IDBObjectStore) => Promise<Value>,
): Promise<Value> {
  const opening = indexedDB.open("stroke-regions", 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("boards");
    opening.result.createObjectStore("notes", { keyPath: "key" });
  };
  const database = await result(opening);
  const transaction = database.transaction(["boards", "notes"], "readwrite");
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const done = work(transaction.objectStore("boards"), transaction.objectStore("notes"));
  return (await Promise.all([done, committed]).finally(() => database.close()))[0];
}

/** Keeps a board, over the one at `ownKey` if nobody has opened that, and gives its key. */
export function keep(grid: Grid, ownKey?: string): Promise<string> {
  return transact(async (boards, notes) => {
    const all: Note[] = await result(notes.getAll());
    const fresh = () =>
      crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36).padStart(13, "0") ?? "";
    const key = all.find((note) => note.key === ownKey && !note.opened)?.key ?? fresh();
    const others = all.filter((note) => note.key !== key).sort((a, b) => b.time - a.time);
    for (const old of others.slice(KEPT - 1)) {
      boards.delete(old.key);
      notes.delete(old.key);
    }
    boards.put(grid, key);
    notes.put({ key, time: Date.now(), opened: false });
    return key;
  });
}

export function recall(key: string): Promise<Grid | undefined> {
  return transact(async (boards, notes) => {
    const grid = await result(boards.get(key));
    if (grid) notes.put({ key, time: Date.now(), opened: true });
    return grid;
  });
}
