// The keys that a presenter's remote sends. They go through the person's own board and then the tour, in a ring,
// so whichever is pressed, the other goes back.

import { isInField } from "../element/gestures/keys.js";
import { board } from "./elements.js";
import { isPresenting } from "./present.js";
import { moveTour, startTour, startTourAtEnd, tourPlace } from "./tour/tour.js";

type Way = 1 | -1;

const PAGE_KEYS: Record<string, Way> = { PageDown: 1, PageUp: -1 };
const OTHER_KEYS: Record<string, Way> = { ArrowRight: 1, " ": 1, ArrowLeft: -1 };

const isPlain = (event: KeyboardEvent) => !(event.ctrlKey || event.altKey || event.metaKey || event.shiftKey);

function move(by: Way, event: KeyboardEvent): void {
  event.preventDefault();
  if (tourPlace()) moveTour(by);
  else if (by > 0 && board.step < board.steps) board.next();
  else if (by < 0 && board.step > 0) board.prev();
  else if (by > 0 && board.hideCount) board.hideCount = false;
  // A key that is held stops here, or it would go round for ever.
  else if (event.repeat) return;
  else if (by > 0) startTour();
  else startTourAtEnd();
}

/** Heard ahead of the board, which would keep a lesson's steps to itself. */
function onPageKey(event: KeyboardEvent): void {
  const by = PAGE_KEYS[event.key];
  if (!by || !isPlain(event) || document.querySelector("dialog[open]")) return;
  // A remote can't move the focus, so while presenting no control may hold its keys. A scrubber's are the lesson's.
  const isScrubber = (event.composedPath()[0] as Element).matches?.("[type=range]");
  if (isPresenting() || (tourPlace() && (isScrubber || !isInField(event)))) move(by, event);
}

/** Heard last, so that every control has had its turn. */
function onOtherKey(event: KeyboardEvent): void {
  if (event.defaultPrevented || !isPlain(event) || isInField(event)) return;
  const isIn = (selector: string) => (event.target as Element).closest?.(selector);
  const by = OTHER_KEYS[event.key];
  if (by && (tourPlace() || isPresenting())) {
    if (!isIn(event.key === " " ? "button, input, stroke-board" : "stroke-board")) move(by, event);
  } else if (event.key === "PageDown" && !board.method && !isIn(".tools, #presets, dialog")) {
    // On the front page it begins, unless it has something to scroll.
    if (document.documentElement.scrollHeight <= innerHeight) move(1, event);
  }
}

export function setUpRemote(): void {
  addEventListener("keydown", onPageKey, { capture: true });
  addEventListener("keydown", onOtherKey);
}
