// What a remote's Next and Back do within one figure: take the lesson's steps, and then show a hidden count.

import type { FigureModel } from "../model/figure.js";
import type { FigureOptions } from "../model/options.js";

export type Direction = 1 | -1;

/** A quiz is left to the reader, since a step would skip its question. */
function hasSteps(model: FigureModel, given: FigureOptions): boolean {
  return Boolean(given.controls && !given.quiz && model.state.lesson);
}

/** Says whether there was a step to take. Going back stops at `given`, the options that the figure began with. */
export function stepFigure(model: FigureModel, given: FigureOptions, by: Direction): boolean {
  const { lesson, options } = model.state;
  if (by > 0) {
    if (hasSteps(model, given) && model.step(1)) return true;
    if (options.hideCount) model.setOptions({ hideCount: false });
    return Boolean(options.hideCount);
  }
  if (given.hideCount && !options.hideCount) {
    model.setOptions({ hideCount: true });
    return true;
  }
  const firstStep = given.step === "end" ? Infinity : (given.step ?? 0);
  return hasSteps(model, given) && (lesson?.position ?? 0) > firstStep && model.step(-1);
}

/** How a link says how far a figure has come: its lesson's step, or 1 for a count that has been shown. */
export function stepOf(model: FigureModel, given: FigureOptions): number {
  if (hasSteps(model, given)) return model.state.lesson?.position ?? 0;
  return Number(Boolean(given.hideCount) && !model.state.options.hideCount);
}

/** The reverse of `stepOf`. With no step, the figure goes back to where it began. */
export function goToStep(model: FigureModel, given: FigureOptions, step?: number): void {
  const isLesson = hasSteps(model, given);
  if (isLesson && step === undefined) model.setOptions({ step: given.step ?? null });
  else if (isLesson && step !== undefined) model.goToStep(Math.floor(step));
  const isShown = isLesson ? step === Infinity : Boolean(step);
  if (given.hideCount) model.setOptions({ hideCount: !isShown });
}
