import { readFileSync } from "node:fs";
import { parseBoard } from "stroke-regions";
import { boardOf, expect, test } from "./fixtures.js";
import { large, newTab, recent, stored } from "./storage.js";

/** Writes a board as release 0.1.0 did, and leaves the database open in the page. */
function keepAsOld(page, key, notation) {
  const { rows, cols, cells } = parseBoard(notation);
  return page.evaluate(
    async ([key, { rows, cols, cells }]) => {
      const opening = indexedDB.open("stroke-regions", 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("boards");
        opening.result.createObjectStore("notes", { keyPath: "key" });
      };
      await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
      window.database = opening.result;
      const transaction = database.transaction(["boards", "notes"], "readwrite");
      transaction.objectStore("boards").put({ rows, cols, cells: Uint8Array.from(cells) }, key);
      transaction.objectStore("notes").put({ key, time: Date.now(), opened: false });
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    },
    [key, { rows, cols, cells: [...cells] }],
  );
}

async function oldTabWithBoard(context, site) {
  const { page } = await newTab(context, site.add("old.html", "<title>Old</title>"));
  await keepAsOld(page, "0aaaaaaaaaaaa", large(1));
  return page;
}

const oldCount = (page) =>
  page.evaluate(async () => {
    const request = database.transaction("boards").objectStore("boards").count();
    await new Promise((resolve) => request.addEventListener("success", resolve));
    return request.result;
  });

test("boards of release 0.1.0 open under their links, while a tab of it holds its database and writes on", async ({
  page,
  context,
  site,
  open,
}) => {
  const old = await oldTabWithBoard(context, site);
  await keepAsOld(old, "0bbbbbbbbbbbb", large(2));

  const board = await open("#size=3x129&saved=0aaaaaaaaaaaa&numbers");
  await board.is(large(1));
  expect(await board.get("numbers")).toBe(true);
  await board.click(0, 0);
  await expect(await recent(page)).toHaveCount(2);
  await expect.poll(() => oldCount(old)).toBe(0);

  await keepAsOld(old, "0cccccccccccc", large(3));
  for (const [index, letter] of [...[..."abc"].entries()].reverse()) {
    await page.goto(`${site.url}#size=3x129&saved=0${letter.repeat(12)}`);
    await board.is(large(index + 1));
  }
  await stored(page);
  await (await open("#size=3x129&saved=0cccccccccccc")).is(large(3));
});

test("an old board opens though there is no room to move it, and stays where it is", async ({
  page,
  context,
  site,
  open,
}) => {
  const old = await oldTabWithBoard(context, site);
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await (await open("#size=3x129&saved=0aaaaaaaaaaaa")).is(large(1));
  await expect(page.locator("#not-safe")).toContainText("full");
  expect(await oldCount(old)).toBe(1);
});

test("a first visit makes no database of the old kind", async ({ page, open }) => {
  await open("#size=3x129&saved=0aaaaaaaaaaaa");
  await expect(page.locator("#broken")).toContainText("not stored in this browser");
  const names = await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
  expect(names).toEqual(["stroke-regions-sittings"]);
});

test("a tab of release 0.2.0 reloads into this one with its board, its bookmarks and its code", async ({
  page,
  site,
  open,
}) => {
  const earlier = JSON.parse(
    readFileSync(new URL("../fixtures/storage-0.2.0.json", import.meta.url), "utf8"),
  );
  await page.goto(site.add("old.html", "<title>Old</title>"));
  await page.evaluate(async ({ database, history: entry, ...areas }) => {
    const opening = indexedDB.open(database.name, database.version);
    opening.onupgradeneeded = () => {
      const sittings = opening.result.createObjectStore("sittings", { keyPath: "id" });
      const starts = opening.result.createObjectStore("starts");
      for (const sitting of database.sittings) sittings.put(sitting);
      for (const [key, text] of Object.entries(database.starts))
        starts.put(new TextEncoder().encode(text), key);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    Object.assign(localStorage, areas.localStorage);
    Object.assign(sessionStorage, areas.sessionStorage);
    history.replaceState(entry.state, "", `./${entry.link}`);
  }, earlier);

  await page.reload();
  const board = boardOf(page, page.locator("#board"));
  await board.is(earlier.bookmarks.at(-1).board);
  expect(await board.get("numbers")).toBe(true);
  for (const { link, board } of earlier.bookmarks) await (await open(link)).is(board);
  await open("#check");
  await expect(page.locator(".cm-content")).toContainText("return len(grid)  # kept");
});
