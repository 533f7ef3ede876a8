// How a forest moves from one step to the next. First the finds walk up the old trees, one node at a time.
// Then the trees move, and the new colour runs down from the root.

import { type Layout, pathsOf } from "./layout.js";
import { effectOn, type Walk } from "./walks.js";

/** In milliseconds. */
const HOP = 130;
const LONGEST_WALK = 520;
const MOVE = 400;
export const LONGEST_MOTION = LONGEST_WALK + MOVE;

export interface Frame {
  layout: Layout;
  /** As much of each walk as has been walked. */
  walks: Walk[];
  isWalking?: boolean;
}

/** Whether the first find started on this forest. After a jump or a step back, it did not. */
function startsOn({ nodes }: Layout, [walk = []]: Walk[]): boolean {
  return walk.length > 0 && nodes.every((node) => !effectOn(node, [walk]).change);
}

export function frameAt(from: Layout, to: Layout, walks: Walk[], elapsed: number): Frame {
  const hops = walks.flat().length;
  const walkTime = startsOn(from, walks) ? Math.min(LONGEST_WALK, HOP * hops) : 0;
  if (elapsed < walkTime) {
    const hopsMade = Math.floor((hops * elapsed) / walkTime) + 1;
    const [first = [], second = []] = walks;
    const walked = [first.slice(0, hopsMade), second.slice(0, Math.max(0, hopsMade - first.length))];
    return { layout: from, walks: walked, isWalking: true };
  }

  const progress = Math.min(1, (elapsed - walkTime) / MOVE);
  // The share of the way that each node has yet to go. It slows down as it arrives.
  const remaining = (1 - progress) ** 2;
  const oldNodes = new Map(from.nodes.map((node) => [node.piece, node]));
  const pathOf = pathsOf(to.nodes);
  const nodes = to.nodes.map((node) => {
    const old = oldNodes.get(node.piece) ?? node;
    const isReached = progress >= 1 - 1 / pathOf(node.piece).length;
    const colour = isReached ? node.colour : old.colour;
    return {
      ...node,
      colour,
      x: node.x + remaining * (old.x - node.x),
      y: node.y + remaining * (old.y - node.y),
    };
  });
  return { layout: { ...to, nodes, unit: to.unit + remaining * (from.unit - to.unit) }, walks };
}
