// The text of a tag, links and fenced blocks, which Rust parses, and errors in each language.

import { expect, test } from "vitest";
import { translator } from "../../www/language/messages.js";
import { readFence } from "../../www/model/fence.js";
import { toBoard } from "../../www/model/input.js";
import { readLink } from "../../www/model/link.js";
import { TagModel } from "../../www/model/tag.js";
import { errorText } from "../../www/wasm/errors.js";

function tagWith(text) {
  const tag = new TagModel();
  tag.readText(text);
  return { board: tag.figure.notation(), error: tag.errors.get("board")?.reason.id };
}

test.each(["12-21", "\n/\\\n\\/\n  ", 'grid = ["/\\\\","\\\\/"]', "Input: 12-21", "菱形：12-21"])(
  "the text %j in a tag is the diamond",
  (text) => expect(tagWith(text)).toEqual({ board: "12-21", error: undefined }),
);

test.each(["Turn on scripts to draw.", "Draw 1-2 strokes (/ or \\) and/or erase", "请启用脚本。", " \n "])(
  "the text %j in a tag is only its fallback",
  (text) => expect(tagWith(text)).toEqual({ board: "0000-0000-0000-0000", error: undefined }),
);

test.each([
  ["/\\/ \\/\\ /\\/", "tag-one-line"],
  ["1 2 2 1", "tag-one-line"],
  ["120 012 201", "text-bad-digit"],
  ["Input: /\\ \\/", "text-no-board"],
  ["Input: 12-2", "text-uneven-row"],
  ['grid = [" /"," "]', "text-uneven-string"],
])("the text %j in a tag gives a message", (text, error) => expect(tagWith(text).error).toBe(error));

test("a link keeps its board and good options, and reports the others", () => {
  const { board, options, problems } = readLink("#size=2x2&board=12-21&size-x=1&mark=region:2+cell:0,1).");
  expect([...board.cells]).toEqual([1, 2, 2, 1]);
  expect(options).toEqual({ mark: "region:2 cell:0,1" });
  expect(problems.map(({ message }) => message)).toEqual([expect.stringContaining('no option "size-x"')]);
  expect(readLink("#slides=a-b_.", ["slides"]).others).toEqual({ slides: "a-b_" });
});

test("a link that was cut short anywhere is refused", () => {
  const link = "#size=2x3&board=120-210";
  for (let length = 2; length < link.length; length++) {
    expect(() => readLink(link.slice(0, length)), link.slice(0, length)).toThrow("cut short");
  }
});

test("a fenced block's first line is options, unless it is a title or a row", () => {
  expect(readFence("stroke-board id=Cross, mark=“region:2” mark: cell:0,1 numbers\n21\n12\n")).toEqual({
    attributes: { id: "Cross", board: "\n21\n12\n" },
    options: [
      ["mark", "region:2 cell:0,1"],
      ["numbers", ""],
    ],
  });
  expect(readFence("random=3x3\n")).toEqual({ attributes: {}, options: [["random", "3x3"]] });
  for (const board of ["Diamond\n12-21", " /\n/ ", 'grid = ["/"]']) {
    expect(readFence(board)).toEqual({ attributes: { board }, options: [] });
  }
});

test("an error, and the messages inside it, can be put into another language", () => {
  expect.assertions(2);
  try {
    toBoard("/\\ \n\\/ ");
  } catch (error) {
    expect(error.message).toMatch(/^At line 1, column 1: This could be a 2×3 board or a 2×2 board/);
    expect(errorText(error, translator("zh"))).toMatch(/^文本第 1 行第 1 个字符处：这可能是一个 2×3 的棋盘/);
  }
});
