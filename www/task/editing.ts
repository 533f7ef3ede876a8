// What the tasks `make` and `break` share: the reader edits the given board until it reaches a goal.

import { english, type Translate } from "../language/messages.js";
import type { Change, Edit } from "../model/figure.js";
import { editAt, type Progress } from "../model/figure-state.js";
import type { Grid } from "../model/types.js";
import { type Key, Task, type Words } from "./task.js";

/** The indices of the cells in which two boards of the same size differ. */
function differences(first: Grid, second: Grid): number[] {
  const indices: number[] = [];
  first.cells.forEach((digit, index) => {
    if (digit !== second.cells[index]) indices.push(index);
  });
  return indices;
}

/** The edit that gives a cell the digit that it has in `board`. */
function editTowards(board: Grid, index: number): Edit {
  return editAt(index, board.cells[index] ?? 0, board.cols);
}

export abstract class EditingTask extends Task {
  override readonly isAnsweredByEditing = true;
  readonly given = this.figure.grid();
  /** How many cells differ from the given board. */
  changedCells = 0;
  /** It is set once the search has been made, even if that found no board. */
  #solution?: { board?: Grid };
  /** The cell that a hint is about. */
  #hintedCell?: number;
  #hasUnjudgedEdit = false;

  /** How things stand, in a line. */
  abstract status(t: Translate): string;
  /** What to say if the board as it is now reaches the goal. */
  protected abstract success(): Words | undefined;
  /** A hint that is about the idea, and not about this board. */
  protected abstract principle(): Words;
  protected abstract findSolution(): Grid | undefined;

  /** Why the board as it is now cannot be an answer, if the reader should be told at once. */
  protected objection(): Words | undefined {
    return undefined;
  }

  problem(t: Translate): string | undefined {
    return this.options.readonly ? t("task-problem-readonly") : undefined;
  }

  instructions(t: Translate): string {
    return t("task-edit-instructions");
  }

  key(t: Translate): Key {
    const board = this.#solutionBoard();
    return { answer: t(board ? "task-edit-key" : "task-edit-no-solution"), board };
  }

  override follow(change: Change): void {
    if (change.boardChanged) {
      this.changedCells = differences(this.given, this.figure.grid()).length;
      this.#hasUnjudgedEdit = true;
    }
    // A drag may pass through the goal on its way to something else.
    if (!this.#hasUnjudgedEdit || this.figure.isDrawing) return;
    this.#hasUnjudgedEdit = false;
    if (this.phase !== "revealing" && !this.problem(english)) this.#judge();
  }

  get canRestart(): boolean {
    return this.changedCells > 0 || this.isFinished;
  }

  /** Goes back to the given board. That ends a try. */
  restart(): void {
    if (this.phase === "open" && this.changedCells) this.tries++;
    this.#drawBoard(this.given);
    this.phase = "open";
    this.feedback = undefined;
    this.update();
  }

  #judge(): void {
    const objection = this.objection();
    // The given board is never the answer, even if its author made it reach the goal.
    const success = !objection && this.changedCells > 0 && this.success();
    this.#hintedCell = undefined;
    if (success && this.phase === "open") this.solve(success);
    else if (success && this.phase === "solved") this.say("right", success);
    else if (objection) this.say("wrong", objection);
    else {
      this.feedback = undefined;
      this.update();
    }
  }

  protected hintAt(index: number): Words {
    const solution = index > 0 && this.#solutionBoard();
    const [cell] = solution ? differences(this.figure.grid(), solution) : [];
    if (!solution || cell === undefined) return this.principle();
    const [row, col, digit] = editTowards(solution, cell);
    this.#hintedCell = cell;
    return (t) => t("task-edit-hint-cell", { row: String(row), col: String(col), digit });
  }

  protected showAnswer(): boolean {
    const solution = this.#solutionBoard();
    if (solution) this.#drawBoard(solution);
    this.#hintedCell = undefined;
    this.feedback = { tone: "plain", words: (t) => this.key(t).answer };
    return true;
  }

  protected override picture(): Progress {
    return { hintedCell: this.#hintedCell };
  }

  #solutionBoard(): Grid | undefined {
    this.#solution ??= { board: this.findSolution() };
    return this.#solution.board;
  }

  /** It is drawn and not loaded, since undoing a load would put in a new board, and end the task. */
  #drawBoard(board: Grid): void {
    const { figure } = this;
    const { mirror } = figure.state;
    figure.setMirror("none");
    figure.draw(differences(figure.grid(), board).map((index) => editTowards(board, index)));
    figure.endStroke();
    figure.setMirror(mirror);
  }
}
