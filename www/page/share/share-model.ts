// What the Share mode holds: the choices that belong to no figure, and the preview.
// The preview is a copy. Nothing that is done in it reaches the open figure, or what is shared.

import { methodNamed } from "../../lesson/methods.js";
import { FigureModel } from "../../model/figure.js";
import { Observable } from "../../model/observable.js";
import type { FigureOptions } from "../../model/options.js";
import type { PageStore } from "../store.js";

/** A larger board is not held in memory twice. */
export const LARGEST_PREVIEW = 500;
/** These are for the reader. The page's own board can always be drawn on, and has the page's theme. */
const POST_OPTIONS = ["readonly", "bare", "theme"];
/** A change to one of these starts the task again. */
const TASK_OPTIONS = ["task", "goal", "moves", "method"];
const COMMON_MISTAKE = "pixels-2";

export interface Choices {
  snippet: "tag" | "block" | "iframe";
  /** What a click in the preview marks. */
  marking: "region" | "cell" | "triangle";
  /** No link holds this, since the page always shows a lesson's controls. */
  hasControls: boolean;
  /** Whether the tag holds a picture for readers who have no script. */
  hasPicture: boolean;
}

export class ShareModel extends Observable {
  choices: Choices = { snippet: "tag", marking: "region", hasControls: true, hasPicture: false };
  /** From 0 to 1, while a GIF is being made. */
  gifProgress?: number;
  /** `given` stays as the task was set. `preview` is the one that the author may try out. */
  #copies?: { given: FigureModel; preview: FigureModel; options: string };
  /** Whether the board has changed since the preview was made. The preview waits for the stroke's end. */
  #isStale = false;

  constructor(private readonly store: PageStore) {
    super();
    store.figure.subscribe(({ opened, boardChanged }) => {
      if (opened || boardChanged) this.#isStale = true;
      if (this.#isStale && !store.figure.isDrawing) this.closePreview();
    });
  }

  /** The figure that is shared. A task is shared as it was set, whatever has been tried or shown since. */
  get figure(): FigureModel {
    return (this.options.task && this.#freshCopies()?.given) || this.store.figure;
  }

  /** The options that a link gives. A quiz starts at its first question. */
  get linkOptions(): FigureOptions {
    const { step, ...others } = this.store.linkOptions;
    return others.quiz ? others : { ...others, step };
  }

  /** The options that a tag, a block or an iframe gives. */
  get options(): FigureOptions {
    return { ...this.linkOptions, controls: this.choices.hasControls && this.store.hasLesson };
  }

  choose(changes: Partial<Choices>): void {
    this.choices = { ...this.choices, ...changes };
    this.notify();
  }

  /** Sets one option, by its name in camelCase. It throws for a bad value. */
  setOption(name: keyof FigureOptions, value: unknown): void {
    const { store } = this;
    if (TASK_OPTIONS.includes(name)) store.editingTask?.restart();
    if (name === "controls") this.choose({ hasControls: !!value });
    else if (name === "task") this.#setTask(value as FigureOptions["task"]);
    else if (POST_OPTIONS.includes(name)) store.setPostOptions({ [name]: value });
    else store.figure.setOptions({ [name]: value });
  }

  /** A new task gets a goal or a method that works at once. Those of the task before it are removed. */
  #setTask(task: FigureOptions["task"]): void {
    const { figure } = this.store;
    const { count, options } = figure.state;
    const mistake = options.method && !methodNamed(options.method).right ? options.method : COMMON_MISTAKE;
    const reachableGoal = count > 1 ? count - 1 : 2;
    this.store.endLesson();
    figure.setOptions({
      task,
      goal: task === "make" ? reachableGoal : null,
      moves: null,
      method: task === "break" ? mistake : null,
    });
  }

  /** Marks what is under the preview's pointer, or takes its mark off. */
  toggleMark(): void {
    const pointed = this.#copies?.preview.state.pointed;
    if (!pointed) return;
    const numbers = {
      region: pointed.regions[0]?.number,
      cell: `${pointed.row},${pointed.col}`,
      triangle: pointed.triangle,
    };
    const mark = `${this.choices.marking}:${numbers[this.choices.marking]}`;
    const marks = this.options.mark?.split(" ") ?? [];
    const toggled = marks.includes(mark) ? marks.filter((other) => other !== mark) : [...marks, mark];
    this.setOption("mark", toggled.join(" "));
  }

  /** The figure as a reader gets it, unless the board is too large. A click marks it, and does not draw. */
  preview(): FigureModel | undefined {
    return this.#freshCopies()?.preview;
  }

  #freshCopies() {
    const { figure, editingTask } = this.store;
    if (Math.max(figure.state.rows, figure.state.cols) > LARGEST_PREVIEW) return;
    const wanted = { ...this.options, readonly: this.options.readonly || !this.options.task };
    const options = JSON.stringify(wanted);
    if (this.#copies?.options !== options) {
      this.#closeCopies();
      const given = new FigureModel(editingTask?.given ?? figure.grid(), wanted);
      this.#copies = { given, preview: given.copy(), options };
    }
    return this.#copies;
  }

  #closeCopies(): void {
    this.#copies?.given.close();
    this.#copies?.preview.close();
    this.#copies = undefined;
  }

  closePreview(): void {
    this.#isStale = false;
    if (!this.#copies) return;
    this.#closeCopies();
    this.notify();
  }

  setGifProgress(progress?: number): void {
    this.gifProgress = progress;
    this.notify();
  }
}
