// The quiz's question about the next step. It depends only on the figure, so every reader gets the same one.

import type { NextStep } from "../generated/core.js";
import type { Translate } from "../language/messages.js";
import type { FigureState } from "../model/figure.js";
import type { Join, Method } from "../model/types.js";
import type { Trace } from "../wasm/engine.js";
import { paragraph } from "./captions.js";
import { kindOf } from "./kinds/index.js";
import { namesOf } from "./kinds/kind.js";
import { pixelName, pixelsOf } from "./kinds/pixels.js";
import { methodOf } from "./methods.js";
import { linkRule, rootsOf } from "./parts.js";
import { viewsOf } from "./views.js";

const CHOICES = 4;
/** With more nodes than this, the trees are too large to follow by eye. */
const MOST_NODES_ASKED = 36;

export interface Question {
  /** The node whose parent it asks for. Other questions ask for a piece on the board. */
  node?: number;
  text(t: Translate): string;
  /** Whether the choices are counts. Otherwise they are pieces, which can be shown on the board. */
  asksForCount?: boolean;
  /** All are different, and they are in random order. */
  choices: { value: number; label: string }[];
  answer: number;
}

/** Gives a whole number from 0 up to, but not including, `limit`. */
type Dice = (limit: number) => number;

/** Dice that always roll the same for one seed. */
function diceFor(seed: number): Dice {
  let state = seed;
  return (limit) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x3779b9;
    state = Math.imul(state ^ (state >>> 13), 0x297a2d39);
    return Math.floor(((state >>> 0) / 2 ** 32) * limit);
  };
}

function shuffled(numbers: number[], roll: Dice): number[] {
  const rest = [...numbers];
  return numbers.flatMap(() => rest.splice(roll(rest.length), 1));
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}

/** The first few different numbers of `candidates`, in a new order. The answer must be the first. */
function choose(candidates: number[], roll: Dice, label: (value: number) => string = String) {
  const values = [...new Set(candidates)].slice(0, CHOICES);
  return shuffled(values, roll).map((value) => ({ value, label: label(value) }));
}

/** The pieces that are numbered close to `piece`. A tiny board is given some that it does not have. */
function near(piece: number, pieces: number): number[] {
  return range(Math.max(0, piece - CHOICES), Math.min(Math.max(pieces, CHOICES), piece + CHOICES + 1));
}

function partnerQuestion(step: Join, method: Method, pieces: number, roll: Dice): Question {
  const { question, frame } = kindOf(method);
  // The frame would be the answer too often, so the question names that end and asks for the other.
  const [named, answer] = step.b === frame ? [step.b, step.a] : [step.a, step.b];
  // Only the frame is ever joined with itself.
  const others = near(answer, pieces).filter((piece) => piece !== named || piece === frame);
  return {
    text: (t) => t(question, namesOf({ ...step, a: named })),
    choices: choose([answer, ...shuffled(others, roll)], roll),
    answer,
  };
}

/** The answer is as likely to be the lowest choice as any other. */
function countQuestion(step: Join, id: string, roll: Dice): Question {
  const lowest = Math.max(0, step.count - roll(CHOICES));
  return {
    asksForCount: true,
    text: (t) => t(id, namesOf(step)),
    choices: choose(range(lowest, lowest + CHOICES), roll),
    answer: step.count,
  };
}

/** The parent that a node has after a join. The node is on one of the join's walks. */
function parentAfter(node: number, trace: Trace, { compression }: Method): number {
  const walk = trace.walks.find((walk) => walk.includes(node)) ?? [];
  if (node === walk.at(-1)) return trace.root;
  return (compression ? walk.at(-1) : walk[walk.indexOf(node) + 1]) as number;
}

function parentQuestion(step: Join, trace: Trace, method: Method, pieces: number, roll: Dice): Question {
  const { first, second } = rootsOf(trace);
  // The start of a long walk is what path compression moves.
  const deepNodes = trace.walks.filter((walk) => walk.length > 2).map((walk) => walk[0] as number);
  const [node = first] = shuffled([first, second, ...deepNodes], roll);
  const answer = parentAfter(node, trace, method);
  const others = shuffled(near(answer, pieces), roll);
  const values = { ...namesOf(step), node: String(node) };
  return {
    node,
    text: (t) => paragraph([linkRule(method, t), t("quiz-which-parent", values)], t),
    choices: choose([answer, first, second, node, ...others], roll),
    answer,
  };
}

function pixelQuestion(next: NextStep, method: Method, width: number, pieces: number, roll: Dice): Question {
  const filled = next.step.kind === "call" ? next.touched.slice(-1) : next.touched;
  const answer = filled[roll(filled.length)] as number;
  const isClose = (pixel: number) => Math.abs((pixel % width) - (answer % width)) <= 2;
  const rowsAround = range(Math.max(0, answer - 2 * width), Math.min(pieces, answer + 2 * width + 1));
  const others = rowsAround.filter((pixel) => isClose(pixel) && !filled.includes(pixel));
  return {
    text: (t) => t(kindOf(method).question),
    choices: choose([answer, ...shuffled(others, roll)], roll, (pixel) => pixelName(pixel, width)),
    answer,
  };
}

/** There is none after the last step. It asks about the parent array only while the forest shows. */
export function questionOf(state: FigureState): Question | undefined {
  const { lesson, cols, count } = state;
  if (!lesson?.next) return;
  const { next, pieces, position, total } = lesson;
  const method = methodOf(state);
  const roll = diceFor(position + 1009 * total + 100003 * count);
  if (next.step.kind !== "join") {
    return pixelQuestion(next, method, cols * (pixelsOf(method)?.scale ?? 1), pieces, roll);
  }
  const aboutCount = kindOf(method).countQuestion;
  if (aboutCount && !state.hidesCount) return countQuestion(next.step, aboutCount, roll);
  const canFollowTrees = viewsOf(state).has("forest") && pieces <= MOST_NODES_ASKED;
  if (roll(2) && canFollowTrees) return parentQuestion(next.step, next.trace, method, pieces, roll);
  return partnerQuestion(next.step, method, pieces, roll);
}
