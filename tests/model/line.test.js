// What a drag draws. Points are x and y, in cells.

import { expect, test } from "vitest";
import { ConnectedLine, PaintedLine } from "../../www/element/gestures/line.js";
import { FigureModel } from "../../www/model/figure.js";

function drawn(board, line, points) {
  const figure = new FigureModel(board);
  for (const point of points) figure.draw(line.moveTo(point));
  figure.draw(line.end());
  return figure.notation();
}

test("a rough loop with the usual pen closes a diamond", () => {
  const points = [
    [0.9, 0.15],
    [1.9, 0.9],
    [1.1, 1.85],
    [0.1, 1.1],
  ];
  expect(drawn("00-00", new ConnectedLine([-0.05, 1], [2, 2]), points)).toBe("12-21");
});

test("a quick drag with one stroke's pen, or the eraser, misses no cell and stays on the board", () => {
  expect(drawn("0000-0000", new PaintedLine([-0.1, 0.5], [4, 2], 2), [[9, 0.5]])).toBe("2222-0000");
  expect(drawn("11-22", new PaintedLine([1.5, 0.5], [2, 2], 0), [[1.5, 1.5]])).toBe("10-20");
});
