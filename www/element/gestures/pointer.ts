// Mouse, pen and touch: a click edits a cell, a drag draws, and a pinch zooms and pans.

import type { Edit, FigureState, Point } from "../../model/figure.js";
import { taskOf } from "../../task/index.js";
import type { Stage } from "../stage.js";
import { nextDigit, setCell, zoomForEditing } from "./edit.js";
import { isTyping } from "./keys.js";
import { ConnectedLine, type Line, PaintedLine } from "./line.js";

/** A line often starts on the frame, so a drag may start this many pixels outside the board. */
const FRAME_REACH = 14;
/** A press that moves fewer pixels than this is still a click. */
const CLICK_DISTANCE = 6;
/** A finger that rests for this many milliseconds is pointing, and not tapping. */
const LONGEST_TAP = 500;
/** A double click that zooms must not edit too, so clicks edit nothing for this many milliseconds. */
const DOUBLE_CLICK = 500;
/** A second finger that lands within this many milliseconds was always meant as a pinch. */
const PINCH_DELAY = 300;
const PEN_DIGITS = { eraser: 0, rising: 1, falling: 2 };
const [LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON] = [0, 1, 2];

interface Press {
  start: Point;
  time: number;
  /** Whether a drag draws. If not, it pans. */
  draws: boolean;
  /** False once the press has become something other than a click. */
  mayBeClick: boolean;
  isDrag: boolean;
  hasDrawn: boolean;
  /** The line so far, and the size of the board that it is for. */
  line?: { size: string; path: Line };
}

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Whether a press has moved too far to be a click. Both points are in CSS pixels. */
export function isDrag(start: Point, now: Point): boolean {
  return distance(start, now) >= CLICK_DISTANCE;
}

function startLine({ pen, rows, cols }: FigureState, from: Point): Line {
  const size: Point = [cols, rows];
  return pen === "cycle" ? new ConnectedLine(from, size) : new PaintedLine(from, size, PEN_DIGITS[pen]);
}

class Pointers {
  /** Where each finger or button that is down was last seen. */
  readonly #down = new Map<number, Point>();
  #press?: Press;
  #lastZoomClick = -Infinity;

  constructor(private readonly stage: Stage) {}

  /** Whether the board is using the press, so that the page must not scroll or select text. */
  get isInUse(): boolean {
    return this.#down.size > 1 || (this.#down.size === 1 && !!this.#press?.draws);
  }

  begin(event: PointerEvent): void {
    const { stage } = this;
    const isTouch = event.pointerType === "touch";
    // A press that ended out of sight must not count as a second finger.
    if (event.isPrimary) this.#down.clear();
    const isSecondFinger = this.#down.size > 0;
    const mayDraw = stage.figure.state.editable && (stage.host.immersive || !isTouch);
    const draws = mayDraw && !isSecondFinger && event.button === LEFT_BUTTON;
    const start = stage.pointOf(event);
    if (!isSecondFinger && !stage.isOnBoard(start, draws ? FRAME_REACH : 0)) return;

    const drewByMistake = this.#press?.hasDrawn && event.timeStamp - this.#press.time < PINCH_DELAY;
    if (isSecondFinger && drewByMistake) stage.undo();
    this.#down.set(event.pointerId, start);
    stage.node.setPointerCapture(event.pointerId);
    // A click that only leaves a text field is not meant as a stroke.
    const isAimed = stage.isOnBoard(start) && !isTyping();
    const mayBeClick = isAimed && !isSecondFinger && event.button !== MIDDLE_BUTTON;
    this.#press = { start, time: event.timeStamp, draws, mayBeClick, isDrag: false, hasDrawn: false };
    stage.figure.hideCursor();
    stage.figure.point(start, !isTouch);
  }

  move(event: PointerEvent): void {
    const { stage } = this;
    const press = this.#press;
    const from = this.#down.get(event.pointerId);
    const to = stage.pointOf(event);
    if (!press || !from) {
      stage.figure.point(event.pointerType === "touch" ? undefined : to, true);
      return;
    }
    press.isDrag ||= this.#down.size > 1 || isDrag(press.start, to);
    if (!press.isDrag) return;
    this.#down.set(event.pointerId, to);
    if (stage.figure.state.pointed) stage.figure.point();

    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    if (press.draws && stage.figure.state.view.editable) this.#drawTo(press, from, to);
    else if (other) this.#pinch(from, to, other);
    else {
      press.mayBeClick = false;
      stage.moveView(1, to, [to[0] - from[0], to[1] - from[1]]);
    }
  }

  end(event: PointerEvent): void {
    const press = this.#press;
    if (!this.#down.delete(event.pointerId) || !press) return;
    const { figure } = this.stage;
    const isTouch = event.pointerType === "touch";
    const isLifted = event.type === "pointerup";
    if (isLifted) {
      this.#draw(press, press.line?.path.end() ?? []);
      const hasRested = isTouch && event.timeStamp - press.time > LONGEST_TAP;
      if (press.mayBeClick && !hasRested) this.#click(press.start, event);
    }
    figure.endStroke();
    // A finger leaves no pointer behind, except after a tap on a board that is only for looking at.
    const staysPointing = !isTouch || (isLifted && press.mayBeClick && !figure.state.editable);
    figure.point(staysPointing ? this.stage.pointOf(event) : undefined, !isTouch && !press.mayBeClick);
    if (!this.#down.size) this.#press = undefined;
  }

  #drawTo(press: Press, from: Point, to: Point): void {
    const { state } = this.stage.figure;
    // The board may have been resized since the press began, by a field that lost the focus.
    const size = `${state.rows}x${state.cols}`;
    if (press.line?.size !== size) press.line = { size, path: startLine(state, this.stage.toBoard(from)) };
    this.#draw(press, press.line.path.moveTo(this.stage.toBoard(to)));
  }

  #draw(press: Press, edits: Edit[]): void {
    if (!edits.length) return;
    const { figure } = this.stage;
    const stopListening = figure.subscribe((change) => {
      press.hasDrawn ||= change.boardChanged;
    });
    this.stage.edit(() => figure.draw(edits));
    stopListening();
    press.mayBeClick = false;
  }

  /** One finger has moved. The other one stays on its point of the board. */
  #pinch(from: Point, to: Point, other: Point): void {
    const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
    const middle: Point = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
    this.stage.moveView(factor, middle, [(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]);
  }

  #click(at: Point, { button, ctrlKey, timeStamp }: PointerEvent): void {
    const { figure } = this.stage;
    const { view, editable, pointed } = figure.state;
    if (!view.editable) {
      this.#lastZoomClick = timeStamp;
      this.stage.moveView(zoomForEditing(view.cell), at);
      return;
    }
    if (timeStamp - this.#lastZoomClick <= DOUBLE_CLICK) return;
    const task = taskOf(figure);
    if (task?.kind === "join" && pointed) task.pick(pointed.triangle);
    if (!editable) return;
    figure.aimAt(at);
    const { cursor } = figure.state;
    if (cursor) setCell(this.stage, cursor, nextDigit(cursor, button === RIGHT_BUTTON || ctrlKey));
  }
}

export function followPointer(stage: Stage, signal: AbortSignal): void {
  const { node, host } = stage;
  const pointers = new Pointers(stage);
  const listen = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => node.addEventListener(type, listener, { signal, passive: false });

  listen("pointerdown", (event) => pointers.begin(event));
  listen("pointermove", (event) => pointers.move(event));
  listen("pointerup", (event) => pointers.end(event));
  listen("pointercancel", (event) => pointers.end(event));
  listen("pointerleave", (event) => event.pointerType !== "touch" && stage.figure.point());
  listen("contextmenu", (event) => {
    if (stage.figure.state.editable && stage.isOnBoard(stage.pointOf(event))) event.preventDefault();
  });
  // The middle button would start the browser's own scrolling or, on Linux, paste.
  for (const type of ["mousedown", "mouseup", "auxclick"] as const) {
    listen(type, (event) => event.button === MIDDLE_BUTTON && event.preventDefault());
  }

  // Just outside the frame, a press lands on the empty space of something that holds the board.
  const pressOutside = (event: PointerEvent) => {
    const [target] = event.composedPath();
    const holdsBoard = target instanceof Element && (target.contains(host) || target.contains(node));
    if (!stage.isNearScreen || !holdsBoard || target === node || !event.isPrimary) return;
    pointers.begin(event);
  };
  document.addEventListener("pointerdown", pressOutside, { signal });
  const keepFromPage = (event: Event) => pointers.isInUse && event.cancelable && event.preventDefault();
  document.addEventListener("selectstart", keepFromPage, { signal });
  // A listener on the whole document slows a post's scrolling, so only a figure that fills the page has one.
  (host.immersive ? document : node).addEventListener("touchstart", keepFromPage, { signal, passive: false });
}
