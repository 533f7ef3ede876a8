// Slides that are being written. Each draft has its own key in the browser's storage, and is saved at every change.

/** Texts by id. `set` says whether there was room. */
interface DraftStorage {
  ids(): string[];
  get(id: string): string | undefined;
  set(id: string, text: string): boolean;
  delete(id: string): void;
}

export interface StoredDraft {
  id: string;
  text: string;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
}

function storedDraft(storage: DraftStorage, id: string): StoredDraft | undefined {
  const stored = storage.get(id);
  return stored ? { ...JSON.parse(stored), id } : undefined;
}

/** The latest comes first. */
export function storedDrafts(storage: DraftStorage): StoredDraft[] {
  const drafts = storage.ids().flatMap((id) => storedDraft(storage, id) ?? []);
  return drafts.sort((a, b) => b.time - a.time);
}

const newId = () => Math.random().toString(36).slice(2, 12);

export class Draft {
  /** A draft has no id until it is first changed, so only looking at slides stores nothing. */
  id?: string;
  /** `copied`: another tab changed this draft first, so this tab's text went to a new one. */
  status: "saved" | "copied" | "unsaved" = "saved";
  /** The text that the storage held when this tab last read or wrote it. */
  #storedText?: string;

  constructor(
    readonly storage: DraftStorage,
    public text: string,
  ) {}

  static open(storage: DraftStorage, id: string): Draft | undefined {
    const stored = storedDraft(storage, id);
    if (!stored) return undefined;
    const draft = new Draft(storage, stored.text);
    draft.id = id;
    draft.#storedText = stored.text;
    return draft;
  }

  write(text: string): void {
    const isBehind = this.#changedElsewhere();
    const id = isBehind || !this.id ? newId() : this.id;
    this.text = text;
    if (this.storage.set(id, JSON.stringify({ text, time: Date.now() }))) {
      this.id = id;
      this.#storedText = text;
      if (isBehind) this.status = "copied";
      else if (this.status === "unsaved") this.status = "saved";
    } else {
      this.status = "unsaved";
    }
  }

  #changedElsewhere(): boolean {
    const stored = this.id ? storedDraft(this.storage, this.id) : undefined;
    return stored !== undefined && stored.text !== this.#storedText;
  }
}
