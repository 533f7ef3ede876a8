// What passes between the page and a worker that runs a learner's code.

import type { CodeArray } from "../../../wasm/checker.js";

/** The files that a worker needs, by name. It is the first message. WebKit cannot read a Blob there. */
export type Files = Record<string, ArrayBuffer>;

export interface Source {
  language: string;
  code: string;
}

export type Job =
  /** The worker sends its answers as text: each at once if `isEager`, or else several at a time. */
  | { kind: "answer"; source: Source; boards: string; isEager: boolean }
  /** One board is run slowly, and watched for at most `seconds`. */
  | { kind: "watch"; source: Source; board: string; seconds: number };

/** The last reply to a message. */
export interface Done {
  /** Why the worker cannot go on. */
  failure?: string;
  watched?: Watched;
}

export interface Watched {
  /** As src/check/run.rs reads it. */
  answer: string;
  /** What the code printed. It is one character longer than the limit if there was more. */
  output: string;
  /** The line that the code was at when its time was up, or 0. */
  stuckLine: number;
  arrays: CodeArray[];
}

/** Runs one programming language, inside the worker. */
export interface Runtime {
  answer(source: Source, boards: string, say: (text: string) => void): void;
  watch(source: Source, board: string, seconds: number): Watched;
}

/** A started worker, as the page sees it. */
export interface Sandbox {
  /**
   * Hands the texts that come back to `hear` until the job is done. It gives nothing if the worker is
   * silent for `seconds`. That ends the sandbox, as does a failure or a stop.
   */
  ask(job: Job, seconds: number, stop: AbortSignal, hear?: (text: string) => void): Promise<Done | undefined>;
  readonly hasEnded: boolean;
  end(): void;
}

export const MAX_OUTPUT_CHARS = 10_000;
/** An array with more values is not captured. A 30×30 board at 5×5 pixels a cell has 22,500. */
export const MAX_CAPTURED_VALUES = 25_000;

/** This page lacks something that it needs to run code. It is not the code's fault. */
export class Unavailable extends Error {
  /** The message that explains it, and the browser's own words to go in that. */
  constructor(
    readonly id: string,
    readonly details = "",
  ) {
    super(`${id} ${details}`);
  }
}
