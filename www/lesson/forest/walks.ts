// What a join did to each node, worked out from its two walks. A walk records the pointers that it found.

import type { ForestNode } from "./layout.js";

/** A find's way from a piece up to its root, both ends included. */
export type Walk = number[];

/** What a join did to one node. */
interface Effect {
  /** Which find passed the node. */
  walk?: "first" | "second";
  /** The parent that it had before, if the join changed that. */
  oldParent?: number;
  /** Why its pointer changed. */
  change?: "linked" | "compressed";
}

function parentOn(walk: Walk, piece: number): number {
  return walk[walk.indexOf(piece) + 1] ?? piece;
}

export function effectOn({ piece, parent }: ForestNode, walks: Walk[]): Effect {
  const index = walks.findIndex((walk) => walk.includes(piece));
  if (index < 0) return {};
  const walk = index ? "second" : "first";
  const oldParent = parentOn(walks[index] as Walk, piece);
  if (oldParent === parent) return { walk };
  return { walk, oldParent, change: oldParent === piece ? "linked" : "compressed" };
}

/** The nodes as they were when the first (0) or the second (1) find began. */
export function beforeFind(nodes: ForestNode[], walks: Walk[], find: number): ForestNode[] {
  return nodes.map((node) => {
    const walk = walks.slice(find).find((walk) => walk.includes(node.piece));
    return walk ? { ...node, parent: parentOn(walk, node.piece) } : node;
  });
}
