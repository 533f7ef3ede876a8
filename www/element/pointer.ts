// Mouse, pen and touch: click to cycle, drag to draw, and zoom and pan.

import type { OpenBoard, Point } from "./open-board.js";
import { Pen } from "./pen.js";
import type { Stage } from "./stage.js";

/** A click on a cell smaller than this, in CSS pixels, zooms in instead. */
export const SMALLEST_EDITABLE = 6;
/** The size of cell that such a zoom heads for. */
export const COMFORTABLE = 24;
/** A press that moves less than this is still a click. */
const SLOP = 6;
/** A finger that rests this many milliseconds is pointing, not tapping. */
const LONG_PRESS = 500;
/** A second finger that lands within this many milliseconds was always meant as a pinch. */
const PINCH_LAG = 300;

export interface Manners {
  readonly readonly: boolean;
  readonly immersive: boolean;
}

interface Press {
  start: Point;
  time: number;
  /** Set once the press has become something other than a click. */
  spent?: boolean;
  pen?: Pen;
  hasDrawn?: boolean;
}

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function followPointer(stage: Stage, open: OpenBoard, manners: Manners): void {
  const down = new Map<number, Point>();
  let press: Press | undefined;
  const toBoard = (at: Point) => [...open.editor.toBoard(...at)] as Point;
  const point = (at?: Point) => {
    open.pointer = at;
    open.changed("view");
  };

  function begin(event: PointerEvent): void {
    const start = stage.pointOf(event);
    // A press that ended out of sight must not count as a second finger.
    if (event.isPrimary) down.clear();
    down.set(event.pointerId, start);
    if (down.size > 1 && press?.hasDrawn && event.timeStamp - press.time < PINCH_LAG) open.travel("undo");
    stage.node.setPointerCapture(event.pointerId);
    open.cursor.shown = false;
    const { rows, cols, cellSize } = open.report;
    const begun: Press = { start, time: event.timeStamp, spent: down.size > 1 || event.button === 1 };
    const mayDraw = !manners.readonly && (manners.immersive || event.pointerType !== "touch");
    if (mayDraw && !begun.spent && event.button === 0 && cellSize >= SMALLEST_EDITABLE) {
      begun.pen = new Pen(toBoard(start), [cols, rows], (row, col, digit) => {
        begun.spent = true;
        begun.hasDrawn ||= open.editor.cell(row, col) !== digit;
        open.edit(row, col, () => digit);
      });
    }
    press = begun;
    point(start);
  }

  function move(event: PointerEvent): void {
    const [from, to] = [down.get(event.pointerId), stage.pointOf(event)];
    if (!press || !from) {
      point(to);
      return;
    }
    if (!press.spent && distance(press.start, to) < SLOP) return;
    down.set(event.pointerId, to);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (press.pen) {
      press.pen.moveTo(toBoard(to));
    } else {
      press.spent = true;
      // With two fingers, the one that rests stays on its point of the board.
      const share = other ? 0.5 : 1;
      open.editor.pan(share * (to[0] - from[0]), share * (to[1] - from[1]));
      if (other) {
        const middle: Point = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
        stage.zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), middle);
      }
    }
    point();
  }

  function end(event: PointerEvent): void {
    if (!down.delete(event.pointerId) || !press) return;
    const [at, isTouch] = [stage.pointOf(event), event.pointerType === "touch"];
    if (event.type === "pointerup") {
      press.pen?.lift();
      const rested = isTouch && event.timeStamp - press.time > LONG_PRESS;
      if (!press.spent && !rested) click(press.start, event.button === 2 || event.ctrlKey);
    }
    open.endStep();
    point(isTouch && (press.spent || !manners.readonly || event.type !== "pointerup") ? undefined : at);
    if (!down.size) press = undefined;
  }

  function click(at: Point, backwards: boolean): void {
    const [x, y] = toBoard(at);
    const { cellSize } = open.report;
    if (open.editor.regionAt(x, y) === undefined) return;
    if (cellSize < SMALLEST_EDITABLE) {
      stage.zoom(Math.min(8, COMFORTABLE / cellSize), at);
    } else if (!manners.readonly) {
      const [row, col] = [Math.floor(y), Math.floor(x)];
      Object.assign(open.cursor, { row, col });
      open.edit(row, col, (digit) => (digit + (backwards ? 2 : 1)) % 3);
    }
  }

  function wheel(event: WheelEvent): void {
    // A pinch on a trackpad comes as a wheel with Ctrl, in much smaller steps.
    if (!manners.immersive && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 40 : 1) * (event.ctrlKey ? 4 : 1);
    stage.zoom(Math.exp(-Math.max(-160, Math.min(160, pixels)) / 400), stage.pointOf(event));
  }

  const { node } = stage;
  node.addEventListener("pointerdown", begin);
  node.addEventListener("pointermove", move);
  node.addEventListener("pointerup", end);
  node.addEventListener("pointercancel", end);
  node.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && point());
  node.addEventListener("wheel", wheel, { passive: false });
  node.addEventListener("contextmenu", (event) => !manners.readonly && event.preventDefault());
  // Or the middle button would start the browser's own scrolling or, on Linux, paste.
  for (const type of ["mousedown", "mouseup", "auxclick"] as const) {
    node.addEventListener(type, (event) => event.button === 1 && event.preventDefault());
  }
  // One finger may scroll the page, but two are the board's.
  const keepPinch = (event: TouchEvent) =>
    event.targetTouches.length > 1 && event.cancelable && event.preventDefault();
  node.addEventListener("touchstart", keepPinch, { passive: false });
}
