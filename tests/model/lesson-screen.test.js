// A lesson's open views and its player, and the page's Compare and cost plot.

import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Player } from "../../www/lesson/player.js";
import { choicesOf, toggled, viewsOf } from "../../www/lesson/views.js";
import { Comparison } from "../../www/page/learn/comparison.js";
import { pointersPerFind } from "../../www/page/learn/costs.js";
import { lessonOn } from "./lesson-support.js";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const shown = (options) => [...viewsOf(lessonOn("12-21", options).state)].join(" ");

test("a lesson opens with the board alone, and `views` chooses others that the method has", () => {
  expect(shown({ controls: true })).toBe("board");
  expect(shown({ views: "Forest" })).toBe("forest");
  expect(shown({ views: "queue, table board", code: "cpp" })).toBe("board table code");
  expect(shown({ views: "forest", method: "pixels-3" })).toBe("board");
  expect(() => shown({ views: "board trees" })).toThrow(/"trees".*board, forest/);
});

test("a hidden count takes the forest and the array with it", () => {
  expect(shown({ views: "board forest parents table", hideCount: true })).toBe("board table");
  expect(choicesOf(lessonOn("12-21", { hideCount: true }).state)).toEqual(["code", "table"]);
});

test("the buttons keep the open views in the options, and leave none there when all are closed", () => {
  const figure = lessonOn("12-21", { code: "java" });
  const press = (view, alone) => {
    figure.setOptions(toggled(figure.state, view, alone));
    const { views, code } = figure.state.options;
    return [views, code];
  };
  expect(press("forest")).toEqual(["board forest parents", "java"]);
  expect(press("table", true)).toEqual(["board table", undefined]);
  expect(press("table")).toEqual([undefined, undefined]);
});

function playing(isWatched) {
  const figure = lessonOn("12-21");
  const player = new Player(figure, isWatched);
  onTestFinished(player.start());
  player.toggle();
  const after = (milliseconds) => {
    vi.advanceTimersByTime(milliseconds);
    return [figure.state.lesson.position, player.isPlaying];
  };
  return { figure, player, after };
}

test("Play steps at its speed up to the end, and from the end it starts again", () => {
  const { player, after } = playing();
  expect(after(2000)).toEqual([3, true]);
  player.setSpeed(1000);
  expect(after(1020)).toEqual([12, false]);
  player.toggle();
  expect(after(0)).toEqual([0, true]);
});

test("Play pauses when something else takes a step, but not when the pointer moves", () => {
  const { figure, after } = playing();
  figure.pointAtPiece(3);
  expect(after(1000)).toEqual([2, true]);
  figure.step(-1);
  expect(after(5000)).toEqual([1, false]);
});

test("Play pauses when nobody can see it", () => {
  expect(playing(() => false).after(5000)).toEqual([1, false]);
});

test("Compare steps both methods at once, the shorter waits, and it ends with their costs", () => {
  const comparison = new Comparison("12-21", ["corners", "pixels-3-depth-first"]);
  onTestFinished(() => comparison.close());
  const positions = () => comparison.figures.map(({ state }) => state.lesson.position);
  comparison.step(6);
  expect([positions(), comparison.costs]).toEqual([[4, 6], undefined]);
  comparison.step(-3);
  expect(positions()).toEqual([3, 3]);
  comparison.step(Infinity);
  // All four strokes lie on the frame, and they block 12 of the 36 pixels.
  expect(comparison.costs).toMatchObject([
    { count: 5, steps: 4, pieces: 2, followed: 0, tallest: 0 },
    { count: 5, steps: 24, pieces: 36 },
  ]);
});

test("what the cost plot says is true of what it measures", () => {
  for (const boards of ["random", "blank"]) {
    const [small, middle, large] = [2, 16, 64].map((side) => pointersPerFind(side, boards));
    expect(small[2], "union by size costs a little more on a very small board").toBeGreaterThan(small[0]);
    expect(large[0] / middle[0], "with neither, the cost grows with the side").toBeGreaterThan(3);
    expect(Math.max(...large.slice(1)), "with either, it stays near one pointer").toBeLessThan(1.1);
  }
});
