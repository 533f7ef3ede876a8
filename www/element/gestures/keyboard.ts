// The keys of a figure: those of the board itself, and those that work wherever the focus is in it.

import { Quiz } from "../../lesson/quiz.js";
import type { Point } from "../../model/figure.js";
import type { Spot } from "../../wasm/engine.js";
import { type Stage, ZOOM_FACTOR } from "../stage.js";
import { nextDigit, setCell, zoomForEditing } from "./edit.js";
import { isInField, letterOf, onKey, undoKeyOf } from "./keys.js";

/** More cells than any board has on a side. */
const FAR = 4096;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-FAR, 0],
  End: [FAR, 0],
};
const DIGITS: Record<string, number> = { 0: 0, ".": 0, Backspace: 0, Delete: 0, 1: 1, "/": 1, 2: 2, "\\": 2 };
/** A factor of 0 fits the whole board. */
const ZOOMS: Record<string, number> = { "+": ZOOM_FACTOR, "=": ZOOM_FACTOR, "-": 1 / ZOOM_FACTOR, f: 0 };
const STEPS: Record<string, number> = { PageUp: -1, PageDown: 1 };
const PAN_PIXELS = 80;

export function followKeys(stage: Stage, signal: AbortSignal): void {
  const { node, host } = stage;
  onKey(node, (event) => boardKey(event, stage), signal);
  onKey(host, (event) => figureKey(event, stage), signal);
  onKey(document, (event) => takesPageKeys(stage) && figureKey(event, stage), signal);
  node.addEventListener("focus", () => node.matches(":focus-visible") && moveCursor(stage), { signal });
  node.addEventListener("blur", () => stage.figure.hideCursor(), { signal });
}

/** A figure that fills the page takes the page's keys too, unless it is hidden or behind a dialog. */
function takesPageKeys({ host, node }: Stage): boolean {
  if (!host.immersive || !node.getClientRects().length) return false;
  return document.querySelector(":modal")?.contains(host) ?? true;
}

function figureKey(event: KeyboardEvent, stage: Stage): boolean {
  if (isInField(event)) return false;
  const by = STEPS[event.key];
  if (by && !event.ctrlKey) return stepKey(event, stage, by);

  const action = undoKeyOf(event);
  if (!action || !stage.figure.state.editable) return false;
  stage[action]();
  return true;
}

/** PageUp and PageDown move through a lesson. At its ends they are left to the page. */
function stepKey(event: KeyboardEvent, { figure, host, node }: Stage, by: number): boolean {
  const { controls, readonly, bare } = figure.state.options;
  const scrollsPost = readonly && !host.immersive && event.composedPath()[0] === node;
  return !!controls && !bare && !scrollsPost && figure.companion(Quiz).step(by);
}

function boardKey(event: KeyboardEvent, stage: Stage): boolean {
  const { key, code, shiftKey } = event;
  // Many layouts type a backslash with AltGr, which reads as Ctrl and Alt, or with Option.
  const isTypedStroke = event.altKey && (key === "\\" || key === "/");
  if (!isTypedStroke && (event.ctrlKey || event.metaKey || event.altKey)) return false;

  const factor = ZOOMS[letterOf(event)];
  // On some layouts the digit keys type digits only with Shift.
  const printedDigit = factor === undefined && !shiftKey ? DIGITS[code.replace("Digit", "")] : undefined;
  const digit = DIGITS[key] ?? printedDigit;
  const arrow = ARROWS[key];

  if (key === " " || key === "Enter") return edit(stage, (cell) => nextDigit(cell, shiftKey));
  if (digit !== undefined) return edit(stage, () => digit);
  if (factor !== undefined) return zoom(stage, factor);
  return !!arrow && arrowKey(stage, arrow, shiftKey);
}

/** Edits the cursor's cell. If there is no cursor yet, or its cell is too small to see, this only shows it. */
function edit(stage: Stage, digitFor: (cell: Spot) => number): boolean {
  const { figure } = stage;
  const { cursor, view, editable } = figure.state;
  if (!editable) return false;
  moveCursor(stage);
  if (!view.editable) {
    figure.zoomAtCursor(zoomForEditing(view.cell));
  } else if (cursor) {
    setCell(stage, cursor, digitFor(cursor));
    figure.endStroke();
  }
  return true;
}

function zoom(stage: Stage, factor: number): true {
  if (stage.figure.state.showsCursor) stage.figure.zoomAtCursor(factor);
  else stage.moveView(factor);
  return true;
}

function arrowKey(stage: Stage, [right, down]: Point, pans: boolean): boolean {
  if (pans) stage.moveView(1, undefined, [-PAN_PIXELS * right, -PAN_PIXELS * down]);
  else if (!stage.figure.state.options.readonly || stage.host.immersive) moveCursor(stage, [right, down]);
  else if (Math.abs(right) === 1) browse(stage, right);
  else return false;
  return true;
}

/** On a read-only board in a post, Up and Down scroll the post. So Left and Right go on to the next row. */
function browse(stage: Stage, by: number): void {
  const { cursor, rows, cols } = stage.figure.state;
  if (!cursor) {
    moveCursor(stage);
    return;
  }
  const index = Math.max(0, Math.min(rows * cols - 1, cursor.row * cols + cursor.col + by));
  moveCursor(stage, [(index % cols) - cursor.col, Math.floor(index / cols) - cursor.row]);
}

function moveCursor(stage: Stage, by?: Point): void {
  stage.measure();
  stage.figure.moveCursor(by);
}
