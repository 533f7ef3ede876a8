// The figure as a reader will see it. It is read-only, so that a click marks and does not draw.

import { html } from "../../element/dom.js";
import type { StrokeBoard } from "../../element/index.js";
import { writeOptions } from "../../package/index.js";
import { board, byId } from "../elements.js";
import { setSharedOptions, sharedOptions, toggledMarks } from "./figure.js";
import { setOption } from "./options.js";

/** A larger board is not held twice. */
const MAX_SIDE = 500;
/** A press that moves further than this many pixels is a pan. */
const SLOP = 6;

let preview: StrokeBoard | undefined;

const wanted = () => ({ ...sharedOptions(), readonly: true });
const isCurrent = ({ options }: StrokeBoard) => `${writeOptions(options)}` === `${writeOptions(wanted())}`;

function markOnClick(element: StrokeBoard): void {
  let press: PointerEvent | undefined;
  element.addEventListener("pointerdown", (event) => {
    press = (event.composedPath()[0] as Element).matches("[part=board], [part=canvas]") ? event : undefined;
  });
  element.addEventListener("click", ({ x, y }) => {
    const { pointed } = element;
    if (pointed && press && Math.hypot(x - press.x, y - press.y) < SLOP) {
      const kind = byId("mark-kind").value as "region" | "triangle" | "cell";
      const number = kind === "cell" ? `${pointed.row},${pointed.col}` : pointed[kind];
      setOption("mark", toggledMarks(`${kind}:${number}`));
    }
    press = undefined;
  });
}

/** A new element, as a reader's is: not zoomed, and with nothing to undo. */
function create(): StrokeBoard {
  const element = html("stroke-board");
  element.board = board.grid;
  element.options = wanted();
  markOnClick(element);
  new ResizeObserver(() => element.style.setProperty("--height", `${element.offsetHeight}px`)).observe(
    element,
  );
  // What is done in the preview, such as a step, is done to the figure.
  element.addEventListener("options", () => {
    if (!isCurrent(element)) setSharedOptions({ ...element.options, readonly: sharedOptions().readonly });
  });
  return element;
}

export function showPreview(): void {
  const fits = Math.max(board.rows, board.cols) <= MAX_SIDE;
  byId("marking").querySelector("label")?.toggleAttribute("hidden", !fits);
  if (!fits) {
    preview = undefined;
    const words = `The preview is for boards up to ${MAX_SIDE}×${MAX_SIDE}.`;
    byId("preview").replaceChildren(html("p", { class: "hint" }, words));
  } else if (preview?.board !== board.board) {
    preview = create();
    byId("preview").replaceChildren(preview);
  } else if (!isCurrent(preview)) {
    preview.options = wanted();
  }
}

export function removePreview(): void {
  preview?.remove();
  preview = undefined;
}
