// Slides as someone goes through them: which one is open, each figure as they left it, and their results.

import { type Change, FigureModel } from "../model/figure.js";
import { Observable } from "../model/observable.js";
import { randomBoard } from "../model/random.js";
import { shareBoard } from "../model/shared-board.js";
import { taskOf } from "../task/index.js";
import type { Deck, Slide } from "./deck.js";
import type { SlideFigure } from "./figure.js";
import type { ResultRow, Results } from "./results.js";
import { type Direction, goToStep, stepFigure, stepOf } from "./step.js";

const STATUSES = { open: "open", solved: "solved", revealing: "shown", revealed: "shown" } as const;

const goodFigures = (slide?: Slide) => slide?.figures.filter(({ problem }) => !problem) ?? [];

export class SlideShow extends Observable {
  /** The open slide. Slides with tasks have one more page after their last, which holds the results. */
  index = 0;
  /** By the figure's index. A model is made only when it is first needed. */
  readonly #models = new Map<number, FigureModel>();
  /** By the figure's index, the board that it began with. A random board is chosen only once. */
  readonly #givenBoards = new Map<number, string>();

  constructor(
    public deck: Deck,
    /** It starts with what the reader did before a reload. */
    readonly results: Results = {},
  ) {
    super();
  }

  /** There is none on the page of results. */
  get slide(): Slide | undefined {
    return this.deck.slides[this.index];
  }

  get length(): number {
    return this.deck.slides.length + Number(this.deck.figures.some(({ options }) => options.task));
  }

  modelOf(figure: SlideFigure): FigureModel {
    const known = this.#models.get(figure.index);
    if (known) return known;
    const board = this.#givenBoard(figure);
    const model = new FigureModel(board, figure.options);
    this.#givenBoards.set(figure.index, model.notation());
    this.#models.set(figure.index, model);
    if (figure.source) shareBoard(this.modelOf(figure.source), model);
    model.subscribe((change) => changesSlide(change, model) && this.notify());
    if (figure.options.task) this.#followTask(figure, model);
    return model;
  }

  /** Takes a translation, which has the same slides and figures. All that the reader has done stays. */
  reword(deck: Deck): void {
    this.deck = deck;
    this.notify();
  }

  /** The same slides with the same random boards, as they were before anything was done. */
  untouched(): SlideShow {
    const copy = new SlideShow(this.deck);
    for (const figure of this.deck.slides.flatMap(goodFigures)) this.modelOf(figure);
    for (const [index, board] of this.#givenBoards) copy.#givenBoards.set(index, board);
    return copy;
  }

  #givenBoard(figure: SlideFigure) {
    const { source, options, board = "" } = figure;
    if (source) this.modelOf(source);
    return this.#givenBoards.get((source ?? figure).index) ?? randomBoard(options) ?? board;
  }

  close(): void {
    for (const model of this.#models.values()) model.close();
  }

  // Moving

  /** How far the open slide's first figure has come. */
  get step(): number {
    const [figure] = goodFigures(this.slide);
    return figure ? stepOf(this.modelOf(figure), figure.options) : 0;
  }

  /** Opens a slide at a step, or else where it begins. A step of Infinity is its end. */
  goTo(index: number, step?: number): void {
    this.index = Math.max(0, Math.min(this.length - 1, index));
    for (const [order, figure] of goodFigures(this.slide).entries()) {
      const model = this.modelOf(figure);
      model.highlight();
      goToStep(model, figure.options, order === 0 || step === Infinity ? step : undefined);
    }
    this.notify();
  }

  /** Goes through the slide's steps and hidden counts, and then to the next slide. It says whether it moved. */
  move(by: Direction): boolean {
    const figures = goodFigures(this.slide);
    if (by < 0) figures.reverse();
    if (figures.some((figure) => stepFigure(this.modelOf(figure), figure.options, by))) return true;
    const next = this.index + by;
    if (next < 0 || next >= this.length) return false;
    this.goTo(next, by < 0 ? Infinity : undefined);
    return true;
  }

  /** Shows more of the answer to a task on the open slide, and says whether there was more. */
  revealTask(): boolean {
    return goodFigures(this.slide).some((figure) => taskOf(this.modelOf(figure))?.reveal());
  }

  // What a slide's words follow

  /** There is none while the slide's first figure hides its count. */
  countOn({ figures: [first] }: Slide): number | undefined {
    if (!first || first.problem) return undefined;
    const { count, hidesCount } = this.modelOf(first).state;
    return hidesCount ? undefined : count;
  }

  /** An answer is written about the board that the author gave, so it goes when the reader changes that. */
  showsAnswer(slide: Slide): boolean {
    const isAnswered = (model: FigureModel) => taskOf(model)?.isFinished ?? !model.state.hidesCount;
    return goodFigures(slide).every((figure) => isAnswered(this.modelOf(figure))) && !this.isEdited(slide);
  }

  isEdited(slide: Slide): boolean {
    return this.#editedFigures(slide).length > 0;
  }

  reset(slide: Slide): void {
    for (const figure of this.#editedFigures(slide)) {
      const model = this.modelOf(figure);
      model.load(this.#givenBoard(figure));
      // A new board drops the marks on regions.
      model.setOptions({ mark: figure.options.mark });
    }
  }

  /** Drawing is part of a task, so it does not count. */
  #editedFigures(slide: Slide): SlideFigure[] {
    return goodFigures(slide).filter(
      (figure) =>
        !figure.options.task && this.modelOf(figure).notation() !== this.#givenBoards.get(figure.index),
    );
  }

  // Results

  get resultRows(): ResultRow[] {
    const { results, deck } = this;
    return deck.slides.flatMap((slide, index) =>
      slide.figures.flatMap((figure) => {
        const result = results[figure.index] ?? { status: "open", tries: 0 };
        return figure.options.task ? { ...result, slide, index } : [];
      }),
    );
  }

  #followTask({ index }: SlideFigure, model: FigureModel): void {
    const earlierTries = this.results[index]?.tries ?? 0;
    let phase = taskOf(model)?.phase;
    model.subscribe(({ answer }) => {
      const task = taskOf(model);
      if (!task || (!answer && task.phase === phase)) return;
      phase = task.phase;
      // The first ending stands, so starting again cannot turn an answer that was shown into one that was found.
      if ((this.results[index]?.status ?? "open") === "open") {
        this.results[index] = { status: STATUSES[phase], tries: earlierTries + task.result.tries };
      }
      this.notify();
    });
  }
}

/** Pointing and zooming change nothing that a slide shows. */
function changesSlide({ opened, boardChanged, optionsChanged, before }: Change, model: FigureModel): boolean {
  return opened || boardChanged || optionsChanged || before.hidesCount !== model.state.hidesCount;
}
