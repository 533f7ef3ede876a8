// The figure model, a tag's model, and two figures that share a board.

import { expect, test } from "vitest";
import { FigureModel } from "../../www/model/figure.js";
import { shareBoard } from "../../www/model/shared-board.js";
import { TagModel } from "../../www/model/tag.js";

function changesOf(figure) {
  const changes = [];
  figure.subscribe(({ before, ...change }) => changes.push(change));
  return changes;
}

test("an action gives a new state and, apart from it, what changed", () => {
  const figure = new FigureModel("12-21");
  const [before, changes] = [figure.state, changesOf(figure)];
  figure.draw([[0, 0, 2]]);
  figure.setOptions({ numbers: true });
  figure.load("22-21");
  expect([before.count, figure.state.count]).toEqual([5, 4]);
  expect(changes).toMatchObject([
    { opened: false, boardChanged: true, edits: [[0, 0, 2]], optionsChanged: false },
    { opened: false, boardChanged: false, edits: [], optionsChanged: true },
    { opened: true, boardChanged: false, edits: [], optionsChanged: false },
  ]);
});

test("an action that is refused changes nothing and tells nobody", () => {
  const figure = new FigureModel("12-21", { method: "triangles" });
  const [before, changes] = [figure.state, changesOf(figure)];
  expect(() => figure.load("13")).toThrow(expect.objectContaining({ kind: "board" }));
  expect(() => figure.setOptions({ numbers: true, step: "soon" })).toThrow(
    expect.objectContaining({ kind: "option" }),
  );
  expect(figure.state).toBe(before);
  expect(changes).toEqual([]);
});

test("one stroke is one undo, whatever is copied or pictured during it", () => {
  const figure = new FigureModel("000");
  for (const col of [0, 1, 2]) {
    figure.draw([[0, col, 1]]);
    figure.copy().close();
    figure.svg({ numbers: true });
  }
  figure.endStroke();
  expect(figure.notation()).toBe("111");
  figure.undo();
  expect([figure.notation(), figure.state.canUndo]).toEqual(["000", false]);
});

test("a closed figure opens again with its board and its step", () => {
  const figure = new FigureModel("12-21", { method: "triangles", step: 3 });
  figure.close();
  expect([figure.notation(), figure.state.lesson.position]).toEqual(["12-21", 3]);
});

test("a lesson that has reached its end stays there when the board grows", () => {
  const figure = new FigureModel("1", { method: "triangles" });
  while (figure.step(1));
  figure.load("12-21");
  expect(figure.state.lesson).toMatchObject({ position: 12, count: 5 });
});

test("figures that share a board follow each other's strokes, undos and new boards", () => {
  const [source, follower] = [new FigureModel("00"), new FigureModel("1", { numbers: true })];
  const stop = shareBoard(source, follower);
  source.draw([[0, 0, 1]]);
  source.draw([[0, 1, 2]]);
  source.endStroke();
  expect(follower.notation()).toBe("12");
  follower.undo();
  expect(source.notation()).toBe("00");
  follower.resize(1, 3);
  expect([source.notation(), source.state.options]).toEqual(["000", {}]);
  stop();
  source.load("2");
  expect(follower.notation()).toBe("000");
});

test("a tag keeps each error under its attribute, until that attribute is mended", () => {
  const tag = new TagModel();
  tag.load("13");
  tag.setOption("method", "nope");
  expect([tag.hasBoard, [...tag.errors.keys()]]).toEqual([false, ["board", "method"]]);
  tag.load("12");
  expect([tag.hasBoard, [...tag.errors.keys()]]).toEqual([true, ["method"]]);
  tag.replaceOptions({ method: "triangles" });
  expect(tag.errors.size).toBe(0);
});

test("a tag's text may arrive in parts, but never replaces a reader's drawing", () => {
  const tag = new TagModel();
  tag.readText("12");
  tag.readText("12-21");
  expect([tag.figure.notation(), tag.figure.state.canUndo]).toEqual(["12-21", false]);
  tag.figure.draw([[0, 0, 0]]);
  tag.readText("12-21-11");
  expect(tag.figure.notation()).toBe("02-21");
});
