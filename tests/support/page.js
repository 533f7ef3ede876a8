// The page's store in Node, on a storage that behaves as a browser's does.

import "fake-indexeddb/auto";
import "../../www/language/page-messages.ts";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";
import { formatBoard, randomBoard } from "../../www/package/index.ts";
import { MODES } from "../../www/page/modes.ts";
import { PageStore } from "../../www/page/store.ts";
import { WebStorage } from "./web-storage.js";

const tabs = [];

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", new WebStorage());
});

// A save that is still on its way would land in the next test's database.
afterEach(() => Promise.all(tabs.splice(0).map(stored)));

/** A board that is too large for a link, in digit notation. */
export const large = (seed) => formatBoard(randomBoard(3, 129, { seed }));

/** Opens a link as a new tab does. `linkChanges` gathers what the tab would do to its address. */
export async function openTab(link = "", surroundings = {}) {
  const store = new PageStore(MODES, surroundings);
  tabs.push(store);
  await Promise.all([store.openLink(link), store.storage.start()]);
  store.linkChanges = [];
  store.subscribe((change) => change && store.linkChanges.push(change));
  return store;
}

/** Waits until a tab has stored everything, which is when it has nothing to back up. */
export async function stored({ storage }) {
  const hasBackup = () => Object.keys(localStorage).some((key) => key.includes(" spare "));
  storage.backUp();
  await vi.waitUntil(() => !hasBackup(), { timeout: 30_000, interval: 10 });
  await storage.refresh();
}

export async function closeTab(store) {
  await stored(store);
  store.storage.leave();
}

export function draw({ figure }, ...edits) {
  figure.draw(edits);
  figure.endStroke();
}

export const noticeOf = (store) => store.notice?.words(store.t);
