// The three parts of a join, in union-find's own words: two finds and a link.

import type { Translate } from "../language/messages.js";
import type { Method } from "../model/types.js";
import type { LessonSnapshot, Trace } from "../wasm/engine.js";

const LONGEST_PATH = 6;

/** The roots that a join's two finds reached, and which went under which. If nothing merged, all four are the same. */
export function rootsOf({ walks, root }: Trace) {
  const [first = root, second = root] = walks.map((walk) => walk.at(-1));
  return { first, second, root, child: first === root ? second : first };
}

function pathText(walk: number[]): string {
  const shown = walk.length > LONGEST_PATH ? [...walk.slice(0, 3), "…", ...walk.slice(-2)] : walk;
  return shown.join(" → ");
}

function findSentence(walk: number[], { compression }: Method, t: Translate): string {
  const values = { node: String(walk[0]), root: String(walk.at(-1)), path: pathText(walk) };
  if (walk.length === 1) return t("lesson-find-root", values);
  return t(compression && walk.length > 2 ? "lesson-find-compresses" : "lesson-find-walks", values);
}

function linkSentence(trace: Trace, { bySize, byRank }: Method, t: Translate): string {
  const { child, root } = rootsOf(trace);
  if (child === root) return t("lesson-link-none");
  const [less, more] = [Math.min(...trace.weights), Math.max(...trace.weights)];
  const values = { child: String(child), root: String(root), less, more };
  if (!bySize) return t("lesson-link-plain", values);
  if (byRank) return t(less === more ? "lesson-link-rank-tie" : "lesson-link-rank", values);
  return t(less === more ? "lesson-link-size-tie" : "lesson-link-size", values);
}

/** The part of a join that explains a node's parent: the find that passed it or, for a root, the link. */
export function parentSentence(node: number, trace: Trace, method: Method, t: Translate): string {
  const walk = trace.walks.find((walk) => walk.slice(0, -1).includes(node));
  return walk ? findSentence(walk, method, t) : linkSentence(trace, method, t);
}

/** How a method chooses which root goes under which. */
export function linkRule({ bySize, byRank }: Method, t: Translate): string {
  if (!bySize) return t("lesson-rule-plain");
  return t(byRank ? "lesson-rule-rank" : "lesson-rule-size");
}

/** Before the first step, the parts say what every join will do. */
export function partsOf({ step, trace }: LessonSnapshot, method: Method, t: Translate): string[] {
  if (!step) return [t("lesson-rule-forest"), t("lesson-rule-find"), linkRule(method, t)];
  return [...trace.walks.map((walk) => findSentence(walk, method, t)), linkSentence(trace, method, t)];
}
