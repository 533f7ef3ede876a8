// One piece to a cell.

import type { Side } from "../../model/types.js";
import { type PieceCode, unionFindProgram } from "../listing/union-find.js";
import { type Kind, mergeSentence, namesOf } from "./kind.js";

const NEIGHBOURS: Record<Side, string> = {
  top: "t - cols",
  right: "t + 1",
  bottom: "t + cols",
  left: "t - 1",
};

const CODE: PieceCode = {
  pieces: "rows * cols",
  firstPiece: "i * cols + j",
  piece: (_, across) => (across ? NEIGHBOURS[across] : "t"),
  needsBlank: true,
};

export const cells: Kind = {
  opening: "lesson-cells-opening",
  count: "lesson-count-components",
  question: "quiz-which-cell",
  views: ["forest"],
  explain: ({ step }, t) => [t("lesson-cells-blank", namesOf(step)), mergeSentence(step, t)],
  firstOfCell: (piece) => piece,
  program: (method, syntax) => unionFindProgram(method, CODE, syntax),
  // No change of a line mends this mistake.
  mended: (method) => method,
};
