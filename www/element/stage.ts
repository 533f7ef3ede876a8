// The stage is the box that the board is shown in. This measures it, and paints its canvas.
// The canvas is placed absolutely, so its size never feeds back into the layout.

import { createRef } from "preact";
import type { Change, FigureModel, FigureState, Point } from "../model/figure.js";
import type { TagModel } from "../model/tag.js";
import { paintScene } from "./canvas.js";
import { paletteOf } from "./palette.js";
import { spread } from "./spread.js";

export const ZOOM_FACTOR = 1.6;
const PRINT_DENSITY = 3;
/** A figure within this many pixels of the screen is painted, so that it is ready when it arrives. */
const NEAR = 400;

/** The element, as far as its parts need to know it. */
export type Host = HTMLElement & { readonly immersive: boolean };

/** A stage's width over its height. It is the board's own, unless that would be very flat or very tall. */
export function stageRatio(rows: number, cols: number): number {
  return Math.min(8, Math.max(0.5, cols / rows));
}

/** The point of the board from which a change's new colours come. */
function originOf({ edits, before }: Change, { count, lesson }: FigureState): Point | undefined {
  const edit = edits.at(-1);
  if (edit) return count === before.count ? undefined : [edit[1] + 0.5, edit[0] + 0.5];
  const isNextStep = before.lesson && lesson?.position === before.lesson.position + 1;
  return isNextStep ? lesson?.origin : undefined;
}

export class Stage {
  /** The view fills these in. */
  readonly box = createRef<HTMLDivElement>();
  readonly canvas = createRef<HTMLCanvasElement>();
  readonly probes = createRef<HTMLDivElement>();
  isNearScreen = false;
  /** Until the figure is first shown, a view may leave out whatever does not change its size. */
  hasBeenShown = false;
  /** What the canvas shows. */
  #painted?: { state: FigureState; font: string };

  constructor(
    readonly host: Host,
    private readonly tag: TagModel,
    readonly renderSoon: () => void,
  ) {}

  get figure(): FigureModel {
    return this.tag.figure;
  }

  get node(): HTMLElement {
    return this.box.current as HTMLElement;
  }

  get font(): string {
    return getComputedStyle(this.host).fontFamily || "sans-serif";
  }

  readonly repaint = (): void => {
    if (this.isNearScreen) this.renderSoon();
  };

  /** Follows the size, the pixel ratio and the distance from the screen, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const sizes = new ResizeObserver(this.repaint);
    sizes.observe(this.node);
    // The host is watched a frame late, since fitting the figure into it resizes the stage.
    const hostSizes = new ResizeObserver(() => this.isNearScreen && requestAnimationFrame(this.repaint));
    hostSizes.observe(this.host);
    const distance = new IntersectionObserver((entries) => this.#setNear(!!entries.at(-1)?.isIntersecting), {
      rootMargin: `${NEAR}px`,
    });
    distance.observe(this.host);
    // The observer first answers after a frame has been shown, and that frame should have the board in it.
    requestAnimationFrame(() => {
      const { top, bottom, height } = this.host.getBoundingClientRect();
      if (height && bottom > 0 && top < innerHeight) this.#setNear(true);
    });
    signal.addEventListener("abort", () => {
      for (const observer of [sizes, hostSizes, distance]) observer.disconnect();
      this.isNearScreen = false;
      this.releaseCanvas();
    });

    const watchPixelRatio = () => {
      const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      query.addEventListener("change", watchPixelRatio, { signal, once: true });
      this.repaint();
    };
    watchPixelRatio();
    // A slide deck rescales its slides a frame after a resize, and no observer reports that.
    addEventListener("resize", () => requestAnimationFrame(this.repaint), { signal });
  }

  #setNear(isNear: boolean): void {
    if (isNear === this.isNearScreen) return;
    this.isNearScreen = isNear;
    this.renderSoon();
  }

  readPalette(): void {
    if (this.probes.current) this.figure.setPalette(paletteOf(this.probes.current));
  }

  /** Tells the figure the stage's size as it appears, after any scaling by the post. */
  measure(density = devicePixelRatio): DOMRect {
    const box = this.node.getBoundingClientRect();
    if (box.width && box.height) this.figure.setStageSize(box.width, box.height, density);
    return box;
  }

  paint(forPrint: boolean): void {
    const { width, height } = this.measure(forPrint ? PRINT_DENSITY : devicePixelRatio);
    const [canvas, state, font] = [this.canvas.current, this.figure.state, this.font];
    const isCurrent = this.#painted?.state === state && this.#painted.font === font;
    if (!canvas || !width || !height || isCurrent) return;
    const painted = paintScene(canvas, font, (context) => this.figure.paint(context));
    for (const [index, side] of ["left", "top", "width", "height"].entries()) {
      canvas.style.setProperty(side, `${100 * (painted?.place[index] ?? 0)}%`);
    }
    this.#painted = { state, font };
  }

  /** Gives the canvas's memory back. */
  releaseCanvas(): void {
    if (this.#painted && this.canvas.current) this.canvas.current.width = this.canvas.current.height = 0;
    this.#painted = undefined;
  }

  /** If an edit changed the count, or a lesson's step merged two groups, the next picture spreads from there. */
  spreadColour(change: Change): void {
    const { state } = this.figure;
    const origin = originOf(change, state);
    // The motion would tell a reader that a hidden count has changed.
    if (!origin || state.hidesCount || !this.#painted || !this.canvas.current) return;
    const { left, top, cell } = state.view;
    const { x, y } = this.node.getBoundingClientRect();
    spread(this.canvas.current, [x + left + origin[0] * cell, y + top + origin[1] * cell], cell);
  }

  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.measure();
    return [clientX - left, clientY - top];
  }

  /** The point of the board, in cells, under a point of the stage. It may be off the board. */
  toBoard([x, y]: Point): Point {
    const { left, top, cell } = this.figure.state.view;
    return [(x - left) / cell, (y - top) / cell];
  }

  /** Whether a point is on the part of the board that shows, or within `margin` pixels of it. */
  isOnBoard([x, y]: Point, margin = 0): boolean {
    const { width, height } = this.measure();
    const { rows, cols, view } = this.figure.state;
    const isBetween = (at: number, start: number, end: number) => at >= start - margin && at < end + margin;
    return (
      isBetween(x, Math.max(0, view.left), Math.min(width, view.left + cols * view.cell)) &&
      isBetween(y, Math.max(0, view.top), Math.min(height, view.top + rows * view.cell))
    );
  }

  /** Pans by some pixels, and zooms about a point of the stage, or about its middle. */
  moveView(factor: number, about?: Point, by?: Point): void {
    const { width, height } = this.measure();
    this.figure.moveView(factor, about ?? [width / 2, height / 2], by);
  }

  /** Runs a person's edit. If memory is too short for it, the figure shows why. */
  edit(action: () => void): void {
    this.tag.attempt("edit", action);
  }

  undo(): void {
    this.figure.whileBusy(() => this.edit(() => this.figure.undo()));
  }

  redo(): void {
    this.figure.whileBusy(() => this.edit(() => this.figure.redo()));
  }
}
