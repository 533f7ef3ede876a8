// Lessons in Node, with no browser.

import { onTestFinished } from "vitest";
import { FigureModel } from "../../www/model/figure.js";

/** A figure that is closed when the test ends. */
export function lessonOn(board, options) {
  const figure = new FigureModel(board, { method: "triangles", ...options });
  onTestFinished(() => figure.close());
  return figure;
}

/** The figure's state after each step. */
export function statesOf(figure) {
  return Array.from({ length: figure.state.lesson.total }, (_, index) => {
    figure.goToStep(index + 1);
    return figure.state;
  });
}
