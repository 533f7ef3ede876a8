// A board as it is stored: the packed cells that it started with, and the few runs of them that edits changed.
//
// Its name is a sum over runs of 16 cells, so an edit changes one term and never costs by the board's size.
// Addresses hold names: the way that they are made must not change.

import type { Grid } from "../../model/types.js";

/** A byte is this plus four cells in base 3. That is printable ASCII, which every storage holds as it is. */
const BLANKS = 40;
const BLANK_RUN = BLANKS * 0x01010101;
const POWERS_OF_THREE = [1, 3, 9, 27];
/** Each half of a name is a sum of its own, made with one of these. */
const SALTS = [0x3c6ef372, 0x510e527f] as const;

/** Mixes the bits of a number, so that a small change to it changes about half of them. */
function scatter(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** What the run at `place` adds to one half of the name. */
function term(place: number, value: number, salt: number): number {
  return scatter(scatter(place + salt) ^ value);
}

export class PackedBoard {
  readonly #startRuns: Uint32Array;
  readonly #editedRuns = new Map<number, number>();
  readonly #sums: [number, number] = [0, 0];

  /** `start` is never written to. */
  constructor(
    readonly rows: number,
    readonly cols: number,
    readonly start: Uint8Array,
  ) {
    this.#startRuns = new Uint32Array(start.buffer, start.byteOffset, start.length / 4);
    for (let place = 0; place < this.#startRuns.length; place++) {
      this.#addToSums(place, this.#startRuns[place] ?? BLANK_RUN, 1);
    }
  }

  static of({ rows, cols, cells }: Grid): PackedBoard {
    const bytes = new Uint8Array(4 * Math.ceil(cells.length / 16));
    const at = (index: number) => cells[index] ?? 0;
    for (let index = 0; index < 4 * bytes.length; index += 4) {
      bytes[index / 4] = BLANKS + at(index) + 3 * at(index + 1) + 9 * at(index + 2) + 27 * at(index + 3);
    }
    return new PackedBoard(rows, cols, bytes);
  }

  /** 64 bits, in 14 letters and digits. */
  get name(): string {
    const size = (this.rows << 16) | this.cols;
    const halves = SALTS.map((salt, half) => ((this.#sums[half] ?? 0) + term(-1, size, salt)) >>> 0);
    return halves.map((half) => half.toString(36).padStart(7, "0")).join("");
  }

  get isBlank(): boolean {
    return this.#sums.every((sum) => sum === 0);
  }

  /** The index of a cell within four of the first stroke that it started with. */
  get firstStroke(): number {
    const firstByte = this.start.findIndex((byte) => byte !== BLANKS);
    return 4 * Math.max(0, firstByte);
  }

  grid(): Grid {
    const { rows, cols } = this;
    const runs = this.#startRuns.slice();
    for (const [place, run] of this.#editedRuns) runs[place] = run;
    const bytes = new Uint8Array(runs.buffer);
    const cells = new Uint8Array(4 * bytes.length);
    for (let index = 0; index < bytes.length; index++) {
      let digits = (bytes[index] ?? 0) - BLANKS;
      for (let cell = 4 * index; cell < 4 * index + 4; cell++) {
        cells[cell] = digits % 3;
        digits = Math.floor(digits / 3);
      }
    }
    return { rows, cols, cells: cells.subarray(0, rows * cols) };
  }

  digit(index: number): number {
    const byte = (this.#run(index >> 4) >>> (8 * byteInRun(index))) & 0xff;
    return Math.floor((byte - BLANKS) / weightInByte(index)) % 3;
  }

  set(index: number, digit: number): void {
    const place = index >> 4;
    const before = this.#run(place);
    const weight = weightInByte(index) * (1 << (8 * byteInRun(index)));
    const after = before + (digit - this.digit(index)) * weight;
    this.#editedRuns.set(place, after);
    this.#addToSums(place, before, -1);
    this.#addToSums(place, after, 1);
  }

  #run(place: number): number {
    return this.#editedRuns.get(place) ?? this.#startRuns[place] ?? BLANK_RUN;
  }

  #addToSums(place: number, run: number, sign: 1 | -1): void {
    if (run === BLANK_RUN) return;
    this.#sums[0] = (this.#sums[0] + sign * term(place, run, SALTS[0])) | 0;
    this.#sums[1] = (this.#sums[1] + sign * term(place, run, SALTS[1])) | 0;
  }
}

function weightInByte(index: number): number {
  return POWERS_OF_THREE[index % 4] ?? 1;
}

function byteInRun(index: number): number {
  return (index >> 2) % 4;
}
