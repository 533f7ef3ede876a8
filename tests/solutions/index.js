// Solutions as students write them. The files here are right, and each slip makes one wrong.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

/** A file's code, with each `[from, to]` replaced. */
export function solution(file, ...changes) {
  let code = readFileSync(new URL(file, import.meta.url), "utf8");
  for (const [from, to] of changes) {
    assert.ok(code.includes(from), `${file} has no ${from}`);
    code = code.replace(from, () => to);
  }
  return code;
}

export const RIGHT = [
  ...["triangles.py", "pixels.py", "corners.py", "corners.js", "pixels.js"],
  ...["triangles.cpp", "pixels.cpp", "corners.java", "pixels.java"],
];

const blank = (side) => Array(side).fill("0".repeat(side)).join("-");
const LEFT_OVER = /state is left over between calls/;

/** By name: the file, its changes, and the verdict's board, mistake, error and some of its words. */
export const SLIPS = {
  "swapped strokes": {
    code: ["triangles.py", ["if ch != '/'", "if ch != '\\\\' "], ["if ch != '\\\\':", "if ch != '/':"]],
    board: "00-01",
    mistake: "strokes-swapped",
  },
  "a backslash escaped twice": {
    code: ["triangles.py", ["ch != '\\\\'", "ch != r'\\\\'"]],
    board: "2",
    mistake: "backslash-ignored",
    words: /wrong only on boards that have a \\/,
  },
  "parents counted in place of roots": {
    code: ["triangles.py", ["{dsu.find(x) for x in range(4 * n * n)}", "set(dsu.parent)"]],
    board: "0",
  },
  "no join with the row below": { code: ["triangles.py", ["i + 1 < n", "i + 2 < n"]], board: "00-00" },
  "a join past the last cell": {
    code: ["triangles.py", ["if i + 1 < n", "if i < n"]],
    board: "0",
    error: /^line 7: IndexError: list index out of range$/,
  },
  "a missing colon": { code: ["triangles.py", ["if a != b:", "if a != b"]], error: /^line 13: SyntaxError/ },
  "no return": {
    code: ["triangles.py", ["return len(", "len("]],
    board: "0",
    error: /returned None, not a count/,
  },
  "two pixels a cell": { code: ["pixels.py", ["S = 3", "S = 2"]], board: "00-11", mistake: "pixels-2" },
  "a fill that marks nothing": {
    code: ["pixels.py", ["big[y][x] = 1", "pass"]],
    board: "0",
    error: /^line \d+: RecursionError/,
  },
  "a search from the frame only": {
    code: ["corners.py", ['["frame", *walls]', '["frame"]']],
    board: "0000-0120-0210-0000",
    mistake: "corners-frame-only",
    words: /not connected to the frame/,
  },
  "a queue that is never emptied": {
    code: ["corners.py", ["queue.popleft()", "queue[0]"]],
    board: "0",
    error: /^line 2[01]: The code was still running/,
  },
  "a default argument that is kept": {
    code: [
      "corners.py",
      ["(grid):", "(grid, used=set()):"],
      ["seen, used, regions = set(), set(), 1", "seen, regions = set(), 1"],
    ],
    board: "2",
    error: LEFT_OVER,
    words: /This board passes when it is run alone/,
  },
  "a count from zero": {
    code: ["corners.js", ["count = 1", "count = 0"]],
    board: "0",
    mistake: "corners-from-zero",
    words: /always too low by 1/,
  },
  "a global count": {
    code: ["corners.js", ["    let count = 1;\n", ""], ["var regions", "let count = 1;\nvar regions"]],
    board: "0",
    error: LEFT_OVER,
  },
  "a find that never moves": {
    code: ["corners.js", ["x = parent[x];", "parent[x] = parent[parent[x]];"]],
    board: "1",
    error: /^line 1[01]: The code was still running/,
  },
  "a hang on one 3×3 board": {
    code: [
      "corners.js",
      ["    return count;", '    while (grid.join() === "/ /,// ,/ /");\n    return count;'],
    ],
    board: "101-110-101",
    error: /^line 28: The code was still running/,
  },
  "a union of elements and not roots": {
    code: ["corners.js", ["parent[find(a)] = find(b)", "parent[a] = find(b)"]],
    board: "01-02",
  },
  "a misspelt name": {
    code: ["corners.js", ["if (find(a) ===", "if (fnd(a) ==="]],
    board: "1",
    error: /^line 16: ReferenceError/,
  },
  "a missing bracket": { code: ["corners.js", ["count++;", "count++);"]], error: /^line 16: SyntaxError/ },
  "a diagonal fill": {
    code: ["pixels.js", ["[-1, 0]]", "[-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]]"]],
    board: "1",
    mistake: "pixels-3-diagonal",
  },
  "a right join that wraps": {
    code: ["triangles.cpp", ["if (j + 1 < n)", "if (t + 4 < 4 * n * n)"]],
    board: "00-20",
    mistake: "right-wraps",
  },
  "an index past the end of a vector": {
    code: ["triangles.cpp", ["if (j + 1 < n)", "if (j < n)"]],
    board: "0",
    error: /^line 6: The program aborted/,
  },
  "a loop that never ends": {
    code: ["triangles.cpp", ["for (int j = 0; j < n; j++) {", "for (int j = 0; j < n; j += n < 3) {"]],
    board: blank(3),
    error: /^line \d+: The code was still running/,
  },
  "an undeclared name": {
    code: ["triangles.cpp", ["int t =", "t ="]],
    error: /^line 20: 't' was not declared/,
  },
  "a global grid that is never cleared": {
    code: ["pixels.cpp", ["memset(big, 0, sizeof big);", ""]],
    board: "0",
    error: LEFT_OVER,
  },
  "recursion with no end": {
    code: ["pixels.cpp", ["big[y][x] = 1;\n    dfs", "\n    dfs"]],
    board: "0",
    error: /^line \d+: The stack overflowed/,
  },
  "a frame with no right side": {
    code: ["corners.java", [", k * dots + n)", ")"]],
    board: "00-01",
  },
  "an array that is too small": {
    code: ["corners.java", ["range(0, dots * dots)", "range(0, 200)"]],
    board: blank(14),
    error: /^line 18: java.lang.ArrayIndexOutOfBoundsException/,
  },
  "a missing semicolon": {
    code: ["corners.java", ["return regions;", "return regions"]],
    error: /^line 27: ';' expected/,
  },
  "a static set": {
    code: ["pixels.java", ["private final Set", "static final Set"]],
    board: "0",
    error: LEFT_OVER,
  },
  "a loop that skips its step": {
    code: ["pixels.java", ["at < size * size; at++", "at < size * size; at += 0"]],
    board: "0",
    error: /^line (1[67]|23): The code was still running/,
  },
};
