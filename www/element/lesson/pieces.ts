// What the views that show pieces have in common.

import type { ForestNode } from "../../lesson/forest/layout.js";
import type { Walk } from "../../lesson/forest/walks.js";

/** The colours of a join's two finds. They show on both light and dark pages. */
export const WALK_COLOURS = { first: "#3b74f0", second: "#d9690f" };

export interface PointingProps {
  /** The piece that is pointed at, here or in another view. */
  pointed?: number;
  onPoint?: (piece?: number) => void;
}

export interface NodesProps extends PointingProps {
  /** In order of their pieces. */
  nodes: ForestNode[];
  /** The walks of the last join's two finds. */
  walks?: Walk[];
  /** The pieces that must show if there is no room for all. The default is those on `walks`. */
  focus?: number[];
  /** Set if `nodes` is itself only the trees or the paths that the step touches, or the first nodes. */
  extent?: "trees" | "paths" | "first";
}

/** Makes an element stand for a piece. */
export function pieceAttributes(piece: number, { pointed, onPoint }: PointingProps) {
  return {
    "data-piece": piece,
    "data-pointed": piece === pointed ? "" : undefined,
    onPointerEnter: () => onPoint?.(piece),
    onPointerLeave: () => onPoint?.(),
  };
}

/** Black or white, whichever can be read on a colour. Green stands for the colour's brightness. */
export function inkOn(colour: number): string {
  return (colour & 0xff00) > 0x6000 ? "#000" : "#fff";
}
