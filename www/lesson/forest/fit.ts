// Chooses as much of a forest as can be read in a box. Nodes are left out before their numbers shrink.

import { type ForestNode, fits, type Layout, layOut, layOutSideways, pathsOf, type Size } from "./layout.js";

/** In pixels. */
export const SMALLEST_TEXT = 12;
const DIGIT_WIDTH = 7;
const MARGINS = 8;
const LARGEST_UNIT = 44;
/** A tree with this many levels may lie on its side. */
const TALL_TREE = 4;

interface Fitted extends Layout {
  /** What it shows of the nodes that it was given: all, the trees or the paths in focus, or the first few. */
  extent: "all" | "trees" | "paths" | "first";
}

/** The least width of a box that holds any of these nodes' numbers. */
export function leastWidth(nodes: ForestNode[]): number {
  const digits = String(Math.max(10, ...nodes.map(({ piece }) => piece))).length;
  return MARGINS + DIGIT_WIDTH * digits;
}

/** `focus` holds the pieces that must show. */
export function fitForest(nodes: ForestNode[], focus: number[], box: Size): Fitted {
  const leastUnit = leastWidth(nodes) + 2;
  const pathOf = pathsOf(nodes);
  const fitted = (shown: ForestNode[], extent: Fitted["extent"]): Fitted => {
    const upright = layOut(shown, box, leastUnit, LARGEST_UNIT);
    const isTall = shown.some(({ piece }) => pathOf(piece).length >= TALL_TREE);
    if (fits(upright, box) || !isTall) return { ...upright, extent };
    const sideways = layOutSideways(shown, box, leastUnit, LARGEST_UNIT);
    return { ...(fits(sideways, box) ? sideways : upright), extent };
  };

  const all = fitted(nodes, "all");
  if (fits(all, box)) return all;
  const withPaths = (pieces: number[]) => {
    const onPaths = new Set(pieces.flatMap(pathOf));
    return nodes.filter(({ piece }) => onPaths.has(piece));
  };
  if (!focus.length) {
    const oneRow = nodes.slice(0, Math.max(1, Math.floor(box[0] / (1.5 * leastUnit))));
    return fitted(withPaths(oneRow.map(({ piece }) => piece)), "first");
  }

  const roots = new Set(focus.map((piece) => pathOf(piece).at(-1)));
  const inTrees = nodes.filter(({ piece }) => roots.has(pathOf(piece).at(-1)));
  const trees = fitted(inTrees, "trees");
  return fits(trees, box) ? trees : fitted(withPaths(focus), "paths");
}
