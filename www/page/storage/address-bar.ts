// Writes the address as often as browsers allow, and remembers what it should be in between.
//
// Each entry of the history carries an id, and the tab keeps a note of that entry's latest address.
// A reload, Back or Forward opens the address in the note. A link or a bookmark makes a new entry, which has no note.

import { Observable } from "../../model/observable.js";
import { freshId } from "./session.js";
import { storedTexts } from "./stored-texts.js";

/** Older Safari allows 100 writes in 30 seconds. */
const PAUSE_MILLISECONDS = 350;
/** The note that a page leaves for its own reload. Chromium drops the id of an entry that is written during one. */
const LEFT = "left";

const notes = storedTexts("sessionStorage", "address");

function currentId(): string | undefined {
  return history.state?.address === location.hash ? history.state.id : undefined;
}

/** Tells its listeners of each try at writing the address. */
export class AddressBar extends Observable {
  /**
   * The entry that the page is showing. It has no id until one could be written.
   * `shown` is in the address bar now, and `wanted` should be.
   */
  #entry = { id: "", shown: "", wanted: "", isRefused: false };
  #pause?: ReturnType<typeof setTimeout>;

  get isRefused(): boolean {
    return this.#entry.isRefused && this.#entry.wanted !== this.#entry.shown;
  }

  replace(address: string): void {
    this.#entry.wanted = address;
    this.#note(this.#entry.id);
    if (!this.#pause) this.#catchUp();
  }

  /** Starts a new entry, so that Back returns to what was showing. */
  push(address: string): void {
    this.#catchUp();
    if (!this.#write("pushState", address)) this.replace(address);
  }

  /** Calls `open` with the address to show: now, and whenever the page comes to another entry. */
  follow(open: (address: string) => void): void {
    addEventListener("popstate", () => {
      if (currentId() !== this.#entry.id) open(this.#arrive());
    });
    addEventListener("pagehide", () => {
      if (location.hash === this.#entry.shown) this.#note(LEFT);
    });
    addEventListener("pageshow", () => notes.delete(LEFT));
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const left = load?.type === "reload" ? notes.get(LEFT) : undefined;
    // The page may have been shown before it got here.
    notes.delete(LEFT);
    open(this.#arrive(left));
  }

  #arrive(left?: string): string {
    const id = currentId() ?? "";
    const shown = location.hash;
    const wanted = left ?? notes.get(id) ?? shown;
    this.#entry = { id, shown, wanted, isRefused: false };
    if (!id) this.#write("replaceState", shown);
    this.replace(wanted);
    return wanted;
  }

  #note(id: string): void {
    if (!id || notes.set(id, this.#entry.wanted)) return;
    // There is no room. Most notes are for entries that are long gone, so they are all removed.
    for (const old of notes.ids()) notes.delete(old);
    notes.set(id, this.#entry.wanted);
  }

  /** Says whether the browser took the address. */
  #write(way: "replaceState" | "pushState", address: string): boolean {
    const id = (way === "replaceState" && currentId()) || freshId();
    try {
      history[way]({ id, address }, "", address || location.href);
    } catch {
      // Safari throws, where Chromium does nothing. Both show below.
    }
    if (currentId() !== id || location.hash !== address) return false;
    this.#entry = { id, shown: address, wanted: address, isRefused: false };
    this.#note(id);
    return true;
  }

  #catchUp(): void {
    clearTimeout(this.#pause);
    this.#pause = undefined;
    const { wanted, shown } = this.#entry;
    // Someone may have moved to another entry, and the page may not have been told yet.
    if (wanted !== shown && location.hash === shown) {
      this.#pause = setTimeout(() => this.#catchUp(), PAUSE_MILLISECONDS);
      if (!this.#write("replaceState", wanted)) this.#entry.isRefused = true;
    }
    this.notify();
  }
}
