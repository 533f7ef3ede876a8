// The events that follow from a change.

import { takenStep } from "../lesson/captions.js";
import type { Change, Edit, FigureState } from "../model/figure.js";
import type { Answer } from "../model/figure-state.js";
import type { Step } from "../model/types.js";

/** Each event's `detail`. */
export interface Details {
  open: null;
  edit: { cells: Edit[] };
  options: null;
  change: { count: number };
  answer: Answer;
  step: { step: number; steps: number; taken: Step | null };
}

export function eventsOf(change: Change, state: FigureState): Partial<Details> {
  const [lesson, lessonBefore] = [state.lesson, change.before.lesson];
  const events: Partial<Details> = {};
  if (change.opened) events.open = null;
  if (change.edits.length) events.edit = { cells: change.edits };
  if (change.optionsChanged) events.options = null;
  if (change.optionsChanged && lesson && lessonBefore && lesson.position !== lessonBefore.position) {
    events.step = { step: lesson.position, steps: lesson.total, taken: takenStep(state) };
  }
  if (change.boardChanged) events.change = { count: state.count };
  if (change.answer) events.answer = change.answer;
  return events;
}
