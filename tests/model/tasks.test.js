// The tasks' rules, as a reader meets them.

import assert from "node:assert/strict";
import { test } from "vitest";
import "../../www/language/page-messages.js";
import { english } from "../../www/language/messages.js";
import { FigureModel } from "../../www/model/figure.js";
import { countRegions, countWith, methods, randomBoard, steps } from "../../www/package/index.js";
import { answerKey, taskOf } from "../../www/task/index.js";
import { taskWarning } from "../../www/task/warning.js";

function setTask(board, options) {
  const figure = new FigureModel(board, options);
  const task = taskOf(figure);
  const answers = [];
  figure.subscribe(({ answer }) => answer && answers.push(answer));
  const draw = (...edits) => {
    figure.draw(edits);
    figure.endStroke();
  };
  return { figure, task, answers, draw, said: () => task.feedback?.words(english) };
}

test("count: a wrong answer gets a hint, and the right one shows the count", () => {
  const { figure, task, answers, said } = setTask("12-21", { task: "count" });
  task.answer("five");
  assert.match(said(), /whole number/);
  task.answer("8");
  assert.match(said(), /^8 is too many\. A region can cover many cells/);
  task.answer("4");
  assert.match(said(), /^4 is too few\. One whole region/);
  assert.equal(figure.state.hidesCount, true);
  task.answer(" ５ ");
  task.answer("5");
  assert.equal(figure.state.hidesCount, false);
  assert.deepEqual(answers, [
    { task: "count", correct: false, tries: 1 },
    { task: "count", correct: false, tries: 2 },
    { task: "count", correct: true, tries: 3 },
  ]);
});

test("count and join tell nothing of the regions, and allow no edits, until they are finished", () => {
  for (const kind of ["count", "join"]) {
    const { figure, task } = setTask("12-21", {
      task: kind,
      numbers: true,
      method: "triangles",
      step: "end",
    });
    figure.moveCursor();
    const { hidesCount, editable, cursor, lesson } = figure.state;
    assert.deepEqual([hidesCount, editable, cursor.regions, lesson], [true, false, [], undefined]);
    assert.doesNotMatch(figure.svg(), /region/);
    task.reveal(Infinity);
    assert.equal(figure.state.cursor.regions.length, 2);
    assert.doesNotMatch(figure.svg(), /region/, "a shared picture is of the question");
  }
});

test("count: the answer is shown region by region, and then it is too late to answer", () => {
  const { task, answers, said } = setTask("12-21", { task: "count" });
  const told = [];
  while (task.reveal()) {
    told.push(said().match(/\d/)[0]);
    task.answer("5");
  }
  assert.deepEqual([told.join(), said(), answers], ["1,2,3,4,5", "There are 5 regions.", []]);
  assert.deepEqual(task.result, { task: "count", correct: false, tries: 0 });
});

test("another board or another goal is another task, but a closed figure keeps its own", () => {
  const { figure, task } = setTask("12-21", { task: "count" });
  task.answer("5");
  figure.setOptions({ lineArt: true });
  figure.close();
  assert.deepEqual([taskOf(figure) === task, figure.state.hidesCount], [true, false]);
  figure.load("11");
  assert.deepEqual([taskOf(figure).isFinished, figure.state.hidesCount], [false, true]);
  figure.setOptions({ task: "make", goal: 1 });
  assert.match(taskOf(figure).question(english), /has 1 region\./);
  figure.setOptions({ task: null });
  assert.equal(taskOf(figure), undefined);
});

test("make: the goal counts only within the moves, and only once the stroke has ended", () => {
  const { figure, answers, draw, said } = setTask("00-00", { task: "make", goal: 3, moves: 2 });
  figure.draw([[0, 0, 1]]);
  figure.draw([[0, 1, 2]]);
  figure.draw([[1, 0, 1]]);
  assert.equal(figure.state.count, 3);
  figure.endStroke();
  assert.match(said(), /too many cells/);
  assert.deepEqual(answers, []);
  draw([1, 0, 0]);
  assert.equal(said(), "Correct! The board has 3 regions.");
  draw([0, 0, 0]);
  assert.equal(said(), undefined);
  figure.undo();
  assert.deepEqual(answers, [{ task: "make", correct: true, tries: 1 }]);
});

test("make: starting again is another try, with a mirror too, and undoing it keeps the task", () => {
  const { figure, task, answers, draw } = setTask("10-00", { task: "make", goal: 1 });
  draw([1, 1, 1]);
  figure.setMirror("both");
  task.restart();
  assert.deepEqual([figure.notation(), figure.state.mirror], ["10-00", "both"]);
  figure.undo();
  assert.deepEqual([taskOf(figure) === task, task.changedCells], [true, 1]);
  draw([0, 0, 0]);
  assert.deepEqual(answers, [{ task: "make", correct: true, tries: 2 }]);
});

test("make: following the hints reaches the goal, and a shown answer is not a right one", () => {
  const options = { task: "make", goal: 5, moves: 4 };
  const { task, draw, said } = setTask("100-000-000", options);
  task.hint();
  assert.match(said(), /closes a loop/);
  for (let hints = 0; hints < 4 && !task.isFinished; hints++) {
    task.hint();
    const [, stroke, row, col] = said().match(/Try (.).*\((\d), (\d)\)/);
    draw([Number(row), Number(col), "e/\\".indexOf(stroke)]);
  }
  assert.equal(task.result.correct, true);

  const shown = setTask("100-000-000", options);
  shown.task.reveal();
  assert.deepEqual([shown.figure.state.count, shown.task.result.correct, shown.answers], [5, false, []]);
});

test("make: an answer that changes most of a large board names each cell, and is one thing to undo", () => {
  const given = randomBoard(90, 130, { seed: 4 });
  for (const goal of [2, 5900]) {
    const { figure, task } = setTask(given, { task: "make", goal });
    const replayed = given.cells.slice();
    figure.subscribe(({ edits }) => {
      for (const [row, col, digit] of edits) replayed[row * given.cols + col] = digit;
    });
    task.reveal();
    assert.ok(task.changedCells > 5000);
    assert.deepEqual([figure.state.count, countRegions(figure.grid())], [goal, goal]);
    assert.deepEqual(replayed, figure.grid().cells);

    figure.undo();
    assert.equal(taskOf(figure), task);
    assert.deepEqual([figure.grid().cells, replayed], [given.cells, given.cells]);
  }
});

test("break: it ends when the method is wrong, and shows no lesson", () => {
  const { figure, task, answers, draw, said } = setTask("00-00", {
    task: "break",
    method: "backslash-ignored",
  });
  draw([0, 0, 1]);
  assert.deepEqual(
    [task.status(english), answers, figure.state.lesson],
    ["The method counts 2.", [], undefined],
  );
  draw([0, 1, 2]);
  assert.equal(said(), "You found one! The method counts 2, but the correct count is 3.");
  assert.deepEqual(answers, [{ task: "break", correct: true, tries: 1 }]);
});

test("break: every mistaken method has a key on a 4×4 board", () => {
  for (const { name } of methods().filter(({ right }) => !right)) {
    const { board } = answerKey(
      new FigureModel("0000-0000-0000-0000", { task: "break", method: name }),
      english,
    );
    assert.notEqual(countWith(board, name), countRegions(board), name);
  }
});

test("join: a join through a stroke, or between strangers, is refused with its reason", () => {
  const { task, said } = setTask("12-21", { task: "join" });
  for (const [pair, reason] of [
    [[0, 1], /stroke \/ is between triangles 0 and 1/],
    [[6, 4], /stroke \\ is between/],
    [[1, 5], /do not share a side/],
    [[5, 11], /do not share a side/],
  ]) {
    for (const triangle of pair) task.pick(triangle);
    assert.match(said(), reason);
  }
  for (const typed of ["16", "", "-1", "3"]) assert.equal(task.joinTyped("3", typed), false);
  assert.match(said(), /from 0 to 15/);
  assert.deepEqual([task.forest.components, task.result.tries], [16, 4]);
});

test("join: the lesson's joins by hand make the lesson's forest, and end the task", () => {
  for (const switches of [{}, { bySize: "off" }, { bySize: "off", compression: "off" }]) {
    const board = randomBoard(3, 4, { seed: 5 });
    const { task, answers } = setTask(board, { task: "join", ...switches });
    const lesson = new FigureModel(board, { method: "triangles", ...switches });
    for (const { a, b } of steps(board, "triangles")) {
      if (task.isFinished) break;
      task.pick(a);
      task.pick(b);
      lesson.step(1);
      assert.deepEqual(
        task.forest.parents,
        lesson.state.lesson.nodes.map(({ parent }) => parent),
      );
    }
    assert.equal(task.forest.components, countRegions(board));
    assert.deepEqual(answers, [{ task: "join", correct: true, tries: 1 }]);
  }
});

test("join: the shown answer ends with the regions, on boards of every shape", () => {
  for (let seed = 0; seed < 36; seed++) {
    const board = randomBoard(1 + (seed % 6), 1 + Math.floor(seed / 6), { seed });
    const { task } = setTask(board, { task: "join" });
    task.reveal(Infinity);
    assert.deepEqual([task.isFinished, task.forest.components], [true, countRegions(board)]);
  }
});

test("an author is told of a task that cannot be done, or is done already", () => {
  for (const [board, options, warning] of [
    ["00-00", { task: "make" }, /needs a goal/],
    ["00-00", { task: "make", goal: 2, readonly: true }, /Remove the option readonly/],
    ["00-00", { task: "make", goal: 1 }, /already 1/],
    ["00-00", { task: "make", goal: 6 }, /No board of this size has 6/],
    ["000-000-000", { task: "make", goal: 7, moves: 5 }, /Changing 5 cells cannot/],
    ["00-00", { task: "make", goal: 5, moves: 4 }, /^none/],
    ["00-00", { task: "break" }, /needs a mistaken method/],
    ["00-00", { task: "break", method: "corners" }, /correct on every board/],
    ["00-00", { task: "break", method: "corners-from-zero" }, /already wrong/],
    ["00-00", { task: "break", method: "corners-frame-only" }, /larger board/],
    ["00-00", { task: "break", method: "pixels-2" }, /^none/],
    ["0000000", { task: "join" }, /up to 6×6/],
    ["12-21", { task: "count" }, /^none/],
  ]) {
    assert.match(taskWarning(new FigureModel(board, options), english) ?? "none", warning);
  }
});
