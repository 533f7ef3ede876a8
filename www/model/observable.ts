// The base of every model: it tells its listeners when it has changed.

export class Observable<Change = void> {
  readonly #listeners = new Set<(change: Change) => void>();

  /** Calls `listener` after each change. It gives back a function that stops the calls. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  protected notify(change: Change): void {
    // A listener may add or remove listeners, so this walks a copy.
    for (const listener of [...this.#listeners]) listener(change);
  }
}
