// Plays a figure's lesson by itself, at some speed.

import type { FigureModel } from "../model/figure.js";
import { Observable } from "../model/observable.js";

/** In steps a second. */
export const SPEEDS = [0.5, 1, 3, 10, 100, 1000];
/** In milliseconds. Faster speeds take several steps at each tick. */
const SHORTEST_TICK = 20;

export class Player extends Observable {
  speed = 1;
  #timer?: ReturnType<typeof setTimeout>;
  /** The step that playing last went to. */
  #position?: number;

  /** `isWatched` says whether anyone can see the lesson. Playing stops when nobody can. */
  constructor(
    private readonly figure: FigureModel,
    private readonly isWatched = () => true,
  ) {
    super();
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  /** Pauses whenever something else moves the lesson. It gives back a function that stops it for good. */
  start(): () => void {
    const unsubscribe = this.figure.subscribe(({ before }) => {
      const { lesson, options } = this.figure.state;
      const isMoved = this.#position !== undefined && lesson?.position !== this.#position;
      if (isMoved || options.method !== before.options.method || options.quiz) this.pause();
    });
    return () => {
      unsubscribe();
      this.pause();
    };
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.notify();
  }

  /** At the end of the lesson, playing starts it again. */
  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.#advance(this.#isOver ? -Infinity : 1);
  }

  pause(): void {
    if (!this.isPlaying) return;
    clearTimeout(this.#timer);
    this.#timer = this.#position = undefined;
    this.notify();
  }

  get #isOver(): boolean {
    const { lesson } = this.figure.state;
    return !lesson || lesson.position === lesson.total;
  }

  #advance(steps: number): void {
    const wait = Math.max(SHORTEST_TICK, 1000 / this.speed);
    const nextSteps = Math.round((this.speed * wait) / 1000);
    this.#timer = setTimeout(() => (this.isWatched() ? this.#advance(nextSteps) : this.pause()), wait);
    // The listener in `start` must not take this step for a reader's.
    this.#position = undefined;
    this.figure.step(steps);
    this.#position = this.figure.state.lesson?.position;
    if (this.#isOver) this.pause();
    this.notify();
  }
}
