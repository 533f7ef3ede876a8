// Keeps the editor's code in the browser. Each tab writes to a draft of its own, so that no tab
// overwrites another's, and a new tab starts from the newest.

import type { Source } from "./sandbox/jobs.js";

/** 0.2.0 kept its one piece of code under this key. It is read as the oldest draft, and never written. */
const PREFIX = "stroke-regions-code";
const MAX_DRAFTS = 30;

export interface Draft extends Source {
  key: string;
  /** When it was last changed, in milliseconds since 1970; or 0 if that is not known. */
  time: number;
}

/** Functions, since a browser that forbids storage throws as soon as it is named. */
export interface Stores {
  shared(): Storage;
  tab(): Storage;
}

function read(store: () => Storage, key: string): Draft | undefined {
  try {
    const kept = JSON.parse(store().getItem(key) ?? "null");
    if (typeof kept?.code !== "string") return undefined;
    return {
      key: String(kept.key ?? key),
      code: kept.code,
      language: String(kept.language),
      time: kept.time ?? 0,
    };
  } catch {
    return undefined;
  }
}

export class Drafts {
  readonly #stores: Stores;
  /** What this tab last wrote. */
  #own: Draft | undefined;

  constructor(stores: Stores) {
    this.#stores = stores;
    this.#own = read(stores.tab, PREFIX);
  }

  /** This tab's code from before a reload, or else the newest. */
  get first(): Source | undefined {
    return this.#own ?? this.all()[0];
  }

  /** Every draft, the newest first. */
  all(): Draft[] {
    const drafts = this.#keys().flatMap((key) => read(this.#stores.shared, key) ?? []);
    return drafts.filter(({ code }) => code.trim()).sort((a, b) => b.time - a.time);
  }

  /** Gives false if the browser would not keep it. */
  save({ code, language }: Source): boolean {
    const own = this.#own;
    // A tab that was duplicated has the same key. The first to write keeps it.
    const isStillOwn = own && read(this.#stores.shared, own.key)?.code === own.code;
    const key = isStillOwn ? own.key : `${PREFIX}:${Math.random().toString(36).slice(2)}`;
    const draft = { key, code, language, time: Date.now() };
    try {
      this.#stores.shared().setItem(key, JSON.stringify(draft));
      this.#own = draft;
      this.#stores.tab().setItem(PREFIX, JSON.stringify(draft));
      if (!isStillOwn) this.#removeOldest(key);
      return true;
    } catch {
      return false;
    }
  }

  /** Leaves this tab's draft as it is. The next save starts another. */
  startAnother(): void {
    this.#own = undefined;
  }

  #keys(): string[] {
    try {
      const store = this.#stores.shared();
      const keys = Array.from({ length: store.length }, (_, index) => store.key(index) ?? "");
      return keys.filter((key) => key === PREFIX || key.startsWith(`${PREFIX}:`));
    } catch {
      return [];
    }
  }

  #removeOldest(ownKey: string): void {
    const newest = this.all().slice(0, MAX_DRAFTS);
    const kept = new Set([PREFIX, ownKey, ...newest.map(({ key }) => key)]);
    for (const key of this.#keys()) if (!kept.has(key)) this.#stores.shared().removeItem(key);
  }
}
