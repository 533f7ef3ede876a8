// Compiles and runs every listing. Each language gets one program, with all its listings in it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { countWith, formatBoard, listing, methods, randomBoard } from "stroke-regions";
import { outside } from "./support/outside.js";

const BOARDS = [
  ...["0", "1", "2", "12-21", "21-12", "00-11", "00-20", "0000-0120-0210-0000", "0000-0120-0210-0020"],
  ...Array.from({ length: 60 }, (_, seed) =>
    randomBoard(1 + (seed % 7), 1 + (seed % 9), { seed, blanks: (seed % 5) / 5 }),
  ),
  // LeetCode's largest, where a recursive find goes deepest.
  ...[0, 0.5, 1].map((blanks) => randomBoard(30, 30, { seed: 1, blanks })),
];
const LITERALS = BOARDS.map((board) => formatBoard(board, "literal"));
const BRACED = LITERALS.map((literal) => `{${literal.slice(1, -1)}}`).join();

const SWITCHES = [true, false].flatMap((bySize) =>
  [true, false].map((compression) => ({ bySize, compression })),
);
const CASES = [
  ...methods().map(({ name }) => [name]),
  ...["triangles", "triangles-four-way", "corners-frame-only"].flatMap((name) =>
    SWITCHES.map((it) => [name, it]),
  ),
];

/** By language: the files and the command that print each listing's count for each board. */
const PROGRAMS = {
  python: (sources) => [
    {
      "all.py": sources
        .map((it) => `${it}for grid in [${LITERALS}]: print(Solution().regionsBySlashes(grid))\n`)
        .join(""),
    },
    "python3 all.py",
  ],
  javascript: (sources) => [
    {
      "all.mjs": sources
        .map((it) => `{${it}for (const grid of [${LITERALS}]) console.log(regionsBySlashes(grid));}`)
        .join(""),
    },
    "node all.mjs",
  ],
  cpp: (sources) => [
    {
      "all.cpp": `${sources.map((it, at) => it.replace("class Solution", `class Solution${at}`)).join("")}
        #include <cstdio>
        int main() {
          vector<vector<const char*>> boards = {${BRACED}};
          ${sources
            .map(
              (_, at) => `Solution${at} s${at};
                for (auto& rows : boards) {
                  vector<string> grid(rows.begin(), rows.end());
                  printf("%d\\n", s${at}.regionsBySlashes(grid));
                }`,
            )
            .join("")}
        }`,
    },
    "g++ -std=c++17 -Wall -Werror all.cpp -o all && ./all",
  ],
  java: (sources) => [
    {
      ...Object.fromEntries(
        sources.map((it, at) => [`Solution${at}.java`, it.replace("class Solution", `class Solution${at}`)]),
      ),
      "All.java": `class All { public static void main(String[] arguments) {
        String[][] boards = {${BRACED}};
        ${sources
          .map(
            (_, at) => `var s${at} = new Solution${at}();
              for (var grid : boards) System.out.println(s${at}.regionsBySlashes(grid));`,
          )
          .join("")}
      } }`,
    },
    "javac *.java && java All",
  ],
};

for (const [language, program] of Object.entries(PROGRAMS)) {
  test(`every listing in ${language} gives its method's count, right or wrong, under any switches`, (t) => {
    const [files, command] = program(CASES.map(([name, switches]) => listing(name, language, switches)));
    const printed = outside(t, files).run(command).split("\n").map(Number);
    for (const [name] of CASES) {
      const expected = BOARDS.map((board) => countWith(board, name));
      assert.deepEqual(printed.splice(0, BOARDS.length), expected, name);
    }
  });
}

test("a listing has the improvements that are switched on, and no others", () => {
  const has = (switches) =>
    ["size[", "] = find("].map((text) => listing("triangles", "java", switches).includes(text));
  assert.deepEqual(has(), [true, true]);
  for (const switches of SWITCHES) assert.deepEqual(has(switches), Object.values(switches));
});

test("an unknown language or switch is refused by name", () => {
  assert.throws(() => listing("triangles", "c++"), /one of python, cpp, java, javascript, but it is "c\+\+"/);
  assert.throws(() => listing("triangles", "cpp", { size: true }), /"size"/);
  assert.throws(() => listing("triangles", "cpp", { bySize: "off" }), /bySize.*"off"/);
});
