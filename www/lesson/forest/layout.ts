// Where each node of a forest goes. Every leaf has a column to itself and every depth a row, so a
// line from the top of a node to the bottom of its parent stays in the empty band between two rows.
// Trees stand side by side in a tier. When a tier is full, the next tree starts another below it.

import type { ForestNode } from "../../generated/core.js";

export type { ForestNode };
export type Size = [width: number, height: number];

export interface PlacedNode extends ForestNode {
  x: number;
  y: number;
}

export interface Layout {
  nodes: PlacedNode[];
  /** The width of a column in pixels. A node is as wide, less a margin. */
  unit: number;
  size: Size;
  /** Whether the roots are at the left, and not at the top. */
  isSideways?: boolean;
}

/** In units: the room between trees, and the least and the most between one depth and the next. */
const GAP = 0.25;
const LEAST_BAND = 0.35;
const MOST_BAND = 1.2;

interface Tree {
  nodes: { node: ForestNode; column: number; depth: number }[];
  columns: number;
  depth: number;
}

interface Tier {
  trees: Tree[];
  columns: number;
  depth: number;
}

/** By piece, the way from it up to its root. */
export function pathsOf(nodes: ForestNode[]): (piece: number) => number[] {
  const parents = new Map(nodes.map(({ piece, parent }) => [piece, parent]));
  const path = (piece: number): number[] => {
    const parent = parents.get(piece) ?? piece;
    return parent === piece ? [piece] : [piece, ...path(parent)];
  };
  return path;
}

/** In order of their lowest pieces, so that a tree keeps its place when it gets a new root. */
function treesOf(nodes: ForestNode[]): Tree[] {
  const pathOf = pathsOf(nodes);
  const roots = new Set(nodes.map(({ piece }) => pathOf(piece).at(-1)));
  return [...roots].map((root) => {
    const tree: Tree = { nodes: [], columns: 0, depth: 0 };
    const place = (node: ForestNode, depth: number): number => {
      const children = nodes.filter((other) => other.parent === node.piece && other !== node);
      const below = children.map((child) => place(child, depth + 1));
      const column = below.length ? (Math.min(...below) + Math.max(...below)) / 2 : tree.columns++;
      tree.nodes.push({ node, column, depth });
      tree.depth = Math.max(tree.depth, depth);
      return column;
    };
    place(nodes.find(({ piece }) => piece === root) as ForestNode, 0);
    return tree;
  });
}

function tiersOf(trees: Tree[], mostColumns: number): Tier[] {
  const tiers: Tier[] = [];
  for (const tree of trees) {
    const tier = tiers.at(-1);
    if (tier && tier.columns + GAP + tree.columns <= mostColumns) {
      tier.trees.push(tree);
      tier.columns += GAP + tree.columns;
      tier.depth = Math.max(tier.depth, tree.depth);
    } else {
      tiers.push({ trees: [tree], columns: tree.columns, depth: tree.depth });
    }
  }
  return tiers;
}

/** Lays the trees out in the middle of the box. If they need more room, the layout is larger than the box. */
function arrange(trees: Tree[], box: Size, unit: number): Layout {
  const tiers = tiersOf(trees, box[0] / unit);
  const bands = tiers.reduce((sum, { depth }) => sum + depth, 0);
  // The height in units of all but the bands between depths: the rows of nodes, and the gaps between tiers.
  const solid = bands + tiers.length + (tiers.length - 1) * LEAST_BAND;
  const band = Math.min(MOST_BAND, Math.max(LEAST_BAND, (box[1] / unit - solid) / (bands || 1)));
  const columns = Math.max(0, ...tiers.map((tier) => tier.columns));
  const rows = solid + bands * band;
  const size: Size = [
    Math.max(box[0], Math.round(columns * unit)),
    Math.max(box[1], Math.round(rows * unit)),
  ];

  const nodes: PlacedNode[] = [];
  let top = (size[1] / unit - rows) / 2;
  for (const tier of tiers) {
    let left = (size[0] / unit - columns) / 2;
    for (const tree of tier.trees) {
      for (const { node, column, depth } of tree.nodes) {
        nodes.push({ ...node, x: (left + column + 0.5) * unit, y: (top + depth * (1 + band) + 0.5) * unit });
      }
      left += tree.columns + GAP;
    }
    top += tier.depth * (1 + band) + 1 + LEAST_BAND;
  }
  return { nodes: nodes.sort((a, b) => a.piece - b.piece), unit, size };
}

export function fits({ size }: Layout, box: Size): boolean {
  return size[0] <= box[0] && size[1] <= box[1];
}

/** The layout with the largest unit that fits the box. If none does, it has the least unit. */
export function layOut(nodes: ForestNode[], box: Size, leastUnit: number, mostUnit: number): Layout {
  const trees = treesOf(nodes);
  for (let unit = mostUnit; unit > leastUnit; unit -= 2) {
    const layout = arrange(trees, box, unit);
    if (fits(layout, box)) return layout;
  }
  return arrange(trees, box, leastUnit);
}

/** The same, with the roots at the left. */
export function layOutSideways(nodes: ForestNode[], box: Size, leastUnit: number, mostUnit: number): Layout {
  const { size, unit, nodes: placed } = layOut(nodes, [box[1], box[0]], leastUnit, mostUnit);
  const turned = placed.map((node) => ({ ...node, x: node.y, y: node.x }));
  return { nodes: turned, unit, size: [size[1], size[0]], isSideways: true };
}
