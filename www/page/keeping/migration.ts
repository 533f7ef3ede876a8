// Moves boards out of the database of release 0.1.0, so that their `saved=` links go on opening.
//
// A tab of that release may still be at work. So its database is never upgraded or deleted, either of which
// would wait for that tab and then break it, and it is looked at again each time.

import { type DBSchema, openDB } from "idb";
import type { Grid } from "../../package/index.js";
import { PackedBoard } from "./packed-board.js";
import { save } from "./saving.js";
import { startSitting } from "./sitting.js";

interface OldSchema extends DBSchema {
  boards: { key: string; value: Grid };
  notes: { key: string; value: { key: string; time: number; opened: boolean } };
}

const taken = new Set<string>();

/** Rejects if there is no such database, and makes none. */
function connect() {
  return openDB<OldSchema>("stroke-regions", 1, {
    upgrade(_database, _from, _to, transaction) {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  });
}

async function drop(key: string): Promise<void> {
  const database = await connect();
  await Promise.all([database.delete("notes", key), database.delete("boards", key)]);
  database.close();
}

async function take(): Promise<void> {
  const database = await connect();
  for (const note of await database.getAll("notes")) {
    const { key, time } = note;
    // That release never writes over a board that has been opened. A full disk must not stop the reading.
    await database.put("notes", { ...note, opened: true }).catch(() => {});
    const grid = await database.get("boards", key);
    if (!grid || taken.has(key)) continue;
    taken.add(key);
    const kept = startSitting(PackedBoard.of(grid));
    Object.assign(kept.sitting, { id: key, oldKey: key, time });
    save(kept)
      .then(() => drop(key))
      .catch(() => {});
  }
  database.close();
}

/** Resolves once the old boards can be found. Each is deleted there only when it is stored here. */
export function migrate(): Promise<void> {
  return take().catch(() => {});
}
