// The events that follow from a change.

import type { Step } from "../model/types.js";
import type { Snapshot } from "../wasm/engine.js";
import { takenStep } from "./lesson/taken.js";
import type { OpenFigure } from "./open-figure.js";

/** Each event's `detail`. */
export interface Details {
  open: null;
  edit: { cells: [row: number, col: number, digit: number][] };
  options: null;
  change: { count: number };
  step: { step: number; steps: number; taken: Step | null };
}

export function eventsOf(now: Snapshot, before: Snapshot, open: OpenFigure): Partial<Details> {
  const { edits, lesson } = now;
  const events: Partial<Details> = {};
  if (now.opened) events.open = null;
  if (edits.length) {
    const cell = (_: unknown, index: number) =>
      edits.slice(3 * index, 3 * index + 3) as [number, number, number];
    events.edit = { cells: Array.from({ length: edits.length / 3 }, cell) };
  }
  if (`${now.options}` !== `${before.options}`) {
    events.options = null;
    if (lesson && before.lesson && lesson.position !== before.lesson.position) {
      events.step = { step: lesson.position, steps: lesson.total, taken: takenStep(open) };
    }
  }
  if (now.changed) events.change = { count: now.count };
  return events;
}
