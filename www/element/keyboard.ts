// The keys of the board itself. They go by the character typed, so any layout works.

import type { OpenBoard, Point } from "./open-board.js";
import { COMFORTABLE, type Manners, SMALLEST_EDITABLE } from "./pointer.js";
import type { Stage } from "./stage.js";

export const KEYS_HELP =
  "Arrows move. Space cycles the cell; 0, 1, 2, slash and backslash set it. Plus and minus zoom, and F fits.";
export const ZOOM_STEP = 1.6;

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const DIGITS: Record<string, number> = { 0: 0, ".": 0, Backspace: 0, Delete: 0, 1: 1, "/": 1, 2: 2, "\\": 2 };
const ZOOMS: Record<string, number> = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, f: 0 };
const PAN_STEP = 80;

/** The Latin letter for a key: the one typed or, in another script, the one printed beside it. */
function letter({ key, code }: KeyboardEvent): string {
  return (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/** Keeps a key that was used from the page, which may be a slide deck with keys of its own. */
export function onKey(
  target: EventTarget,
  use: (event: KeyboardEvent) => boolean,
  signal?: AbortSignal,
): void {
  const listener = (event: Event) => {
    if (event.defaultPrevented || !use(event as KeyboardEvent)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  target.addEventListener("keydown", listener, { signal });
}

/** Undoes or redoes if the key asks for it, and says whether it did. */
export function travelKey(event: KeyboardEvent, open: OpenBoard): boolean {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && letter(event);
  if (key !== "z" && key !== "y") return false;
  open.travel(key === "y" || event.shiftKey ? "redo" : "undo");
  return true;
}

export function followKeys(stage: Stage, open: OpenBoard, manners: Manners): void {
  const { cursor } = open;
  const reveal = () => {
    stage.measure();
    cursor.shown = true;
    open.pointer = undefined;
    open.view((editor) => editor.reveal(cursor.row, cursor.col));
  };
  const edit = (choose: (digit: number) => number) => {
    if (manners.readonly) return false;
    const { cellSize } = open.report;
    if (cellSize < SMALLEST_EDITABLE) stage.zoom(COMFORTABLE / cellSize);
    reveal();
    open.edit(cursor.row, cursor.col, choose);
    open.endStep();
    return true;
  };

  onKey(stage.node, (event) => {
    const { key, code, shiftKey } = event;
    // Many layouts type a backslash with AltGr, which reads as Ctrl and Alt, or with Option.
    const typed = event.altKey && (key === "\\" || key === "/");
    if (!typed && (event.ctrlKey || event.metaKey || event.altKey)) return false;
    const { rows, cols } = open.report;
    const arrow = ARROWS[key] ?? ({ Home: [-cols, 0], End: [cols, 0] } as Record<string, Point>)[key];
    const zoom = ZOOMS[letter(event)];
    // On some layouts the digit keys type digits only with Shift.
    const digit =
      DIGITS[key] ?? (zoom === undefined && !shiftKey ? DIGITS[code.replace("Digit", "")] : undefined);

    if (key === " " || key === "Enter") return edit((before) => (before + (shiftKey ? 2 : 1)) % 3);
    if (digit !== undefined) return edit(() => digit);
    if (zoom !== undefined) {
      stage.zoom(zoom);
      if (cursor.shown) reveal();
    } else if (arrow && shiftKey) {
      open.view((editor) => editor.pan(-PAN_STEP * arrow[0], -PAN_STEP * arrow[1]));
    } else if (arrow) {
      cursor.col = Math.max(0, Math.min(cols - 1, cursor.col + arrow[0]));
      cursor.row = Math.max(0, Math.min(rows - 1, cursor.row + arrow[1]));
      reveal();
    }
    return zoom !== undefined || !!arrow;
  });
  for (const type of ["focus", "blur"]) {
    stage.node.addEventListener(type, () => {
      cursor.shown = stage.node.matches(":focus-visible");
      open.changed("view");
    });
  }
}
