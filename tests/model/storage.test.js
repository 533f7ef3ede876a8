// What the page stores, lists and drops.

import { openDB } from "idb";
import { expect, test } from "vitest";
import { DrawModel } from "../../www/page/draw/draw-model.ts";
import { Library } from "../../www/page/draw/library.ts";
import { storeSession } from "../../www/page/storage/database.ts";
import { withinLimit } from "../../www/page/storage/limit.ts";
import { PackedBoard } from "../../www/page/storage/packed-board.ts";
import { startSession } from "../../www/page/storage/session.ts";
import earlier from "../fixtures/storage-0.2.0.json";
import { closeTab, draw, large, noticeOf, openTab, stored } from "../support/page.js";

const sizes = (sessions) => sessions.map(({ rows, cols }) => `${rows}×${cols}`);
const opens = async (link) => (await openTab(link)).figure.notation();

/** A session that counts as a 4096×4096 board, which is 4 MB, with no such board behind it. */
function largest(id, fields) {
  const { session, cells } = startSession(PackedBoard.of({ rows: 1, cols: 1, cells: Uint8Array.of(1) }));
  return { session: { ...session, id, start: id, name: id, rows: 4096, cols: 4096, ...fields }, cells };
}

async function restoreRelease() {
  const { name, version, sittings, starts } = earlier.database;
  const database = await openDB(name, version, {
    upgrade(database) {
      database.createObjectStore("sittings", { keyPath: "id" });
      database.createObjectStore("starts");
    },
  });
  for (const sitting of sittings) await database.put("sittings", sitting);
  for (const [key, text] of Object.entries(starts))
    await database.put("starts", new TextEncoder().encode(text), key);
  Object.assign(localStorage, earlier.localStorage);
  return database;
}

test("every bookmark of release 0.2.0 opens its board, also after a board is named", async () => {
  await restoreRelease();
  const store = await openTab("#board=2");
  await store.storage.saveNamed("Mine");
  await stored(store);
  expect(sizes(store.storage.recent)).toEqual(["2×129", "130×2", "3×129", "3×3", "2×2"]);
  expect(sizes([store.storage.lastDrawing])).toEqual(["2×129"]);
  for (const { link, board } of earlier.bookmarks) expect(await opens(link)).toBe(board);
});

test("the same edits are stored as release 0.2.0 stored them", async () => {
  const store = await openTab(`#board=${earlier.bookmarks[1].board}`);
  const { id, time, ...record } = earlier.database.sittings.find(({ cols }) => cols === 129);
  for (const edit of record.edits) {
    const index = Math.floor(edit / 3);
    draw(store, [Math.floor(index / 129), index % 129, edit % 3]);
  }
  await stored(store);
  const database = await openDB(earlier.database.name, earlier.database.version);
  expect(await database.getAll("sittings")).toEqual([
    { ...record, id: expect.any(String), time: expect.any(Number) },
  ]);
  expect(new TextDecoder().decode(await database.get("starts", record.start))).toBe(
    earlier.database.starts[record.start],
  );
});

test("a bookmark opens the board that it was made of, whatever the tab did next", async () => {
  const store = await openTab(`#board=${large(1)}`);
  const { figure } = store;
  const bookmarks = new Map();
  for (const act of [
    () => draw(store, [1, 5, 0], [1, 6, 1], [2, 128, 2]),
    () => figure.undo(),
    () => figure.resize(4, 130),
    () => figure.turn(),
    () => figure.clear(),
  ]) {
    act();
    bookmarks.set(store.link, figure.notation());
  }
  await closeTab(store);
  expect(bookmarks.size).toBe(5);
  for (const [link, board] of bookmarks) expect(await opens(link)).toBe(board);
});

test("sizes and shifts that were passed on the way are not among the recent boards", async () => {
  const store = await openTab("#board=0");
  store.figure.resize(9, 3);
  draw(store, [0, 0, 1]);
  for (const rows of [8, 7, 6, 5]) store.figure.resize(rows, 3);
  store.figure.shift(1, 0);
  store.figure.undo();
  store.figure.clear();
  await stored(store);
  expect(sizes(store.storage.recent)).toEqual(["5×3", "9×3"]);
});

test("blank, passed and random boards of 4 MB push out no drawing and no bookmark", async () => {
  const store = await openTab(`#board=${large(1)}`);
  const bookmarks = new Map([[store.link, large(1)]]);
  await store.modelOf(DrawModel).randomise();
  bookmarks.set(store.link, store.figure.notation());
  store.figure.resize(2, 200);
  draw(store, [0, 199, 1]);
  bookmarks.set(store.link, store.figure.notation());
  store.figure.load("0");
  await closeTab(store);
  const flood = async (kind, fields) => {
    for (let count = 0; count < 20; count++) await storeSession(largest(kind + count, fields));
  };
  await flood("blank", { picture: "" });
  await flood("passed", { origin: "drawing", wasPassed: true });
  for (const [link, board] of bookmarks) expect(await opens(link)).toBe(board);

  await flood("random", { origin: "generator" });
  const [pasted, , drawn] = bookmarks;
  for (const [link, board] of [pasted, drawn]) expect(await opens(link)).toBe(board);
});

test("past 64 MB the oldest drawings go, but none for an open blank board, and never an open one", () => {
  const drawings = Array.from(
    { length: 17 },
    (_, time) => largest(`drawing ${time}`, { time, edits: [1] }).session,
  );
  const blank = largest("blank", { time: 99, picture: "" }).session;
  const kept = withinLimit([...drawings, blank], new Set(["blank", "drawing 0"]));
  const dropped = [...drawings, blank].filter((session) => !kept.includes(session));
  expect(dropped.map(({ id }) => id)).toEqual(["drawing 1", "drawing 2"]);
});

test("a returning visitor's last drawing is the one that they drew, turned, and not a later preset", async () => {
  const first = await openTab();
  expect(first.storage.lastDrawing).toBeUndefined();
  await first.modelOf(DrawModel).generate(() => "000");
  draw(first, [0, 0, 1]);
  await first.modelOf(DrawModel).generate(() => "21-12");
  first.figure.undo();
  first.figure.turn();
  await first.modelOf(DrawModel).generate(() => "01-20");
  await closeTab(first);

  const second = await openTab();
  await second.modelOf(Library).open(second.storage.lastDrawing);
  expect(second.figure.notation()).toBe("2-0-0");
});

test("a named board outlasts later edits and Forget, and can be renamed and deleted", async () => {
  const store = await openTab("#board=120");
  const library = store.modelOf(Library);
  await library.saveCopy("Zigzag");
  draw(store, [0, 2, 1]);
  store.figure.clear();
  await stored(store);
  await library.forgetRecent();
  await library.rename(store.storage.named[0], "Roof");

  const other = await openTab("#board=0");
  expect([other.storage.recent, other.storage.named.map(({ title }) => title)]).toEqual([[], ["Roof"]]);
  await other.modelOf(Library).open(other.storage.named[0]);
  expect(other.figure.notation()).toBe("120");
  await library.delete(store.storage.named[0]);
  expect(store.storage.named).toEqual([]);
});

test("when named boards fill their room the page says so, drops none, and still keeps drawings", async () => {
  for (let count = 0; count < 15; count++)
    await storeSession(largest(`${count}`, { title: `Board ${count}` }));
  await storeSession(largest("last", { title: "Last", rows: 4090 }));
  const store = await openTab("#board=00");
  const library = store.modelOf(Library);
  expect(await library.saveCopy("One more")).toBe(false);
  expect(noticeOf(store)).toContain("Your named boards fill their 64 MB");
  draw(store, [0, 0, 1]);
  store.figure.clear();
  await stored(store);
  expect([store.storage.named.length, sizes(store.storage.recent)]).toEqual([16, ["1×2"]]);
  await library.delete(store.storage.named[0]);
  expect(await library.saveCopy("One more")).toBe(true);
});
