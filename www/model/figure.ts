// A figure is a board and its options. Rust owns it, and this model is the only caller of Rust's editor.
// An action that throws has changed nothing, except that a stroke or an undo that runs out of memory
// may have set some of its cells. The listeners are told of those as usual.

import type { Editor as FullEditor, Picture } from "../generated/full.js";
import { type Editor, engine, type Painted, type Snapshot } from "../wasm/engine.js";
import {
  type Answer,
  type Change,
  changeOf,
  type Edit,
  type FigureState,
  type Point,
  type Progress,
  stateOf,
} from "./figure-state.js";
import { checkSize, toBoard } from "./input.js";
import { Observable } from "./observable.js";
import { type FigureOptions, optionTexts, type WrittenOption } from "./options.js";
import { SlowWork } from "./slow-work.js";
import type { BoardInput, Grid, Side } from "./types.js";

export type { Change, Edit, FigureState, Point };

const BLANK_BOARD = "0000-0000-0000-0000";
const OFF_THE_BOARD: Point = [-1e9, -1e9];

/** The colours to paint in, in the order of Rust's `defaultColours`. */
export interface Palette {
  colours: Uint32Array;
  /** Whether the system forces its own colours, as in a high-contrast mode. */
  isForced: boolean;
}

/** What the listeners are told about an action, beyond what Rust knows. */
interface Cause {
  loads?: boolean;
  answer?: Answer;
}

interface OpenEditor {
  editor: Editor;
  state: FigureState;
  /** What the editor was last told about the screen. */
  stageSize?: string;
  palette?: string;
}

function showProgress(editor: Editor, progress: Progress): void {
  const { isFinished = false, shownRegions = 0, components = [], outlined = [], hintedCell } = progress;
  editor.setProgress(
    isFinished,
    shownRegions,
    new Uint32Array(components),
    new Uint32Array(outlined),
    hintedCell,
  );
}

export class FigureModel extends Observable<Change> {
  readonly slowWork = new SlowWork();
  /** False until a board is given or drawn. Until then the figure has a blank one. */
  hasOwnBoard = false;
  /** True from `draw` until `endStroke`. All that is drawn between them is one undo. */
  isDrawing = false;

  readonly #companions = new Map<unknown, unknown>();
  #progress: Progress = {};
  #open?: OpenEditor;
  /** What the editor starts from when it is next needed. */
  #closed: { board: BoardInput; options: WrittenOption[] } = { board: BLANK_BOARD, options: [] };

  constructor(board?: BoardInput, options?: FigureOptions) {
    super();
    if (board !== undefined) this.load(board);
    if (options) this.replaceOptions(options);
  }

  // Reading the figure

  /** A new object after each action. */
  get state(): FigureState {
    return this.#opened().state;
  }

  /** A copy of the cells. */
  grid(): Grid {
    return this.#editor.grid();
  }

  notation(): string {
    return this.#editor.notation();
  }

  /** A separate figure with the same board and options, and nothing to undo. Close it after use. */
  copy(changes: FigureOptions = {}): FigureModel {
    return new FigureModel(this.grid(), { ...this.state.options, ...changes });
  }

  /** Gives the wasm memory back. The board and options stay, but what there was to undo does not. */
  close(): void {
    if (!this.#open) return;
    this.#closed = { board: this.grid(), options: this.state.writtenOptions };
    this.#open.editor.free();
    this.#open = undefined;
  }

  // Changing the board

  /** Puts in a whole board. The first board leaves nothing to undo. */
  load(board: BoardInput, isFirst = !this.hasOwnBoard): void {
    this.#act((editor) => editor.load(toBoard(board), isFirst), { loads: true });
  }

  /** A person's edits. They are dropped during slow work, which may be about to replace the board. */
  draw(edits: Edit[]): void {
    if (!edits.length || this.slowWork.isBusy) return;
    this.isDrawing = true;
    // `edits.flat()` is several times as slow, and an answer to a task may edit every cell.
    const numbers = new Uint32Array(3 * edits.length);
    edits.forEach((edit, index) => {
      numbers.set(edit, 3 * index);
    });
    this.#act((editor) => editor.draw(numbers));
  }

  endStroke(): void {
    if (!this.isDrawing) return;
    this.isDrawing = false;
    this.#act((editor) => editor.endStroke());
  }

  undo(): void {
    this.#act((editor) => editor.undo());
  }

  redo(): void {
    this.#act((editor) => editor.redo());
  }

  clear(): void {
    this.#act((editor) => editor.clear());
  }

  flip(): void {
    this.#act((editor) => editor.flip());
  }

  /** Moves the drawing by some cells. What leaves on one side comes back on the other. */
  shift(right: number, down: number): void {
    this.#act((editor) => full(editor).shift(right, down));
  }

  /** Turns the board a quarter turn clockwise. */
  turn(): void {
    this.#act((editor) => full(editor).turn());
  }

  /** Adds a blank row or column. */
  addLine(side: Side): void {
    this.#act((editor) => full(editor).addLine(side));
  }

  /** What this cuts off comes back if the board grows again before the next edit. */
  resize(rows: number, cols: number): void {
    checkSize(rows, cols);
    this.#act((editor) => editor.resize(rows, cols));
  }

  /** Edits hold the colours still. This gives the regions the colours of a board that was just opened. */
  recolour(): void {
    this.#act((editor) => editor.recolour());
  }

  /** Runs an action on the whole board. On a very large board the busy sign shows first. */
  whileBusy<Result>(action: () => Result): Promise<Awaited<Result>> {
    return this.slowWork.run(action, this.state.rows * this.state.cols);
  }

  /** Chooses what a click draws, which `state.pointed.next` and `state.cursor.next` then tell. */
  setPen(pen: FigureState["pen"]): void {
    this.#act((editor) => full(editor).setPen(pen));
  }

  /** From now on `draw` also makes the mirror images of its edits. */
  setMirror(mirror: FigureState["mirror"]): void {
    if (mirror !== this.state.mirror) this.#act((editor) => full(editor).setMirror(mirror));
  }

  // Changing the options

  /** Sets some options at once. A value of null gives an option its default. */
  setOptions(changes: FigureOptions | Record<string, unknown>): void {
    this.#act((editor) => editor.setOptions(optionTexts(changes), false));
  }

  /** Sets these options, and gives all the others their defaults. */
  replaceOptions(options: FigureOptions | Record<string, unknown>): void {
    this.#act((editor) => editor.setOptions(optionTexts(options), true));
  }

  /** Goes to a step of the lesson. A lesson at its end stays at its end when the board changes. */
  goToStep(position: number): void {
    const total = this.state.lesson?.total ?? Infinity;
    const isEnd = position > 0 && position >= total;
    this.setOptions({ step: isEnd ? "end" : Math.max(0, position) });
  }

  /** Moves forwards or back, and says whether there was a step to take. */
  step(by: number): boolean {
    const before = this.state.lesson?.position;
    if (before !== undefined) this.goToStep(before + by);
    return before !== this.state.lesson?.position;
  }

  /** Fills in `state.methodCount` for a mistake, on a board that is too large to step through. */
  runMethod(): void {
    this.#act((editor) => editor.runMethod());
  }

  // Tasks

  /** This figure's one instance of a class. Other layers keep their state with a figure in this way. */
  companion<Kept>(Class: new (figure: FigureModel) => Kept): Kept {
    if (!this.#companions.has(Class)) this.#companions.set(Class, new Class(this));
    return this.#companions.get(Class) as Kept;
  }

  /** Shows how far the reader has come with the task, and tells the listeners of `answer`. */
  setProgress(progress: Progress, answer?: Answer): void {
    this.#progress = progress;
    this.#act((editor) => showProgress(editor, progress), { answer });
  }

  // Pointing and zooming

  /** Moves the pointer to a point of the stage, or away. `wouldEdit` shows what a click would draw. */
  point(at: Point = OFF_THE_BOARD, wouldEdit = false): void {
    this.#act((editor) => editor.point(...at, wouldEdit));
  }

  pointAtPiece(piece?: number): void {
    this.#act((editor) => editor.pointAtPiece(piece));
  }

  /** Puts the keyboard's cursor, unseen, in the cell at a point of the stage. */
  aimAt(at: Point): void {
    this.#act((editor) => {
      editor.point(...at, false);
      editor.aim();
    });
  }

  /** Shows the keyboard's cursor, and moves it by some cells. */
  moveCursor(by: Point = [0, 0]): void {
    this.#act((editor) => editor.moveCursor(...by));
  }

  hideCursor(): void {
    if (this.state.showsCursor) this.#act((editor) => editor.hideCursor());
  }

  /** Pans by some pixels, and then zooms about a point of the stage. A factor of 0 fits the board. */
  moveView(factor: number, about: Point, by: Point = [0, 0]): void {
    this.#act((editor) => editor.moveView(factor, ...about, ...by));
  }

  /** Zooms about the keyboard's cursor, which stays in its cell. */
  zoomAtCursor(factor: number): void {
    this.#act((editor) => editor.zoomAtCursor(factor));
  }

  /** Shows some marks in place of the figure's own, until it is called with none. */
  highlight(marks?: string | null): void {
    this.#act((editor) => editor.highlight(marks));
  }

  // Pictures. Whoever is about to paint sets the size and the palette, so those tell no listener.

  setStageSize(width: number, height: number, density: number): void {
    const open = this.#opened();
    const size = String([width, height, density]);
    if (open.stageSize === size) return;
    open.stageSize = size;
    open.editor.setStage(width, height, density);
    open.state = stateOf(open.editor.snapshot());
  }

  setPalette({ colours, isForced }: Palette): void {
    const open = this.#opened();
    const palette = String([colours, isForced]);
    if (open.palette === palette) return;
    open.palette = palette;
    open.editor.setTheme(colours, isForced);
    open.state = stateOf(open.editor.snapshot());
  }

  /** Paints the fill of what is in view, and gives the shapes to draw over it. */
  paint(context: CanvasRenderingContext2D): Painted {
    return this.#editor.paint(context);
  }

  /** The same for the whole figure, as a picture file has it, with `changes` to its options. */
  paintWhole(context: CanvasRenderingContext2D, changes: FigureOptions = {}, size?: number): Painted {
    return this.#editor.paintWhole(context, optionTexts(changes), size);
  }

  /** The whole figure as it is now, to paint a band at a time. Free it after use. */
  picture(changes: FigureOptions = {}, size?: number): Picture {
    return full(this.#editor).picture(optionTexts(changes), size);
  }

  svg(changes: FigureOptions = {}, size?: number): string {
    return full(this.#editor).svg(optionTexts(changes), size);
  }

  get #editor(): Editor {
    return this.#opened().editor;
  }

  #opened(): OpenEditor {
    if (!this.#open) {
      const editor = new (engine().Editor)(toBoard(this.#closed.board));
      editor.setOptions(this.#closed.options, true);
      showProgress(editor, this.#progress);
      this.#open = { editor, state: stateOf(editor.snapshot()) };
      this.#closed = { board: BLANK_BOARD, options: [] };
    }
    return this.#open;
  }

  #act(action: (editor: Editor) => void, cause: Cause = {}): void {
    const open = this.#opened();
    try {
      action(open.editor);
    } catch (error) {
      const snapshot = open.editor.snapshot();
      if (snapshot.changed) this.#publish(snapshot, {});
      throw error;
    }
    this.#publish(open.editor.snapshot(), cause);
  }

  #publish(snapshot: Snapshot, { loads = false, answer }: Cause): void {
    const open = this.#opened();
    const change = changeOf(snapshot, open.state, loads);
    open.state = stateOf(snapshot);
    this.hasOwnBoard ||= change.opened || change.boardChanged;
    this.notify({ ...change, answer });
  }
}

/** For the calls that the embed's wasm lacks. Only the page and the package may reach them. */
function full(editor: Editor): FullEditor {
  return editor as FullEditor;
}
