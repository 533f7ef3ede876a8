// Keeps one line of a box that scrolls in view.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useSize } from "./use-size.js";

/** The box is scrolled to `line` whenever `key` changes, or the box's size does. */
export function useInView<Line extends HTMLElement>(key: unknown) {
  const { box, size } = useSize();
  const line = useRef<Line>(null);
  useLayoutEffect(() => {
    if (box.current && line.current) reveal(line.current, box.current);
  }, [key, size]);
  return { box, line };
}

/** Scrolls the box alone, and only if it must. `scrollIntoView` would move the post too. */
function reveal(line: HTMLElement, box: HTMLElement): void {
  // Offsets are used, and not rectangles, because a figure may be scaled.
  const parent = line.offsetParent as HTMLElement | null;
  const top = line.offsetTop + (parent && parent !== box ? parent.offsetTop : 0);
  const margin = line.offsetHeight;
  const isInView = top >= box.scrollTop + margin && top + 2 * margin <= box.scrollTop + box.clientHeight;
  if (!isInView) box.scrollTop = top - (box.clientHeight - margin) / 2;
}
