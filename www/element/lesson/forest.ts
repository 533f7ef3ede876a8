// The union-find forest and its parent array. Each piece's node and entry carry `data-piece`.

import type { Method } from "../../model/types.js";
import type { LessonSnapshot } from "../../wasm/engine.js";
import { moved, roots } from "../../words/parts.js";
import { html, setText, svg } from "../dom.js";
import { cssColour } from "../palette.js";
import { type Layout, layOut, type Point } from "./forest-layout.js";

const MOVE_MS = 350;
/** In ems: the widest that a node gets, and the narrowest in which two digits can be read. */
const [WIDEST, NARROWEST] = [2, 0.95];
/** How much taller than wide a narrow node is, to hold its number on its side. */
const SLIM = 1.7;

/**
 * The forest as one part of a join finds it: 0 and 1 are its two walks, and 2 is how it ends.
 * Each piece gets class names for what the join did to its node and to its pointer.
 */
function moment({ parents: after, step, trace }: LessonSnapshot, method: Method, part: number) {
  const parents = [...after];
  const [nodes, pointers] = [parents.map(() => ""), parents.map(() => "")];
  const was: number[] = [];
  // Going back from the end of the join, each walk is a record of the pointers that it found.
  for (const index of step ? [1, 0] : []) {
    const [walk = [], name] = [trace.walks[index], index ? "second" : "first"];
    for (const [at, piece] of walk.entries()) {
      const parent = walk[at + 1] ?? piece;
      if (index >= part) parents[piece] = parent;
      if (part === 2 || part === index) nodes[piece] = pointers[piece] = name;
      if (part === 2 && parent !== after[piece]) was[piece] = parent;
    }
  }
  if (step && part === 2) {
    for (const piece of trace.walks.flatMap((walk) => moved(walk, method))) pointers[piece] += " moved";
    for (const piece of roots(trace)) pointers[piece] = "link";
  }
  return { parents, nodes, pointers, was };
}

export class Forest {
  readonly #picture = svg("svg", { "aria-hidden": "true" });
  readonly #box = html("div", { class: "trees" }, this.#picture);
  readonly #rootsAt = html("span", {}, "top");
  readonly #title = html(
    "p",
    { class: "note" },
    "Forest, roots at the ",
    this.#rootsAt,
    ". Dashed: moved by compression.",
  );
  readonly #array = html("dl");
  readonly node = html(
    "div",
    { class: "forest" },
    html("div", { part: "forest" }, this.#title, this.#box),
    html(
      "div",
      { part: "parents" },
      html("p", { class: "note" }, "Parent array. Struck out: before this step."),
      this.#array,
    ),
  );
  /** Where the nodes are on screen, which is where they start from when they next move. */
  #places: Point[] = [];
  #frame = 0;

  /** Asks for the height that the finished forest needs. */
  reserve(endParents: number[]): void {
    const depth = (piece = 0): number => (endParents[piece] === piece ? 1 : 1 + depth(endParents[piece]));
    const levels = Math.max(...endParents.map((_, piece) => depth(piece)));
    this.#box.style.minHeight = `${Math.min(11, Math.max(7, endParents.length / 4, 1.7 * levels))}em`;
    this.#array.style.maxWidth = `${2.6 * endParents.length}em`;
    this.#places = [];
  }

  render(lesson: LessonSnapshot, method: Method, part: number): void {
    const { parents, nodes, pointers, was } = moment(lesson, method, part);
    const fill = (piece: number) => cssColour(lesson.colours[piece]);
    // Green stands for the fill's brightness.
    const ink = (piece: number) => (((lesson.colours[piece] ?? 0) & 0xff00) > 0x6000 ? "#000" : "#fff");
    this.#array.replaceChildren(
      ...parents.map((parent, piece) => {
        const value = html("dd", {}, String(parent));
        Object.assign(value.style, { background: fill(piece), color: ink(piece) });
        const attributes = { class: nodes[piece] ?? "", "data-piece": piece, "data-was": was[piece] ?? "" };
        return html("div", attributes, html("dt", {}, String(piece)), value);
      }),
    );

    const em = Number.parseFloat(getComputedStyle(this.#box).fontSize);
    const box: Point = [this.#box.clientWidth, this.#box.clientHeight];
    if (!box[0]) return;
    // So that it shrinks with a box that changes unseen, as for print.
    this.#picture.setAttribute("viewBox", `0 0 ${box.join(" ")}`);
    const turned = ([x, y]: Point): Point => [y, x];
    const lay = (parents: number[], box: Point, stretch?: number) =>
      layOut(parents, box, WIDEST * em, stretch);
    // A forest that will grow too tall for the box lies on its side from the start.
    const upright = lay(lesson.endParents, box).unit;
    const isSideways = upright < NARROWEST * em && lay(lesson.endParents, turned(box)).unit > 1.3 * upright;
    const round = lay(parents, isSideways ? turned(box) : box);
    const slim = lay(parents, box, SLIM);
    const isSlim = !isSideways && round.unit < NARROWEST * em && slim.unit > 0.8 * round.unit;
    const { places, unit }: Layout = isSlim ? slim : round;
    const [rx, ry] = [0.45 * unit, 0.45 * unit * (isSlim ? SLIM : 1)];
    setText(this.#rootsAt, isSideways ? "left" : "top");

    const lines = parents.map((parent, piece) =>
      parent === piece ? undefined : svg("line", { class: pointers[piece] ?? "" }),
    );
    const discs = parents.map((_, piece) =>
      svg(
        "g",
        { class: nodes[piece] ?? "", "data-piece": piece },
        svg("ellipse", { rx, ry, fill: fill(piece) }),
        svg(
          "text",
          { "font-size": 1.25 * ry, dy: ".35em", fill: ink(piece), transform: `rotate(${isSlim ? -90 : 0})` },
          String(piece),
        ),
      ),
    );
    this.#picture.replaceChildren(...lines.flatMap((line) => line ?? []), ...discs);

    const [from, to] = [this.#places, isSideways ? places.map(turned) : places];
    const [dx, dy] = isSideways ? [rx, 0] : [0, ry];
    const start = matchMedia("(prefers-reduced-motion: reduce)").matches ? -Infinity : performance.now();
    const draw = () => {
      const left = Math.max(0, 1 - (performance.now() - start) / MOVE_MS) ** 2;
      this.#places = to.map(([x, y], piece) => {
        const [oldX, oldY] = from[piece] ?? [x, y];
        return [x + left * (oldX - x), y + left * (oldY - y)];
      });
      for (const [piece, [x, y]] of this.#places.entries()) {
        const [upX = 0, upY = 0] = this.#places[parents[piece] ?? 0] ?? [];
        discs[piece]?.setAttribute("transform", `translate(${x} ${y})`);
        for (const [name, value] of Object.entries({ x1: x - dx, y1: y - dy, x2: upX + dx, y2: upY + dy })) {
          lines[piece]?.setAttribute(name, String(value));
        }
      }
      if (left) this.#frame = requestAnimationFrame(draw);
    };
    cancelAnimationFrame(this.#frame);
    draw();
  }
}
