// A flood fill's queue. Each pixel carries `data-piece`.

import type { LessonSnapshot } from "../../wasm/engine.js";
import { numeral, pair } from "../../words/phrases.js";
import { html } from "../dom.js";

const MOST_SHOWN = 12;

/** `width` is how many pixels a row has. */
export function queue({ trace, touched, position, total }: LessonSnapshot, width: number): HTMLElement[] {
  const list = (title: string, name: string, pixels: number[]) =>
    html(
      "p",
      { class: name },
      `${title}: `,
      ...pixels
        .slice(0, MOST_SHOWN)
        .flatMap((pixel) => [
          html("span", { "data-piece": pixel }, pair({ row: Math.floor(pixel / width), col: pixel % width })),
          " ",
        ]),
      pixels.length > MOST_SHOWN
        ? `and ${numeral(pixels.length - MOST_SHOWN)} more`
        : pixels.length
          ? ""
          : "none",
    );
  return [
    list("Just taken off", "second", trace.dequeued),
    list(position < total ? "In the queue, the frontier" : "Last in the queue", "first", touched),
  ];
}
