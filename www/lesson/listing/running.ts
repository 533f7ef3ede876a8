// Which lines of a listing a step ran, and its variables as the step left them.

import type { Join, Method } from "../../model/types.js";
import type { LessonSnapshot, Trace } from "../../wasm/engine.js";
import { kindOf } from "../kinds/index.js";
import { rootsOf } from "../parts.js";
import { MOVE_TAGS } from "./flood-fill.js";
import { joinTag } from "./union-find.js";

export interface Running {
  /** The tag of the step's own line. */
  current?: string;
  /** The tags of the other lines that it ran. */
  ran: string[];
  variables: Record<string, number | undefined>;
}

export function running({ step, trace }: LessonSnapshot, method: Method): Running {
  if (!step) return { ran: [], variables: {} };
  if (step.kind === "join") return runningJoin(step, trace, method);
  const variables = step.kind === "call" ? { y: step.row, x: step.col } : { i: step.row, j: step.col };
  if (step.kind === "call" && step.direction !== undefined) {
    return { current: MOVE_TAGS[step.direction], ran: ["mark"], variables };
  }
  if (step.kind === "fill" && step.wave > 0)
    return { current: "take", ran: ["mark", ...MOVE_TAGS], variables };
  return { current: "start", ran: ["count", "mark"], variables };
}

function runningJoin(step: Join, trace: Trace, method: Method): Running {
  const { row, col, a, b, merged } = step;
  const { first, child, root } = rootsOf(trace);
  const ran = ["find", merged ? "link" : "same"];
  if (trace.walks.some((walk) => walk.length > 1)) ran.push("walk");
  if (merged && root === first) ran.push("swap");
  if (merged && trace.weights[0] === trace.weights[1]) ran.push("tie");
  const variables = { i: row, j: col, t: kindOf(method).firstOfCell?.(a), a, b, child, root };
  return { current: joinTag(step.rule, step.join), ran, variables };
}
