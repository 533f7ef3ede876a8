// The box that the board is shown in, and its canvas. The canvas is placed absolutely, so its
// size never feeds back into the layout.

import { html } from "../dom.js";
import { engine, type Look } from "../engine.js";
import type { SvgOptions } from "../types.js";
import type { OpenBoard, Point } from "./open-board.js";
import { forcesColours, Theme } from "./theme.js";

const PRINT_DENSITY = 3;

/** A stage's width over its height: the board's own, unless that would be a sliver or a tower. */
export function stageRatio(rows: number, cols: number): number {
  return Math.min(8, Math.max(0.5, cols / rows));
}

export class Stage {
  readonly #canvas = html("canvas", { part: "canvas", "aria-hidden": "true" });
  readonly node = html("div", {
    class: "stage",
    part: "board",
    tabindex: 0,
    role: "application",
    "aria-roledescription": "board",
    "aria-describedby": "keys",
  });
  readonly theme: Theme;
  /** Whether it is on screen or nearly. Nothing is painted otherwise. */
  visible = false;
  numbers = false;
  /** The region that is lit or, in a lesson, the piece. */
  pointed?: number;
  readonly #open: OpenBoard;

  constructor(open: OpenBoard) {
    this.#open = open;
    this.theme = new Theme(() => open.changed("view"));
    this.node.append(this.#canvas);
  }

  /** Follows its size, the pixel ratio and whether it can be seen, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const repaint = () => this.visible && this.#open.changed("view");
    const sizes = new ResizeObserver(() => this.visible && this.paint());
    const sight = new IntersectionObserver(
      (entries) => {
        this.visible = !!entries.at(-1)?.isIntersecting;
        repaint();
      },
      { rootMargin: "200px" },
    );
    for (const observer of [sizes, sight]) {
      observer.observe(this.node);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    signal.addEventListener("abort", () => {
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
    addEventListener("beforeprint", () => this.paint(PRINT_DENSITY), { signal });
    addEventListener("afterprint", repaint, { signal });
  }

  /** Tells Rust the stage's size as it appears, after any scaling by the host. */
  measure(density = devicePixelRatio): DOMRect {
    const box = this.node.getBoundingClientRect();
    if (box.width && box.height) this.#open.editor.setStage(box.width, box.height, density);
    return box;
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.measure();
    return [clientX - left, clientY - top];
  }

  /** Zooms about a point of the stage, or its middle. */
  zoom(factor: number, at?: Point): void {
    const { width, height } = this.measure();
    this.#open.view((editor) => editor.zoom(factor, ...(at ?? [width / 2, height / 2])));
  }

  /** How the board looks now; `live` adds the pointer's region and the cursor. */
  look(live = false, numbers = this.numbers || forcesColours()): Look {
    const { row, col, shown } = this.#open.cursor;
    const cursor = Uint32Array.from(live && shown ? [row, col] : []);
    return new (engine().Look)(this.theme.colours(), numbers, live ? this.pointed : undefined, cursor);
  }

  paint(density?: number): void {
    const { width, height } = this.measure(density);
    const context = this.#canvas.getContext("2d");
    if (!context || !width || !height) return;
    const place = this.#open.editor.paint(context, this.look(true), this.#font);
    for (const [index, side] of ["left", "top", "width", "height"].entries()) {
      this.#canvas.style.setProperty(side, `${100 * (place[index] ?? 0)}%`);
    }
  }

  /** Paints all the true regions on another canvas, `side` CSS pixels across or at a file's size. */
  paintWhole(canvas: HTMLCanvasElement, side?: number): void {
    const context = canvas.getContext("2d");
    if (context) this.#open.editor.paintWhole(context, this.look(), this.#font, side);
  }

  svg({ numbers, size }: SvgOptions): string {
    return this.#open.editor.svg(this.look(false, numbers), size);
  }

  get #font(): string {
    return getComputedStyle(this.node).fontFamily || "sans-serif";
  }
}
