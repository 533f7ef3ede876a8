// The parts of a step, in union-find's or the flood fill's own words.

import type { Fill, Join, Method } from "../model/types.js";
import type { Trace } from "../wasm/engine.js";
import { counted, pair } from "./phrases.js";

/** A list with its middle left out if it is long. */
function short(items: number[], between: string): string {
  return (items.length > 6 ? [...items.slice(0, 3), "…", ...items.slice(-2)] : items).join(between);
}

/** The roots that a join's two walks reached. */
export function roots({ walks }: Trace): number[] {
  return walks.map((walk) => walk.at(-1) ?? 0);
}

/** The pieces whose pointers compression moves after a walk. */
export function moved(walk: number[], { compression }: Method): number[] {
  return compression ? walk.slice(0, -2) : [];
}

function find(walk: number[], method: Method): string {
  const [root, shortened] = [walk.at(-1), moved(walk, method)];
  if (walk.length < 2) return `find(${root}): ${root} is a root.`;
  const compression = shortened.length ? ` Compression points ${short(shortened, ", ")} straight at it.` : "";
  return `find(${walk[0]}) walks ${short(walk, " → ")}, the root.${compression}`;
}

function link({ merged }: Join, trace: Trace, { bySize }: Method): string {
  if (!merged) return "Both have one root, so there is nothing to link.";
  const [[first, second], child] = [trace.sizes, roots(trace).find((root) => root !== trace.root)];
  const sizes =
    first === second ? `Sizes tie at ${first}, so the first wins` : `Size ${first} against ${second}`;
  return `${bySize ? sizes : "Sizes are not compared"}: root ${child} goes under ${trace.root}.`;
}

/** What union-find will do at each join, said before the first. */
export function plan({ bySize, compression }: Method): string[] {
  return [
    "find(x) walks up from x to the root of its tree.",
    ...(compression ? ["Compression points all that it passed at that root."] : []),
    `union(a, b) puts ${bySize ? "the smaller tree under the larger. In a tie, a’s root wins" : "a’s root under b’s"}.`,
  ];
}

export function parts(step: Join | Fill, trace: Trace, method: Method): string[] {
  if (step.kind === "join")
    return [...trace.walks.map((walk) => find(walk, method)), link(step, trace, method)];
  const taken = `${counted(trace.dequeued.length, "pixel")} came off the queue`;
  if (step.wave) return [`${taken}.`, "Each open neighbour is marked as seen, and joins the queue."];
  return [
    `${trace.dequeued.length ? `${taken}, with nowhere to go. It` : "The queue"} is empty.`,
    `The scan finds ${pair(step)} open, and queues it.`,
  ];
}
