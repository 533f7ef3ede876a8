// All that differs by kind of piece, on this side of the wasm boundary.

import type { Translate } from "../../language/messages.js";
import type { Join, Method } from "../../model/types.js";
import type { Syntax } from "../listing/languages.js";

/** A template's name, and the values that fill it. */
export interface Program {
  template: "union-find" | "flood-fill";
  values: Record<string, unknown>;
}

/** What a join's sentences depend on. */
export interface JoinFacts {
  step: Join;
  method: Method;
  /** How many columns the board has. */
  cols: number;
  /** Whether the join moved the method's count. */
  isCounted: boolean;
}

export interface Kind {
  /** Message ids: the caption before the first step, the running count, and the quiz's question. */
  opening: string;
  count: string;
  question: string;
  /** A question about the count after the step, which the quiz prefers while the count shows. */
  countQuestion?: string;
  /** The piece that stands for the whole frame, if there is one. */
  frame?: number;
  /** The views that it has beside the board and the code. */
  views: ("forest" | "table" | "queue")[];
  /** Why a join is made and what comes of it, for the kinds that union-find groups. */
  explain?(facts: JoinFacts, t: Translate): string[];
  /** The listing's `t` when it joins `piece`. */
  firstOfCell?(piece: number): number;
  program(method: Method, syntax: Syntax): Program;
  /** A mistake with its fault put right. */
  mended(method: Method): Method;
}

/** A step's place and pieces as values for a message. They are names, so they get no thousands separator. */
export function namesOf(step: { row: number; col: number; a?: number; b?: number }) {
  return { cell: pairName(step.row, step.col), a: String(step.a), b: String(step.b) };
}

/** Cells and pixels are named as in the code, from 0. */
export function pairName(row: number, col: number): string {
  return `(${row},\u00a0${col})`;
}

export function mergeSentence({ merged }: Join, t: Translate): string {
  return t(merged ? "lesson-merged" : "lesson-not-merged");
}
