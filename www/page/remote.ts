// The keys that a presenter's remote sends: Page Down, Right or Space for Next, and Page Up or Left for Back.

import { isInField } from "../element/gestures/keys.js";
import { type Direction, stepFigure } from "../slides/step.js";
import { taskOf } from "../task/index.js";
import type { PageStore } from "./store.js";
import { useListener } from "./use-listener.js";

const PAGE_KEYS: Record<string, Direction> = { PageDown: 1, PageUp: -1 };
const OTHER_KEYS: Record<string, Direction> = { ArrowRight: 1, " ": 1, ArrowLeft: -1 };

function isForRemote(event: KeyboardEvent): boolean {
  const hasModifier = event.ctrlKey || event.altKey || event.metaKey || event.shiftKey;
  return !hasModifier && !event.defaultPrevented && !document.querySelector("dialog[open]");
}

const isIn = (event: Event, selector: string) => Boolean((event.target as Element).closest?.(selector));

/** Calls `move` for each key of a remote, for as long as there is a `move`. */
export function useRemote(store: PageStore, move?: (by: Direction, event: KeyboardEvent) => void): void {
  function take(by: Direction | undefined, event: KeyboardEvent): void {
    if (!move || !by || !isForRemote(event)) return;
    event.preventDefault();
    // Otherwise a lesson that has the focus would take a second step.
    event.stopPropagation();
    move(by, event);
  }

  /** This comes ahead of a figure, which would keep a lesson's steps to itself. */
  function onPageKey(event: KeyboardEvent): void {
    // A remote cannot move the focus. So a menu never keeps its keys, and while presenting no field does.
    const isForField = isInField(event) && !isIn(event, "select") && !store.isPresenting;
    if (!isForField) take(PAGE_KEYS[event.key], event);
  }

  /** This comes last, so that every control has had its turn. */
  function onOtherKey(event: KeyboardEvent): void {
    const controls = event.key === " " ? "button, input, summary, stroke-board" : "pre, stroke-board";
    if (!isInField(event) && !isIn(event, controls)) take(OTHER_KEYS[event.key], event);
  }

  useListener("keydown", onPageKey, { capture: true });
  useListener("keydown", onOtherKey);
}

/** The remote on the person's own board. Past either end it goes into the tour, whose ends lead back here. */
export function useBoardRemote(store: PageStore): void {
  function move(by: Direction, event: KeyboardEvent): void {
    const { figure } = store;
    if (figure.state.lesson && figure.step(by)) return;
    if (stepFigure(figure, {}, by) || (by > 0 && taskOf(figure)?.reveal())) return;
    // A key that is held stops here, or it would go round for ever.
    if (!event.repeat) store.open("slides", { tour: by > 0 ? "1" : "end" });
  }
  // A place, such as a slide or Compare, is a screen that covers the board.
  const showsBoard = Object.keys(store.place).length === 0;
  useRemote(store, store.isPresenting && showsBoard ? move : undefined);

  // On the front page Page Down begins, unless it has something to scroll.
  useListener("keydown", (event) => {
    if (store.mode !== "front" || event.key !== "PageDown" || !isForRemote(event) || isInField(event)) return;
    if (isIn(event, ".tabs, .presets") || document.documentElement.scrollHeight > innerHeight) return;
    event.preventDefault();
    move(1, event);
  });
}
