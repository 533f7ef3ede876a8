// Draws the failing board: its true regions, or the groups that the code made.

import { svg } from "../../element/dom.js";
import type { Grouping } from "../../wasm/checker.js";

type Point = [x: number, y: number];
type Layout = Grouping["layout"];

/** The board's own colours, for the first few groups. */
const COLOURS = ["#a6e3ff", "#ffe04a", "#f37a33", "#46b07c", "#9b80f6", "#c378b8", "#b5cc87", "#55c0ff"];
const MAX_NUMBERED_SIDE = 4;
/** A cell's corners, clockwise from the top left. Triangle `t` lies between corner `t` and the next. */
const CORNERS: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
];

function colour(group: number): string {
  return group < 0 ? "#6b7280" : (COLOURS[group] ?? `hsl(${(group * 137.5) % 360} 65% 75%)`);
}

function outline(layout: Layout, side: number, piece: number): Point[] {
  if (layout.kind === "triangles") {
    const [row = 0, col = 0, number = 0] = layout.strides.map((stride) => Math.floor(piece / stride));
    const t = layout.numbers.indexOf(number % 4);
    const points: Point[] = [...CORNERS.slice(t, t + 2), [0.5, 0.5]];
    return points.map(([x, y]) => [(col % side) + x, (row % side) + y]);
  }
  if (layout.kind === "pixels") {
    const [scale, width] = [layout.scale, layout.scale * side];
    return CORNERS.slice(1).map(([x, y]) => [
      ((piece % width) + x) / scale,
      (Math.floor(piece / width) + y) / scale,
    ]);
  }
  const [x, y, radius] = [
    piece % (side + 1),
    Math.floor(piece / (side + 1)),
    Math.min(0.25, 0.07 * side + 0.04),
  ];
  const turns = Array.from({ length: 24 }, (_, turn) => (turn * Math.PI) / 12);
  return turns.map((turn) => [x + radius * Math.cos(turn), y + radius * Math.sin(turn)]);
}

function middle(points: Point[]): Point {
  return points.reduce<Point>(
    (sum, [x, y]) => [sum[0] + x / points.length, sum[1] + y / points.length],
    [0, 0],
  );
}

function picture(
  board: string,
  label: string,
  layout: Layout,
  groups: number[],
  flaw?: number[],
): SVGElement {
  const rows = board.split("-");
  const side = rows.length;
  const shape = (piece: number, attributes: Record<string, string>) =>
    svg("polygon", { points: outline(layout, side, piece).join(" "), ...attributes });
  const number = (_: number, piece: number) => {
    const [x, y] = middle(outline(layout, side, piece));
    return svg("text", { x, y, "font-size": 0.06 + 0.035 * side }, String(piece));
  };
  // A little inside its piece, so as not to hide a stroke; round a corner's dot.
  const mark = (piece: number) => {
    const [points, scale] = [outline(layout, side, piece), layout.kind === "corners" ? 1.1 : 0.8];
    const [x, y] = middle(points);
    return svg("polygon", {
      points: points.map((at) => [x + scale * (at[0] - x), y + scale * (at[1] - y)]).join(" "),
      class: "flaw",
    });
  };
  const stroke = (cell: string, row: number, col: number) =>
    ["", `M${col} ${row + 1}l1 -1`, `M${col} ${row}l1 1`][Number(cell)];
  const lines = rows.map((_, at) => `M0 ${at}h${side}M${at} 0v${side}`).join("");
  const strokes = rows
    .flatMap((cells, row) => [...cells].map((cell, col) => stroke(cell, row, col)))
    .join("");
  const walls = [
    svg("path", { d: lines, class: "cells" }),
    svg("path", { d: `M0 0h${side}v${side}H0z${strokes}`, class: "strokes" }),
  ];
  const pieces = groups.map((group, piece) =>
    shape(piece, { fill: colour(group), ...(flaw ? { class: "piece" } : { stroke: colour(group) }) }),
  );
  const isNumbered = flaw && layout.kind !== "pixels" && side <= MAX_NUMBERED_SIDE;
  const margin = Math.min(0.3, 0.07 * side + 0.07) + side / 100;
  return svg(
    "svg",
    {
      viewBox: `${-margin} ${-margin} ${side + 2 * margin} ${side + 2 * margin}`,
      role: "img",
      "aria-label": label,
    },
    svg("rect", { width: side, height: side, fill: "#fff" }),
    ...(layout.kind === "corners" ? [...walls, ...pieces] : [...pieces, ...walls]),
    ...[...new Set(flaw)].map(mark),
    ...(isNumbered ? groups.map(number) : []),
  );
}

export function regionsPicture(board: string, labels: number[]): SVGElement {
  const side = Math.sqrt(labels.length / 4);
  const layout: Layout = { kind: "triangles", numbers: [0, 1, 2, 3], strides: [4 * side, 4, 1] };
  return picture(board, `The true regions of the board ${board}`, layout, labels);
}

export function groupsPicture(board: string, { layout, groups, flaw, finding }: Grouping): SVGElement {
  return picture(board, `Your code's groups. ${finding}`, layout, groups, flaw);
}
