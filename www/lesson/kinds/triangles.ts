// Four triangles to a cell.

import type { CellName, Method, Side } from "../../model/types.js";
import { engine } from "../../wasm/engine.js";
import { type PieceCode, unionFindProgram } from "../listing/union-find.js";
import { type JoinFacts, type Kind, mergeSentence, namesOf } from "./kind.js";

export const SIDE_IDS: Record<Side, string> = {
  top: "lesson-side-top",
  right: "lesson-side-right",
  bottom: "lesson-side-bottom",
  left: "lesson-side-left",
};
const OFFSETS: Record<Side, string> = {
  top: " - 4 * cols",
  right: " + 4",
  bottom: " + 4 * cols",
  left: " - 4",
};

const CODE: PieceCode = {
  pieces: "4 * rows * cols",
  firstPiece: "4 * (i * cols + j)",
  piece: (number, across) => `t${across ? OFFSETS[across] : ""}${number ? ` + ${number}` : ""}`,
};

/** Where each of a cell's triangles lies, by its number. */
export function sidesOf({ pieces }: Method): Side[] {
  return pieces.kind === "triangles" ? pieces.sides : [];
}

function isAboveStroke(side: Side, cell: CellName): boolean {
  return side === "top" || side === (cell === "rising" ? "left" : "right");
}

function reasonId({ step, method, cols }: JoinFacts, here: Side, there: Side): string {
  const rule = method.rules[step.rule];
  if (rule?.wraps && step.col === cols - 1) return "lesson-triangles-wrap";
  if (rule?.across) return here === there ? "lesson-triangles-apart" : "lesson-triangles-touch";
  if (step.cell === "blank") return "lesson-triangles-blank";
  const isSameSide = isAboveStroke(here, step.cell) === isAboveStroke(there, step.cell);
  return isSameSide ? "lesson-triangles-same-side" : "lesson-triangles-separated";
}

export const triangles: Kind = {
  opening: "lesson-triangles-opening",
  count: "lesson-count-components",
  question: "quiz-which-triangle",
  views: ["forest", "table"],
  explain(facts, t) {
    const { step, method } = facts;
    const here = sidesOf(method)[step.a % 4] as Side;
    const there = sidesOf(method)[step.b % 4] as Side;
    const values = { ...namesOf(step), here: t(SIDE_IDS[here]), there: t(SIDE_IDS[there]) };
    return [t(reasonId(facts, here, there), values), mergeSentence(step, t)];
  },
  firstOfCell: (piece) => piece - (piece % 4),
  program: (method, syntax) => unionFindProgram(method, CODE, syntax),
  mended(method) {
    if (method.right) return method;
    const counting = method.counting === "parents" ? "roots" : method.counting;
    return { ...method, rules: engine().method("triangles").rules, counting };
  },
};
