// Texts in localStorage or sessionStorage, by id. Where storage is refused or full, there are none and none can be set.

export type StoredTexts = ReturnType<typeof textsIn>;

/** The page's texts of one kind. */
export function storedTexts(area: "localStorage" | "sessionStorage", kind: string): StoredTexts {
  return textsIn(() => globalThis[area], `stroke-regions ${kind} `);
}

/** `area` is a function, since a browser that forbids storage throws as soon as it is named. */
export function textsIn(area: () => Storage, prefix: string) {
  function attempt<Result>(work: (storage: Storage) => Result): Result | undefined {
    try {
      return work(area());
    } catch {
      return undefined;
    }
  }
  return {
    ids(): string[] {
      const keys = attempt(Object.keys) ?? [];
      return keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    },
    get: (id: string) => attempt((storage) => storage.getItem(prefix + id)) ?? undefined,
    /** Says whether there was room. */
    set(id: string, text: string): boolean {
      const wasSet = attempt((storage) => {
        storage.setItem(prefix + id, text);
        return true;
      });
      return wasSet ?? false;
    },
    delete: (id: string) => attempt((storage) => storage.removeItem(prefix + id)),
  };
}
