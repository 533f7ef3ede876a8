// The words that differ by kind of piece. Cells are (i, j) from 0, as in the code.

import type { Join, Method, Side } from "../model/types.js";
import { CELL_SIGNS, counted, pair } from "./phrases.js";

export const NEIGHBOURS: Record<Side, string> = {
  top: "above",
  right: "to the right",
  bottom: "below",
  left: "to the left",
};

interface Words {
  /** What the method counts as it goes. */
  unit: string;
  /** How things stand before the first step, given the count. */
  start(count: number): string;
  /** Why a join is made, with no word of what comes of it. */
  reason?(step: Join, method: Method): string;
  /** What comes of it. `isCounted` says whether the count moved. */
  outcome?(step: Join, isCounted: boolean): string;
}

const sign = (step: Join) => `The ${CELL_SIGNS[step.cell]} in cell ${pair(step)}`;
const grouped = (noun: string) => ({
  unit: "group",
  start: (count: number) => `${counted(count, noun)}, each in a group of its own.`,
  outcome: ({ a, b, merged }: Join) =>
    merged ? `: join ${a} and ${b}` : `: ${a} and ${b} are already joined`,
});

export const KINDS: Record<Method["pieces"]["kind"], Words> = {
  triangles: {
    ...grouped("triangle"),
    reason(step, { pieces, rules }) {
      const { joins = [], across, wraps } = rules[step.rule] ?? {};
      const [here, there] = "sides" in pieces ? (joins[step.join] ?? []).map((it) => pieces.sides[it]) : [];
      if (across) {
        const meets = wraps || here === there ? "is taken to meet" : "meets";
        const other = wraps ? "next cell in reading order" : `cell ${NEIGHBOURS[across]}`;
        return `The ${here} of cell ${pair(step)} ${meets} the ${there} of the ${other}`;
      }
      const isAbove = (side?: Side) => side === "top" || side === (step.cell === "rising" ? "left" : "right");
      const truly = step.cell === "blank" || isAbove(here) === isAbove(there);
      return `${sign(step)} ${truly ? "keeps" : "is taken to keep"} ${here} with ${there}`;
    },
  },
  cells: {
    ...grouped("cell"),
    reason: (step, { rules }) =>
      `Cell ${pair(step)} and the cell ${NEIGHBOURS[rules[step.rule]?.across ?? "right"]} are both blank`,
  },
  corners: {
    unit: "region",
    start: (count) => `The count starts at ${count}.`,
    reason: (step) =>
      `${sign(step)} runs from ${[step.a, step.b].map((it) => (it ? `corner ${it}` : "the frame")).join(" to ")}`,
    outcome: ({ merged }, isCounted) =>
      merged
        ? " and joins them"
        : `, already joined: it closes a cycle${isCounted ? "" : " that does not reach the frame"}`,
  },
  pixels: { unit: "region", start: () => "Nothing is filled yet." },
};
