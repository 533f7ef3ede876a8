// The figure that is shared: the page's own, with the options that only a post has.

import type { FigureOptions } from "../../package/index.js";
import { board, cellCount } from "../elements.js";
import { linkedOptions, setPostOptions } from "../keeping/post-options.js";
import { tell } from "../notice.js";

/** No link holds this, since the page shows a lesson's controls always. */
let hasControls = true;

export function sharedOptions(): FigureOptions {
  return { ...linkedOptions(), controls: hasControls && !!board.method };
}

/** Replaces them all. */
export function setSharedOptions({ readonly = false, bare = false, controls, ...own }: FigureOptions): void {
  if (board.method) hasControls = !!controls;
  board.options = { ...own, controls: true };
  setPostOptions({ readonly, bare });
}

const marks = () => board.mark?.split(" ") ?? [];

export function toggledMarks(mark: string): string {
  return (marks().includes(mark) ? marks().filter((other) => other !== mark) : [...marks(), mark]).join(" ");
}

/** A mark may outlive what it marked, and a reader would be shown that as a slip. */
export function dropStrayMarks(): void {
  const isOnBoard = (mark: string) => {
    const [first = 0, second = 0] = mark.match(/\d+/g)?.map(Number) ?? [];
    if (mark.startsWith("region")) return first >= 1 && first <= board.count;
    return mark.startsWith("cell") ? first < board.rows && second < board.cols : first < 4 * cellCount();
  };
  const stray = marks().find((mark) => !isOnBoard(mark));
  if (!stray) return;
  board.mark = marks().filter(isOnBoard).join(" ");
  tell(`This board has no ${stray}, so that mark is gone.`);
}
