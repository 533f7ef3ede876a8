// The box that the board is shown in, and its canvas. The canvas is placed absolutely, so its
// size never feeds back into the layout.

import { type FigureOptions, optionTexts } from "../model/options.js";
import { paintScene } from "./canvas.js";
import { html } from "./dom.js";
import type { OpenFigure, Point } from "./open-figure.js";
import { Theme } from "./theme.js";

const PRINT_DENSITY = 3;
const SPREAD_MILLISECONDS = 320;

/** A stage's width over its height: the board's own, unless that would be a sliver or a tower. */
export function stageRatio(rows: number, cols: number): number {
  return Math.min(8, Math.max(0.5, cols / rows));
}

export class Stage {
  readonly #canvas = html("canvas", { part: "canvas", "aria-hidden": "true" });
  readonly node = html(
    "div",
    {
      class: "stage",
      part: "board",
      tabindex: 0,
      role: "application",
      "aria-roledescription": "board",
      "aria-describedby": "keys",
    },
    this.#canvas,
    html("span", { class: "busy", part: "busy" }, "Working…"),
  );
  readonly theme: Theme;
  /** Whether it is on screen or nearly. Nothing is painted otherwise. */
  visible = false;
  /** The picture before an edit, while the new one spreads over it. */
  #before?: HTMLCanvasElement;

  constructor(readonly open: OpenFigure) {
    this.theme = new Theme(() => open.changed());
  }

  /** Follows its size, the pixel ratio and whether it can be seen, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const repaint = () => this.visible && this.open.changed();
    const sizes = new ResizeObserver(repaint);
    const sight = new IntersectionObserver(
      (entries) => {
        this.visible = !!entries.at(-1)?.isIntersecting;
        repaint();
      },
      { rootMargin: "200px" },
    );
    for (const observer of [sizes, sight]) observer.observe(this.node);
    signal.addEventListener("abort", () => {
      for (const observer of [sizes, sight]) observer.disconnect();
      this.visible = false;
    });
    const followRatio = () => {
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", followRatio, {
        signal,
        once: true,
      });
      repaint();
    };
    followRatio();
    // A frame later, when a slide deck has rescaled its slides, which no observer reports.
    addEventListener("resize", () => requestAnimationFrame(repaint), { signal });
    const print = () => {
      this.readTheme();
      this.paint(PRINT_DENSITY);
    };
    addEventListener("beforeprint", print, { signal });
    addEventListener("afterprint", repaint, { signal });
  }

  readTheme(): void {
    const { colours, isForced } = this.theme.read();
    this.open.inform("theme", [colours, isForced], (editor) => editor.setTheme(colours, isForced));
  }

  /** Tells Rust the stage's size as it appears, after any scaling by the host. */
  measure(density = devicePixelRatio): DOMRect {
    const box = this.node.getBoundingClientRect();
    const size = [box.width, box.height, density] as const;
    if (box.width && box.height) this.open.inform("size", size, (editor) => editor.setStage(...size));
    return box;
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.measure();
    return [clientX - left, clientY - top];
  }

  /** The point of the board, in cells, under a point of the stage. It may be off the board. */
  toBoard([x, y]: Point): Point {
    const { left, top, cell } = this.open.snapshot.view;
    return [(x - left) / cell, (y - top) / cell];
  }

  isOnBoard(at: Point): boolean {
    const [[x, y], { rows, cols }] = [this.toBoard(at), this.open.snapshot];
    return x >= 0 && y >= 0 && x < cols && y < rows;
  }

  /** Pans `by` some pixels, and zooms about a point of the stage, or its middle. */
  moveView(factor: number, at?: Point, by: Point = [0, 0]): void {
    const { width, height } = this.measure();
    this.open.act((editor) => editor.moveView(factor, ...(at ?? [width / 2, height / 2]), ...by));
  }

  paint(density?: number): void {
    const { width, height } = this.measure(density);
    if (!width || !height) return;
    const { place = [] } =
      paintScene(this.#canvas, this.#font, (context) => this.open.editor.paint(context)) ?? {};
    for (const [index, side] of ["left", "top", "width", "height"].entries()) {
      this.#canvas.style.setProperty(side, `${100 * (place[index] ?? 0)}%`);
    }
  }

  /** Paints the whole figure on another canvas as a file has it, with `changes` to its options. */
  paintWhole(canvas: HTMLCanvasElement, changes: FigureOptions, size?: number): void {
    this.readTheme();
    paintScene(canvas, this.#font, (context) =>
      this.open.editor.paintWhole(context, optionTexts(changes), size),
    );
  }

  /** Makes the next picture spread out from a cell, over the one that is showing. */
  spreadFrom([row, col]: number[]): void {
    const canvas = this.#canvas;
    if (row === undefined || col === undefined || !this.visible) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const before = canvas.cloneNode() as HTMLCanvasElement;
    before.removeAttribute("part");
    before.getContext("2d")?.drawImage(canvas, 0, 0);
    this.#before?.remove();
    this.#before = before;
    canvas.after(before);

    const [{ left, top, cell }, stage, box] = [
      this.open.snapshot.view,
      this.measure(),
      canvas.getBoundingClientRect(),
    ];
    const x = (stage.x + left + (col + 0.5) * cell - box.x) / box.width;
    const y = (stage.y + top + (row + 0.5) * cell - box.y) / box.height;
    const clipPath = [Math.min(30, (70 * cell) / box.width), 142].map(
      (radius) => `circle(${radius}% at ${100 * x}% ${100 * y}%)`,
    );
    canvas.animate({ clipPath }, { duration: SPREAD_MILLISECONDS, easing: "ease-in" }).onfinish = () =>
      before.remove();
  }

  get #font(): string {
    return getComputedStyle(this.node).fontFamily || "sans-serif";
  }
}
