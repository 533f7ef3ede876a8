// Moves boards out of the database of release 0.1.0, so that their `saved=` links go on opening.
//
// A tab of that release may still be at work. So its database is never upgraded or deleted, either of which
// would wait for that tab and then break it, and it is looked at again each time.

import { type DBSchema, openDB } from "idb";
import type { Grid } from "../../model/types.js";
import { PackedBoard } from "./packed-board.js";
import type { Saver } from "./saver.js";
import { startSession } from "./session.js";

interface OldSchema extends DBSchema {
  boards: { key: string; value: Grid };
  notes: { key: string; value: { key: string; time: number; opened: boolean } };
}

/** Rejects if there is no such database, and makes none. */
function connect() {
  return openDB<OldSchema>("stroke-regions", 1, {
    upgrade(_database, _from, _to, transaction) {
      // An upgrade is asked for only if the database is new.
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

async function moveBoards(saver: Saver): Promise<void> {
  const database = await connect();
  for (const note of await database.getAll("notes")) {
    const { key, time } = note;
    // That release never writes over a board that has been opened. A full disk must not stop the reading.
    await database.put("notes", { ...note, opened: true }).catch(() => {});
    const grid = await database.get("boards", key);
    const isOnItsWay = [...saver.unsaved].some(({ session }) => session.id === key);
    if (!grid || isOnItsWay) continue;
    const data = startSession(PackedBoard.of(grid));
    Object.assign(data.session, { id: key, oldKey: key, time });
    saver
      .save(data)
      .then(() => drop(key))
      .catch(() => {});
  }
  database.close();
}

/** Resolves once the old boards can be found. Each is deleted there only when it is stored here. */
export function migrate(saver: Saver): Promise<void> {
  return moveBoards(saver).catch(() => {});
}
