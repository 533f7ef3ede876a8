// The keys that a presenter's remote sends. They go through the person's own board and then the tour, in a ring,
// so whichever is pressed, the other goes back.

import { useLayoutEffect } from "preact/hooks";
import { isInField } from "../element/gestures/keys.js";
import { type Direction, stepFigure } from "../slides/step.js";
import { taskOf } from "../task/index.js";
import type { PageStore } from "./store.js";

const PAGE_KEYS: Record<string, Direction> = { PageDown: 1, PageUp: -1 };
const OTHER_KEYS: Record<string, Direction> = { ArrowRight: 1, " ": 1, ArrowLeft: -1 };

function isForRemote(event: KeyboardEvent): boolean {
  const hasModifier = event.ctrlKey || event.altKey || event.metaKey || event.shiftKey;
  return !hasModifier && !event.defaultPrevented && !document.querySelector("dialog[open]");
}

const isIn = (event: Event, selector: string) => Boolean((event.target as Element).closest?.(selector));

/** Calls `move` for each key of a remote, for as long as there is a `move`. */
export function useRemote(store: PageStore, move?: (by: Direction, event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    if (!move) return;
    const take = (by: Direction, event: KeyboardEvent) => {
      event.preventDefault();
      // Otherwise a lesson that has the focus would take a second step.
      event.stopPropagation();
      move(by, event);
    };

    /** This comes ahead of a figure, which would keep a lesson's steps to itself. */
    function onPageKey(event: KeyboardEvent): void {
      const by = PAGE_KEYS[event.key];
      // A remote cannot move the focus, so while presenting no control may hold its keys.
      if (by && isForRemote(event) && (store.isPresenting || !isInField(event))) take(by, event);
    }

    /** This comes last, so that every control has had its turn. */
    function onOtherKey(event: KeyboardEvent): void {
      const by = OTHER_KEYS[event.key];
      const users = event.key === " " ? "button, input, summary, stroke-board" : "pre, stroke-board";
      if (by && isForRemote(event) && !isInField(event) && !isIn(event, users)) take(by, event);
    }

    const controller = new AbortController();
    addEventListener("keydown", onPageKey, { capture: true, signal: controller.signal });
    addEventListener("keydown", onOtherKey, { signal: controller.signal });
    return () => controller.abort();
  });
}

/** The remote while the page shows the person's own board. */
export function useBoardRemote(store: PageStore): void {
  function move(by: Direction, event: KeyboardEvent): void {
    const { figure } = store;
    if (figure.state.lesson && figure.step(by)) return;
    if (stepFigure(figure, {}, by) || (by > 0 && taskOf(figure)?.reveal())) return;
    // A key that is held stops here, or it would go round for ever.
    if (!event.repeat) store.open("slides", { tour: by > 0 ? "1" : "end" });
  }
  useRemote(store, store.isPresenting && !store.isOnOtherPage ? move : undefined);

  // On the front page Page Down begins, unless it has something to scroll.
  useLayoutEffect(() => {
    if (store.isPresenting || store.mode !== "front" || store.hasLesson) return;
    function begin(event: KeyboardEvent): void {
      if (event.key !== "PageDown" || !isForRemote(event) || isInField(event)) return;
      if (isIn(event, ".tabs, .presets") || document.documentElement.scrollHeight > innerHeight) return;
      event.preventDefault();
      move(1, event);
    }
    addEventListener("keydown", begin);
    return () => removeEventListener("keydown", begin);
  });
}
