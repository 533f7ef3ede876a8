// The two points of the option `points`, and the walk between them.

import type { FigureModel, Point } from "./figure.js";
import { Observable } from "./observable.js";
import { triangleAt, type Walk, walk } from "./walk.js";

/** The walk is searched for again at every move, which would be slow on a larger board. */
export const MAX_POINTS_SIDE = 64;
/** How near the frame a point may come, in cells. */
const RIM = 0.02;

export type PointName = "A" | "B";

export class TwoPoints extends Observable {
  /** On the diamond, these lie in the middle region, and no number of key presses puts one on a line. */
  readonly #places: Record<PointName, Point> = { A: [0.93, 0.22], B: [1.78, 1.07] };

  constructor(private readonly figure: FigureModel) {
    super();
  }

  get fitsBoard(): boolean {
    return Math.max(this.figure.state.rows, this.figure.state.cols) <= MAX_POINTS_SIDE;
  }

  /** In cells. It is always on the board, even after the board has shrunk. */
  placeOf(name: PointName): Point {
    const { rows, cols } = this.figure.state;
    const [x, y] = this.#places[name];
    const within = (length: number, side: number) => Math.max(RIM, Math.min(side - RIM, length));
    return [within(x, cols), within(y, rows)];
  }

  triangleOf(name: PointName): number {
    return triangleAt(this.placeOf(name), this.figure.state.cols);
  }

  move(name: PointName, to: Point): void {
    this.#places[name] = to;
    this.notify();
  }

  walk(): Walk | undefined {
    return walk(this.figure.grid(), this.placeOf("A"), this.placeOf("B"));
  }
}
