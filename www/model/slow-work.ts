// A queue for work that holds the page up. It waits for one frame, so that a busy sign shows first.

import { Observable } from "./observable.js";

/** Work on this many cells or characters is slow. */
const SLOW_SIZE = 1_000_000;
/** A hidden tab has no frames, so the wait for one ends after this many milliseconds. */
const LONGEST_WAIT = 100;

function nextPaint(): Promise<void> {
  return new Promise((resolve) => {
    globalThis.requestAnimationFrame?.(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_WAIT);
  });
}

/** Even a pause of no length lets the page answer, in the middle of long work. */
export function pause(milliseconds = 0): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

export class SlowWork extends Observable {
  #waiting = 0;
  #queue: Promise<unknown> = Promise.resolve();

  get isBusy(): boolean {
    return this.#waiting > 0;
  }

  /** Runs `work` after any work that is waiting. Small work runs at once if there is none. */
  async run<Result>(work: () => Result, size = Infinity): Promise<Awaited<Result>> {
    if (size < SLOW_SIZE && !this.isBusy) return await work();
    if (!this.isBusy) this.#queue = nextPaint();
    this.#waiting += 1;
    this.notify();
    const done = this.#queue.then(work).finally(() => {
      this.#waiting -= 1;
      this.notify();
    });
    this.#queue = done.catch(() => {});
    return await done;
  }
}
