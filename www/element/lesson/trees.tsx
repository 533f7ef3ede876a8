// A forest that has been laid out, as SVG. It needs no style sheet, so it can be saved as it is.

import { SMALLEST_TEXT } from "../../lesson/forest/fit.js";
import type { PlacedNode } from "../../lesson/forest/layout.js";
import type { Frame } from "../../lesson/forest/motion.js";
import { effectOn } from "../../lesson/forest/walks.js";
import { cssColour } from "../palette.js";
import { inkOn, type PointingProps, pieceAttributes, WALK_COLOURS } from "./pieces.js";

const BOLD = 3;

export function Trees({ layout, walks, isWalking, ...pointing }: Frame & PointingProps) {
  const { nodes, unit, isSideways } = layout;
  const [width, height] = layout.size;
  const radius = unit / 2 - BOLD / 2;
  const digits = String(nodes.at(-1)?.piece).length;
  const fontSize = Math.max(SMALLEST_TEXT, unit / Math.max(2.3, digits));
  const byPiece = new Map(nodes.map((node) => [node.piece, node]));

  function pointer(node: PlacedNode) {
    const parent = byPiece.get(node.parent);
    if (!parent || parent === node) return null;
    const { walk, change: lastChange } = effectOn(node, walks);
    const change = isWalking ? undefined : lastChange;
    const [dx, dy] = isSideways ? [radius, 0] : [0, radius];
    return (
      <line
        key={node.piece}
        data-change={change}
        x1={node.x - dx}
        y1={node.y - dy}
        x2={parent.x + dx}
        y2={parent.y + dy}
        stroke={walk && change !== "linked" ? WALK_COLOURS[walk] : undefined}
        stroke-width={walk && BOLD}
        stroke-opacity={walk ? 1 : 0.55}
        stroke-dasharray={change === "compressed" ? "6 4" : undefined}
      />
    );
  }

  function disc(node: PlacedNode) {
    const { piece, colour, x, y } = node;
    const { walk } = effectOn(node, walks);
    return (
      <g key={piece} transform={`translate(${x} ${y})`} {...pieceAttributes(piece, pointing)}>
        <circle
          r={radius}
          fill={cssColour(colour)}
          stroke={walk && WALK_COLOURS[walk]}
          stroke-width={walk && BOLD}
        />
        <text dy=".35em" font-size={fontSize} fill={inkOn(colour)} stroke="none" text-anchor="middle">
          {piece}
        </text>
      </g>
    );
  }

  return (
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      stroke="currentColor"
      aria-hidden="true"
    >
      {nodes.map(pointer)}
      {nodes.map(disc)}
    </svg>
  );
}
