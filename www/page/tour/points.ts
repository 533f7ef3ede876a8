// Two points to drag over a square board, with the walk between them drawn and put in words.

import { html, setText, svg } from "../../element/dom.js";
import type { StrokeBoard } from "../../element/index.js";
import { cornersOf, crossing, type Point, triangleAt, walk } from "./walk.js";

/** In cells. From where the points start, no number of presses ends on a line. */
const KEY_STRIDE = 1 / 8;
const RIM = 0.02;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** `board` must be bare, so that its picture fills the square that the points move in. */
export function withPoints(board: StrokeBoard): HTMLElement {
  const side = board.cols;
  const shapes = Array.from({ length: 4 * side * side }, (_, triangle) =>
    svg("polygon", { points: cornersOf(triangle, side).join(" ") }),
  );
  const lines = [svg("polyline", { class: "halo" }), svg("polyline")];
  const picture = svg("svg", { viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" }, ...shapes, ...lines);
  const square = html("div", { class: "square" }, board, picture);
  const caption = html("p", { id: "walk-caption", role: "status" });
  const [a, b] = [addPoint("A", [0.93, 0.22]), addPoint("B", [1.78, 1.07])];

  function addPoint(name: string, start: Point): { at: Point; node: HTMLElement } {
    const node = html("button", { type: "button", "aria-label": `Point ${name}: arrow keys move it` }, name);
    const point = { at: start, node };
    const moveTo = (...to: Point) => {
      point.at = to.map((length) => Math.max(RIM, Math.min(side - RIM, length))) as Point;
      render();
    };
    node.addEventListener("pointerdown", ({ pointerId }) => node.setPointerCapture(pointerId));
    node.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
      const { x, y, width } = square.getBoundingClientRect();
      if (node.hasPointerCapture(pointerId))
        moveTo(((clientX - x) / width) * side, ((clientY - y) / width) * side);
    });
    node.addEventListener("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey || event.metaKey) return;
      event.preventDefault();
      moveTo(point.at[0] + KEY_STRIDE * arrow[0], point.at[1] + KEY_STRIDE * arrow[1]);
    });
    square.append(node);
    return point;
  }

  function render(): void {
    for (const { at, node } of [a, b]) {
      node.style.left = `${(100 * at[0]) / side}%`;
      node.style.top = `${(100 * at[1]) / side}%`;
    }
    const [from, to] = [triangleAt(a.at, side), triangleAt(b.at, side)];
    const triangles = walk(board.grid, from, to);
    const crossings = triangles
      ?.slice(1)
      .map((next, index) => crossing(triangles[index] as number, next, side));
    const route = crossings ? [a.at, ...crossings, b.at] : [];
    for (const [triangle, shape] of shapes.entries())
      shape.classList.toggle("walked", (triangles ?? [from, to]).includes(triangle));
    for (const line of lines) line.setAttribute("points", route.join(" "));
    setText(caption, describe(from, to, triangles));
  }

  board.addEventListener("change", render);
  render();
  return html("div", { id: "walk" }, html("div", { class: "room" }, square), caption);
}

function describe(from: number, to: number, triangles?: number[]): string {
  if (from === to) return `One region: A and B are both in triangle ${from}.`;
  if (triangles) return `One region: walk ${triangles.join(" → ")}.`;
  return `Two regions: every way from triangle ${from} to ${to} crosses a stroke.`;
}
