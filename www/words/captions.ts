// One sentence for each step of a lesson.

import type { Fill, Join, Method, Side } from "../types.js";
import { CELL_SIGNS, capital, counted, numeral, place } from "./phrases.js";

export const NEIGHBOURS: Record<Side, string> = {
  top: "above",
  right: "to the right",
  bottom: "below",
  left: "to the left",
};

/** What a method counts as it goes. */
export function unit(method: Method): string {
  return method.pieces.kind === "triangles" || method.pieces.kind === "cells" ? "group" : "region";
}

/** The caption before the first step; `count` is the method's count at that point. */
export function opening(method: Method, count: number): string {
  const kind = method.pieces.kind;
  if (kind === "pixels") return `${method.summary} Nothing is filled yet.`;
  if (kind === "corners") return `${method.summary} With no strokes there is 1 region.`;
  return `${capital(counted(count, kind.slice(0, -1)))}, each in a group of its own. ${method.summary}`;
}

/** What a step does, and then how the count stands. */
export function caption(step: Join | Fill, method: Method): [sentence: string, tally: string] {
  const now = counted(step.count, unit(method));
  const tally = (change: number) => (change ? `${numeral(step.count - change)} → ${now}.` : `Still ${now}.`);
  if (step.kind === "fill") {
    return step.wave > 0
      ? [`Fill number ${step.count} spreads to ${counted(step.pixels, "more pixel")}.`, tally(0)]
      : [`No fill has reached ${place(step)} of the pixels, so a new one starts there.`, tally(1)];
  }
  const { a, b, merged } = step;
  if (method.pieces.kind === "corners") {
    const [start, end] = [a, b].map((corner) => (corner ? `corner ${corner}` : "the frame"));
    const runs = `The ${CELL_SIGNS[step.cell]} in ${place(step)} runs from ${start} to ${end}`;
    return merged
      ? [`${runs} and joins them.`, tally(0)]
      : [`${runs}, already joined: it closes a cycle.`, tally(1)];
  }
  const outcome = merged ? `join ${a} and ${b}` : `${a} and ${b} are already joined`;
  return [`${reason(step, method)}: ${outcome}.`, tally(merged ? -1 : 0)];
}

function reason(step: Join, { pieces, rules }: Method): string {
  const rule = rules[step.rule];
  const neighbour = rule?.across && `the cell ${NEIGHBOURS[rule.across]}`;
  if (pieces.kind !== "triangles") return `The cell in ${place(step)} and ${neighbour} are both blank`;

  const [here, there] = (rule?.joins[step.join] ?? []).map((triangle) => pieces.sides[triangle]);
  if (neighbour) {
    return `The ${here} of ${place(step)} ${here === there ? "is taken to meet" : "meets"} the ${there} of ${neighbour}`;
  }
  const withTop = step.cell === "rising" ? "left" : "right";
  const isAbove = (side?: Side) => side === "top" || side === withTop;
  const truly = step.cell === "blank" || isAbove(here) === isAbove(there);
  return `The ${CELL_SIGNS[step.cell]} in ${place(step)} ${truly ? "keeps" : "is taken to keep"} ${here} with ${there}`;
}
