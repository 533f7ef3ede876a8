// The diamond tour. It has boards of its own, so the person's is as they left it afterwards.

import { html, setText } from "../../element/dom.js";
import type { StrokeBoard } from "../../element/index.js";
import { byId } from "../elements.js";
import { withPoints } from "./points.js";
import { STOPS, type Words } from "./stops.js";

/** `stop` is its number in the address, and `slide` counts from 1 within it. `step` is a lesson's, or 1 for a count revealed. */
export interface TourPlace {
  stop: number;
  slide: number;
  step: number;
}

const SLIDES = STOPS.flatMap((stop) =>
  stop.slides.map((slide, index) => ({ ...slide, stop, number: index + 1 })),
);

const tour = byId<HTMLElement>("tour");
/** The slide that is showing, its board, and that board's digits as they were given. */
let shown: { slide: (typeof SLIDES)[0]; board: StrokeBoard; given: string } | undefined;

export function tourPlace(): TourPlace | undefined {
  if (!shown) return;
  const { slide, board } = shown;
  const step = slide.options?.hideCount ? Number(!board.hideCount) : board.controls ? board.step : 0;
  return { stop: slide.stop.number, slide: slide.number, step };
}

/** As near to a place as there is one. */
export function startTour({ stop, slide, step }: Partial<TourPlace> = {}): void {
  const slides = SLIDES.filter((each) => each.stop.number === stop);
  show(slides.find(({ number }) => number === slide) ?? slides[0] ?? SLIDES[0], step);
}

export function startTourAtEnd(): void {
  show(SLIDES.at(-1), Infinity);
}

export function leaveTour(): void {
  if (!shown) return;
  shown = undefined;
  mount("");
  byId("start-tour").focus();
}

/** Through a slide's steps or its hidden count, then to the next slide, and past either end out of the tour. */
export function moveTour(by: 1 | -1): void {
  if (!shown) return;
  const { board, slide } = shown;
  const { step: first, hideCount } = slide.options ?? {};
  if (hideCount && board.hideCount === by > 0) board.hideCount = by < 0;
  else if (board.controls && by > 0 && board.step < board.steps) board.next();
  else if (board.controls && by < 0 && board.step > Number(first ?? 0)) board.prev();
  else show(SLIDES[SLIDES.indexOf(slide) + by], by > 0 ? undefined : Infinity);
}

function mount(figure: Node | string): void {
  const keepsFocus = byId("tour-back").parentElement?.matches(":focus-within") && !tour.hidden;
  byId("tour-figure").replaceChildren(figure);
  tour.hidden = !shown;
  byId("editor").hidden = !!shown;
  if (!keepsFocus) byId("tour-title").focus();
  scrollTo(0, 0);
  tour.dispatchEvent(new Event("moved"));
}

function show(slide?: (typeof SLIDES)[0], step = Number.NaN): void {
  if (!slide) {
    leaveTour();
    return;
  }
  const board = html("stroke-board", { immersive: "" });
  board.board = typeof slide.board === "string" ? slide.board : slide.board();
  board.options = slide.options;
  if (step > 0) board.hideCount = false;
  if (step >= 0 && board.controls) board.step = step < board.steps ? Math.floor(step) : "end";
  shown = { slide, board, given: board.board };
  showWords();
  byId("tour-place").textContent = `${STOPS.indexOf(slide.stop) + 1} of ${STOPS.length}`;
  byId("tour-next").textContent = slide === SLIDES.at(-1) ? "Finish" : "Next";
  mount(slide.hasPoints ? withPoints(board) : board);
}

function showWords(): void {
  if (!shown) return;
  const { slide, board, given } = shown;
  const isGiven = board.board === given;
  const say = (words: Words) => (typeof words === "string" ? words : words(board, isGiven));
  setText(byId("tour-title"), say(slide.stop.title));
  setText(byId("tour-text"), say(slide.text));
  byId("tour-reset").hidden = isGiven;
}

export function setUpTour(): void {
  byId("start-tour").addEventListener("click", () => startTour());
  byId("tour-leave").addEventListener("click", leaveTour);
  byId("tour-back").addEventListener("click", () => moveTour(-1));
  byId("tour-next").addEventListener("click", () => moveTour(1));
  byId("tour-reset").addEventListener("click", () => {
    if (shown) shown.board.board = shown.given;
    byId("tour-next").focus();
  });
  for (const type of ["change", "options"]) tour.addEventListener(type, showWords);
  tour.addEventListener("options", () => tour.dispatchEvent(new Event("moved")));
}
