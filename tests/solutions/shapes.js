// Solutions in the shapes that people keep them in, and what the command should say of each.

import { solution } from "./index.js";

/** Our listing in the language of an extension, with each `[from, to]` replaced. */
export const ourListing = (extension, ...changes) =>
  solution(`../../src/check/listings/triangles.${extension}`, ...changes);

/** Our listing, with a statement put at the start of its function. */
function startingWith(extension, statement, ...changes) {
  const code = ourListing(extension, ...changes);
  return code.replace(/regions_?by_?slashes.*\n/i, (line) => `${line}${statement}\n`);
}

const [PY, JS, CPP, JAVA, GO, RS] = ["py", "js", "cpp", "java", "go", "rs"].map((type) => ourListing(type));
const JS_METHOD = "regionsBySlashes(grid) { return solve(grid); }";
const JS_SOLVE = ourListing("js", ["regionsBySlashes", "solve"]);

/** By name: the files, of which the first is checked; the outcome; and words of its error or remark. */
export const SHAPES = {
  "Python with the judge's imports": [
    {
      "a.py": startingWith(
        "py",
        "        SortedList([mean([1]), os.sep and maxsize, loads('1'), timedelta(1).days])",
      ),
    },
    "passed",
  ],
  "Python with a helper and its own tests": [
    {
      "a.py": `from .helper import one\nfrom helper import one\nimport unittest\n${PY}\nunittest.main()`,
      "helper.py": "one = 1",
    },
    "passed",
  ],
  "Python with no-break spaces": [{ "a.py": PY.replaceAll(" ", "\u00a0") }, "passed", /no-break.*line 1\b/],
  "Python with two classes called Solution": [
    { "a.py": `class Solution:\n def regionsBySlashes(self, grid): return 0\n${PY}` },
    "passed",
    /checked is Solution, at line 4/,
  ],
  "Python with Solution before another try": [
    { "a.py": `${PY}\nclass Other:\n def regionsBySlashes(self, grid): return 0` },
    "passed",
    /checked is Solution, at line 2/,
  ],
  "Python with a wrong last try": [
    {
      "a.py": `${PY.replace("Solution", "First")}\nclass Second:\n def regionsBySlashes(self, grid): return 0`,
    },
    "wrong",
    /checked is Second/,
  ],
  "Python that tests a solution.py beside it": [
    { "a.py": "from solution import Solution\nSolution().regionsBySlashes(['/'])", "solution.py": PY },
    "passed",
  ],
  "Python in a text file": [{ "a.txt": PY }, "passed"],
  "Python that imports what is not here": [
    { "a.py": startingWith("py", "        import no_such_module") },
    "unchecked",
    /^line 3: .* no_such_module/,
  ],
  "Python that reads its input too": [{ "a.py": `${PY}\nn = input()` }, "unchecked", /standard input/],
  "Python that exits in place of returning": [
    { "a.py": startingWith("py", "        exit()") },
    "error",
    /^line 3: .*must return its count/,
  ],
  "Python 2": [
    { "a.py": "class Solution(object):\n def regionsBySlashes(self, grid):\n  up = range(4)\n  up[0] = 1" },
    "unchecked",
    /Python 2/,
  ],
  "Python that fills memory": [
    { "a.py": "def regionsBySlashes(grid):\n all = []\n while True: all.append(b'x' * 10**8)" },
    "error",
    /too much memory/,
  ],

  "JavaScript whose own tests end by exiting": [{ "a.js": `${JS}\nprocess.exit(0);` }, "passed"],
  "JavaScript with lodash and the queues": [
    {
      "a.js": startingWith(
        "js",
        "new MinPriorityQueue().enqueue(new Deque(new Queue(_.range(2)).toArray()).size());",
      ),
    },
    "passed",
  ],
  "JavaScript with its own Queue, and _ as a variable": [
    { "a.js": `class Queue {}\nfor (_ of [1]);\n// class for later\n${JS}` },
    "passed",
  ],
  "JavaScript in a class of any name": [{ "a.js": `${JS_SOLVE}\nclass solver { ${JS_METHOD} }` }, "passed"],
  "JavaScript with a wrong last class": [
    { "a.js": `class A { ${JS_METHOD} }\nclass B { regionsBySlashes = () => 0 }\n${JS_SOLVE}` },
    "wrong",
    /checked is B, at line 2/,
  ],
  "JavaScript with an old try in a comment": [
    { "a.js": `/* function regionsBySlashes() {} */${JS}` },
    "passed",
  ],
  "JavaScript with every kind of import": [
    {
      "a.mjs": `import "node:os"; import fs, * as all from "fs";
        import { range } from "lodash"; import { Queue } from "@datastructures-js/queue";
        import {\n solve,\n} from "./helper"; export * from "./helper.js";
        await null; export default class { ${JS_METHOD} }`,
      "helper.js": `${JS_SOLVE}\nexport { solve };`,
    },
    "passed",
  ],
  "JavaScript with require": [
    {
      "a.cjs": 'module.exports = require("./helper").solve;',
      "helper.js": `${JS_SOLVE}\nexports.solve = solve;`,
    },
    "passed",
  ],
  "a module with a syntax error": [{ "a.mjs": "export {};\n\nlet x = (;" }, "error", /^line 3: SyntaxError/],
  "a module that throws": [
    { "a.js": "export default (grid) =>\n  grid.x.y;" },
    "error",
    /^line 2: TypeError/,
  ],
  "a module that imports what is not here": [{ "a.js": `import "no-such";\n${JS}` }, "unchecked", /no-such/],
  "JavaScript that reads its input too": [
    { "a.js": `${JS}\nrequire("fs").readFileSync(0, "utf8").match(/\\d/)[0];` },
    "unchecked",
    /standard input/,
  ],
  "JavaScript with tests for a test runner": [{ "a.js": `${JS}\ndescribe("it");` }, "unchecked", /describe/],
  "JavaScript that recurses without end from 7×7": [
    { "a.js": startingWith("js", "(function spin() { if (grid.length > 6) spin(); })();") },
    "error",
    /RangeError/,
  ],
  "TypeScript with a helper": [
    {
      "a.ts": `import { solve, type Grid } from "./helper.js";
        export function regionsBySlashes(grid: Grid): number { return solve(grid); }`,
      "helper.ts": `export type Grid = string[];\n${JS_SOLVE}\nexport { solve };`,
    },
    "passed",
  ],
  "TypeScript with a syntax error": [{ "a.ts": "let a: number;\nlet b: = 1;" }, "error", /^line 2: /],

  "C++ with a helper that lacks its return": [
    { "a.cpp": CPP.replace("void unite", "bool unite").replace("return;", "return false;") },
    "error",
    /^line \d+: .*without its return/,
  ],
  "C++ with a static member that is never defined": [
    { "a.cpp": CPP.replace("int rows,", "static int rows,") },
    "error",
    /^line \d+: undefined reference to .Solution::/,
  ],
  "C++23 in a header": [
    { "a.hpp": `#pragma once\n${startingWith("cpp", "if (grid[0].contains('x')) return 0;")}` },
    "passed",
  ],
  "C++ with a helper, and a method outside its class": [
    {
      "a.cc":
        '#include "helper.h"\nint Solution::regionsBySlashes(vector<string>& grid) { return solve(grid); }',
      "helper.h":
        "#pragma once\nint solve(vector<string>&);\nstruct Solution { int regionsBySlashes(vector<string>&); };",
      "helper.cc": `#include "helper.h"\n${CPP.replace("Solution", "Ours").replace("regionsBySlashes", "run")}
        int solve(vector<string>& grid) { return Ours().run(grid); }`,
    },
    "passed",
  ],
  "C++ that writes past a new int[]": [
    {
      "a.cpp":
        "int regionsBySlashes(vector<string>& g) {\n int* p = new int[g.size()];\n p[g.size()] = 1;\n return p[0];\n}",
    },
    "error",
    /^line 3: .*heap-buffer-overflow/,
  ],
  "C++ that leaks on every board": [
    { "a.cpp": startingWith("cpp", "static char* volatile leaked; leaked = new char[100000]();") },
    "passed",
  ],
  "C++ with a header that is not here": [
    { "a.cpp": `#include "prelude.h"\n${CPP}` },
    "unchecked",
    /prelude\.h/,
  ],
  "C in a header, with a function called link": [
    { "a.h": ourListing("c").replaceAll("unite", "link") },
    "passed",
  ],
  "C with a type called stack_t": [{ "a.c": `typedef int stack_t;\n${ourListing("c")}` }, "passed"],
  "C that lacks the return of its count": [
    { "a.c": "int regionsBySlashes(char** grid, int n) {\n int count = n;\n}" },
    "wrong",
    /function at line 3 can end without a return/,
  ],
  "C that lacks a return whose value is not used": [
    { "a.c": ourListing("c").replace("void unite", "int unite").replace("return;", "return 0;") },
    "passed",
    /can end without a return/,
  ],
  "C with its own main, which needs no return": [
    { "a.c": `${ourListing("c")}\nint main(void) {}` },
    "passed",
  ],
  "C that reads past a row": [
    { "a.c": "int regionsBySlashes(char** grid, int n) {\n return grid[0][n + 1];\n}" },
    "error",
    /^line 2: .*heap-buffer-overflow/,
  ],
  "C with a function that is declared and never defined": [
    { "a.c": "int fill(int);\nint regionsBySlashes(char** grid, int n) {\n return fill(n);\n}" },
    "error",
    /^line 3: undefined reference to .fill/,
  ],
  "C with a misspelt function": [
    { "a.c": "int regionsBySlashes(char** grid, int n) {\n return fnd(n);\n}" },
    "error",
    /^line 2: .*fnd/,
  ],

  "Java whose constructor needs an argument": [
    { "a.java": JAVA.replace("class Solution {", "class Solution { Solution(int n) {}") },
    "error",
    /Solution needs a constructor with no parameters/,
  ],
  "Java whose function takes another type": [
    { "a.java": "class Solution { int regionsBySlashes(char[][] grid) { return 1; } }" },
    "error",
    /one parameter, of type String\[\]/,
  ],
  "Java with a helper in its package": [
    {
      "A.java":
        "package a.b;\nimport a.b.Ours;\nclass Solution { int regionsBySlashes(String[] g) { return new Ours().run(g); } }",
      "Ours.java": `package a.b;\n${JAVA.replace("class Solution", "public class Ours").replace("regionsBySlashes", "run")}`,
    },
    "passed",
  ],
  "Java with a library that is not here": [
    { "A.java": `import org.junit.Test;\n${JAVA}` },
    "unchecked",
    /org\.junit/,
  ],
  "Java with a misspelt class": [
    { "A.java": startingWith("java", "Sytem.out.println();") },
    "error",
    /Sytem/,
  ],

  "Go with no imports": [
    { "a.go": startingWith("go", 'fmt.Println(strings.Repeat("a", min(1, max(2, 3))), list.New())') },
    "passed",
  ],
  "Go in a package, with a main and a helper": [
    {
      "a.go":
        'package leetcode\nimport (\n"fmt"\n"sort"\n)\nfunc main() { fmt.Println() }\nfunc regionsBySlashes(g []string) int { return solve(g) }',
      "helper.go": `package leetcode\n${GO.replace("regionsBySlashes", "solve")}`,
      "other.go": "package leetcode\nfunc broken( {",
    },
    "passed",
  ],
  "Go that panics": [
    { "a.go": "func regionsBySlashes(grid []string) int {\n return len(grid[9])\n}" },
    "error",
    /^line 2: .*index out of range/,
  ],
  "Go that does not compile": [
    { "a.go": "func regionsBySlashes(grid []string) int {\n return fnd\n}" },
    "error",
    /^line 2: undefined: fnd/,
  ],
  "Go that hangs": [
    {
      "a.go":
        "func regionsBySlashes(grid []string) int {\n for len(grid) > 0 { grid[0] = grid[0][:1] }\n return 0\n}",
    },
    "slow",
    /^line 2: /,
  ],
  "Go with a package that is not here": [
    { "a.go": `import "example.invalid/sets"\n${GO}` },
    "unchecked",
    /example\.invalid\/sets/,
  ],

  "Rust from a crate, with a main and a helper": [
    {
      "a.rs": `//! Problem 959.\n#![allow(unused)]\nuse crate::Solution;\nmod helper;\nfn main() {}
        fn first<'a>(rows: &'a [String]) -> &'a str { &rows[0] }
        ${startingWith("rs", 'println!("{}", helper::ONE);')}`,
      "helper.rs": "pub const ONE: i32 = 1;",
    },
    "passed",
  ],
  "Rust that panics": [
    {
      "a.rs":
        "struct Solution;\nimpl Solution { fn regions_by_slashes(g: Vec<String>) -> i32 {\n g[9].len() as i32 } }",
    },
    "error",
    /^line 3: .*index out of bounds/,
  ],
  "Rust that does not compile": [{ "a.rs": `\nfn f() { fnd() }\n${RS}` }, "error", /^line 2: .*fnd/],
  "Rust with a crate that is not here": [
    { "a.rs": `use itertools::Itertools;\n${RS}` },
    "unchecked",
    /itertools/,
  ],
};
