// One sentence for each step of a lesson.

import type { Fill, Join, Method } from "../model/types.js";
import { KINDS } from "./kinds.js";
import { counted, numeral, pair } from "./phrases.js";

/** What a method counts as it goes. */
export function unit({ pieces, counting }: Method): string {
  return counting === "parents" ? "different parent" : KINDS[pieces.kind].unit;
}

/** The caption before the first step; `count` is the method's count at that point. */
export function opening({ pieces, summary }: Method, count: number): string {
  return `${KINDS[pieces.kind].start(count)} ${summary}`;
}

/** Why a method makes a join, with no word of what comes of it. */
export function reason(step: Join, method: Method): string {
  return KINDS[method.pieces.kind].reason?.(step, method) ?? "";
}

/** What a step does, and then how the count stands, which was `before`. */
export function caption(
  step: Join | Fill,
  method: Method,
  before: number,
): [sentence: string, tally: string] {
  const [now, isCounted] = [counted(step.count, unit(method)), before !== step.count];
  const tally = isCounted ? `${numeral(before)} → ${now}.` : `Still ${now}.`;
  if (step.kind === "join") {
    return [`${reason(step, method)}${KINDS[method.pieces.kind].outcome?.(step, isCounted)}.`, tally];
  }
  const sentence = step.wave
    ? `The fill from pixel ${pair(step)} spreads to ${counted(step.pixels, "more pixel")}.`
    : `No fill has reached pixel ${pair(step)}, so a new one starts there.`;
  return [sentence, tally];
}
