// Saves the editor's code in the browser. Each tab writes to a draft of its own, so that no tab
// overwrites another's, and a new tab starts from the newest.

import { type StoredTexts, textsIn } from "../storage/stored-texts.js";
import type { Source } from "./sandbox/jobs.js";

const PREFIX = "stroke-regions-code";
/** Release 0.2.0 saved its one piece of code under the prefix alone. It is read, but never written or removed. */
const OLD_ID = "";
/** In a tab's own storage, the copy of the draft that it last wrote. */
const OWN_ID = "";
const MAX_DRAFTS = 30;

export interface Draft extends Source {
  id: string;
  /** When it was last changed, in milliseconds since 1970; or 0 if that is not known. */
  time: number;
}

/** A browser's localStorage and sessionStorage. */
export interface Stores {
  shared(): Storage;
  tab(): Storage;
}

function read(texts: StoredTexts, id: string): Draft | undefined {
  try {
    const draft = { id, time: 0, ...JSON.parse(texts.get(id) ?? "{}") };
    return typeof draft.code === "string" ? draft : undefined;
  } catch {
    return undefined;
  }
}

export class Drafts {
  readonly #shared: StoredTexts;
  readonly #tab: StoredTexts;
  /** What this tab last wrote. */
  #own: Draft | undefined;

  constructor({ shared, tab }: Stores) {
    this.#shared = textsIn(shared, PREFIX);
    this.#tab = textsIn(tab, PREFIX);
    this.#own = read(this.#tab, OWN_ID);
  }

  /** This tab's code from before a reload, or else the newest. */
  get first(): Source | undefined {
    return this.#own ?? this.all()[0];
  }

  /** Every draft, the newest first. */
  all(): Draft[] {
    const drafts = this.#shared.ids().flatMap((id) => read(this.#shared, id) ?? []);
    return drafts.filter(({ code }) => code.trim()).sort((a, b) => b.time - a.time);
  }

  /** Gives false if the browser would not save it. */
  save({ code, language }: Source): boolean {
    const own = this.#own;
    // A tab that was duplicated has the same id. The first to write keeps it.
    const isStillOwn = own && read(this.#shared, own.id)?.code === own.code;
    const id = isStillOwn ? own.id : `:${Math.random().toString(36).slice(2)}`;
    const draft = { id, code, language, time: Date.now() };
    if (!this.#shared.set(id, JSON.stringify(draft))) return false;
    this.#own = draft;
    if (!isStillOwn) this.#removeOldest(id);
    return this.#tab.set(OWN_ID, JSON.stringify(draft));
  }

  /** Leaves this tab's draft as it is. The next save starts another. */
  startAnother(): void {
    this.#own = undefined;
  }

  #removeOldest(ownId: string): void {
    const newest = this.all().slice(0, MAX_DRAFTS);
    const kept = new Set([OLD_ID, ownId, ...newest.map(({ id }) => id)]);
    for (const id of this.#shared.ids()) if (!kept.has(id)) this.#shared.delete(id);
  }
}
