// The corners of the grid. The whole frame is corner 0.

import { type PieceCode, unionFindProgram } from "../listing/union-find.js";
import { type Kind, namesOf } from "./kind.js";

/** Clockwise from the top left. */
const PLACES = ["i, j", "i, j + 1", "i + 1, j + 1", "i + 1, j"];

const CODE: PieceCode = {
  pieces: "1 + (rows - 1) * (cols - 1)",
  piece: (number) => `at(${PLACES[number]})`,
  hasCorners: true,
};

export const corners: Kind = {
  opening: "lesson-corners-opening",
  count: "lesson-count-regions",
  question: "quiz-which-corner",
  // Most strokes of a small board end on the frame, so that question is often too easy.
  countQuestion: "quiz-corners-count",
  frame: 0,
  views: ["forest"],
  explain({ step, isCounted }, t) {
    const name = (corner: number) => (corner ? t("lesson-corner", { a: String(corner) }) : t("lesson-frame"));
    const sentence = step.a || step.b ? "lesson-corners-stroke" : "lesson-corners-on-frame";
    const stroke = t(sentence, { ...namesOf(step), from: name(step.a), to: name(step.b) });
    if (step.merged) return [stroke, t(isCounted ? "lesson-corners-reach-frame" : "lesson-corners-merged")];
    return [stroke, t(isCounted ? "lesson-corners-cycle" : "lesson-corners-missed-cycle")];
  },
  program: (method, syntax) => unionFindProgram(method, CODE, syntax),
  mended: (method) => ({ ...method, counting: "cycles" }),
};
