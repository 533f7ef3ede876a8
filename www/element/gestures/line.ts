// Turns a drag into edits. All points here are in cells.

import type { Edit, Point } from "../../model/figure.js";

export interface Line {
  /** Gives the edits on the way to a point. */
  moveTo(point: Point): Edit[];
  /** Gives any edit that the end of the drag adds. */
  end(): Edit[];
}

/** Points along the way from one point to another, close enough that no cell is missed. */
function pointsBetween([fromX, fromY]: Point, [toX, toY]: Point): Point[] {
  const parts = Math.ceil(4 * Math.hypot(toX - fromX, toY - fromY));
  return Array.from({ length: parts }, (_, part) => {
    const share = (part + 1) / parts;
    return [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
  });
}

/** The line of the `/` pen, the `\` pen and the eraser. It puts one digit in every cell that it crosses. */
export class PaintedLine implements Line {
  constructor(
    private at: Point,
    private readonly size: Point,
    private readonly digit: number,
  ) {}

  moveTo(point: Point): Edit[] {
    const edits = new Map<string, Edit>();
    const [cols, rows] = this.size;
    for (const [x, y] of [this.at, ...pointsBetween(this.at, point)]) {
      const [row, col] = [Math.floor(y), Math.floor(x)];
      if (row >= 0 && col >= 0 && row < rows && col < cols)
        edits.set(`${row},${col}`, [row, col, this.digit]);
    }
    this.at = point;
    return [...edits.values()];
  }

  end(): Edit[] {
    return [];
  }
}

/** How far a drag must go before its direction is known. */
const SHORTEST_DRAG = 0.3;
/** How far along a diagonal the pointer must be to draw it. At a half or less, the line would waver. */
const WHILE_MOVING = 0.6;
const AT_THE_END = 0.4;

/**
 * The line of the usual pen. It goes from corner to corner of the grid after the pointer, so that its
 * strokes always connect, and a loop really encloses something.
 */
export class ConnectedLine implements Line {
  #corner?: Point;

  constructor(
    private at: Point,
    private readonly size: Point,
  ) {}

  moveTo(point: Point): Edit[] {
    this.#corner ??= this.#firstCorner(point);
    if (!this.#corner) return [];
    return pointsBetween(this.at, point).flatMap((next) => {
      this.at = next;
      return this.#follow(WHILE_MOVING);
    });
  }

  end(): Edit[] {
    return this.#follow(AT_THE_END);
  }

  /** The corner nearest the start, leaning away from where the drag is going. */
  #firstCorner(to: Point): Point | undefined {
    const length = Math.hypot(to[0] - this.at[0], to[1] - this.at[1]);
    if (length < SHORTEST_DRAG) return;
    const nearest = (axis: 0 | 1) => {
      const lean = (SHORTEST_DRAG * (to[axis] - this.at[axis])) / length;
      return this.#onBoard(Math.round(this.at[axis] - lean), axis);
    };
    return [nearest(0), nearest(1)];
  }

  #follow(threshold: number): Edit[] {
    if (!this.#corner) return [];
    const x = this.#towardsPointer(this.#corner[0], 0);
    const y = this.#towardsPointer(this.#corner[1], 1);
    if ((x.progress + y.progress) / 2 < threshold) return [];
    this.#corner = [x.corner, y.corner];
    const isFalling = x.direction === y.direction;
    return [[y.cell, x.cell, isFalling ? 2 : 1]];
  }

  /** The next step from a corner along one axis. At the frame it can only go inwards. */
  #towardsPointer(from: number, axis: 0 | 1) {
    const offset = this.#onBoard(this.at[axis], axis) - from;
    const goesForward = from === 0 || (from < this.size[axis] && offset >= 0);
    const direction = goesForward ? 1 : -1;
    const corner = from + direction;
    return { direction, corner, cell: Math.min(from, corner), progress: offset * direction };
  }

  #onBoard(position: number, axis: 0 | 1): number {
    return Math.min(this.size[axis], Math.max(0, position));
  }
}
