// What checking a right solution costs, against just running it on the same boards; and what a folder costs.

import { execSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { check, countRegions, listing, methods } from "stroke-regions";
import { solution } from "../tests/solutions/index.js";
import { ourListing } from "../tests/solutions/shapes.js";

const ROUNDS = 5;
const CLASS_SIZE = 30;
const COMMAND = resolve(process.env.CARGO_TARGET_DIR ?? "target", "release", "stroke-regions");
const SUCRASE = resolve("node_modules/sucrase");
const NATIVE_FLAGS = "-O2 -g1 -fsanitize=address";

const PLAIN_JAVASCRIPT = `const boards = require("node:fs").readFileSync("boards.txt", "utf8").split(";");
console.log(boards.map((board) => regionsBySlashes(board.split(","))).join());`;

/** By extension: the least program that answers boards.txt, and how to build and run it as the command would. */
const PLAIN = {
  py: {
    program: (code) => `from typing import *\n${code}
print([Solution().regionsBySlashes(board.split(",")) for board in open("boards.txt").read().split(";")])`,
    command: "python3 plain.py",
  },
  js: { program: (code) => `${code}\n${PLAIN_JAVASCRIPT}`, command: "node plain.js" },
  ts: {
    program: (code) => `const { transform } = require(${JSON.stringify(SUCRASE)});
const { code } = transform(${JSON.stringify(code)}, { transforms: ["typescript"] });
const regionsBySlashes = new Function(code + ";return regionsBySlashes")();\n${PLAIN_JAVASCRIPT}`,
    command: "node - < plain.ts",
  },
  cpp: {
    program: (code) => `#include <bits/stdc++.h>\nusing namespace std;\n${code}
int main() {
  ifstream file("boards.txt");
  for (string board, row; getline(file, board, ';');) {
    vector<string> grid;
    for (istringstream rows(board); getline(rows, row, ',');) grid.push_back(row);
    cout << Solution().regionsBySlashes(grid) << ',';
  }
}`,
    command: `g++ -std=gnu++2b ${NATIVE_FLAGS} plain.cpp -o plain && ./plain`,
  },
  c: {
    program: (code) => `#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n${code}
int main(void) {
  FILE* file = fopen("boards.txt", "r");
  char board[1000], *grid[30];
  while (fscanf(file, "%999[^;];", board) == 1) {
    int size = 0;
    for (char* row = strtok(board, ","); row; row = strtok(NULL, ",")) grid[size++] = row;
    printf("%d,", regionsBySlashes(grid, size));
  }
  fclose(file);
}`,
    command: `gcc -std=gnu11 ${NATIVE_FLAGS} plain.c -o plain -lm && ./plain`,
  },
  java: {
    program: (code) => `import java.nio.file.*;\n${code}
class Plain {
  public static void main(String[] none) throws Exception {
    StringBuilder counts = new StringBuilder();
    for (String board : Files.readString(Path.of("boards.txt")).split(";"))
      counts.append(new Solution().regionsBySlashes(board.split(","))).append(',');
    System.out.println(counts);
  }
}`,
    command: "javac plain.java && java Plain",
  },
  go: {
    program: (code) => `package main\nimport ("fmt"; "os"; "strings")\n${code}
func main() {
  text, _ := os.ReadFile("boards.txt")
  counts := []int{}
  for _, board := range strings.Split(string(text), ";") {
    counts = append(counts, regionsBySlashes(strings.Split(board, ",")))
  }
  fmt.Println(counts)
}`,
    // Go would not build a file that it has built before.
    command: 'echo "// $$" >> plain.go && go build -o plain plain.go && ./plain',
  },
  rs: {
    program: (code) => `struct Solution;\n${code}
fn main() {
    let boards = std::fs::read_to_string("boards.txt").unwrap();
    let count = |board: &str| Solution::regions_by_slashes(board.split(',').map(String::from).collect());
    println!("{:?}", boards.split(';').map(count).collect::<Vec<_>>());
}`,
    command: "rustc --edition=2021 -O plain.rs -o plain && ./plain",
  },
};

/** The two take turns, and the best time of each is kept. */
function row(name, checking, other, { rounds = ROUNDS, otherName = "to run" } = {}) {
  const best = [Infinity, Infinity];
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of [checking, other].entries()) {
      const start = performance.now();
      work();
      best[index] = Math.min(best[index], performance.now() - start);
    }
  }
  const [checked, ran] = best.map((time) => `${time.toFixed(0)} ms`.padStart(9));
  const ratio = (best[0] / best[1]).toFixed(2);
  return `${name.padEnd(26)}${checked} to check${ran} ${otherName.padEnd(9)}${ratio}×`;
}

const shell = (cwd, command) => () => execSync(command, { cwd });

function languageRows(folder) {
  return Object.entries(PLAIN).map(([extension, { program, command }]) => {
    const code = ourListing(extension === "ts" ? "js" : extension);
    writeFileSync(join(folder, `a.${extension}`), code);
    writeFileSync(join(folder, `plain.${extension}`), program(code));
    const checking = shell(folder, `"${COMMAND}" check a.${extension}`);
    return row(`check a.${extension}`, checking, shell(folder, command));
  });
}

function programRow(folder) {
  writeFileSync(join(folder, "classic.cpp"), solution("classic.cpp"));
  shell(folder, "g++ -O1 -w classic.cpp -o classic && mkdir given")();
  // A first check keeps each board that the program is given.
  shell(folder, `"${COMMAND}" check -- sh -c 'tee "$(mktemp given/XXXXXX)" | ./classic'`)();
  const each = shell(folder, "for board in given/*; do ./classic < $board; done");
  return row("check -- ./classic (C++)", shell(folder, `"${COMMAND}" check -- ./classic`), each);
}

/** A class of the lessons' listings, right and wrong, in their four languages by turns. */
function classRow(folder) {
  const languages = Object.entries({ py: "python", cpp: "cpp", java: "java", js: "javascript" });
  const cwd = join(folder, "class");
  mkdirSync(cwd);
  for (let index = 0; index < CLASS_SIZE; index++) {
    const [extension, language] = languages[index % languages.length];
    const { name } = methods()[index % methods().length];
    writeFileSync(join(cwd, `${index}-${name}.${extension}`), listing(name, language));
  }
  const checkPath = (path) => {
    const { status, stderr } = spawnSync(COMMAND, ["check", path], { cwd });
    if (status > 1) throw new Error(`${path} could not be checked: ${stderr}`);
  };
  const inTurn = () => readdirSync(cwd).forEach(checkPath);
  return row(`check FOLDER of ${CLASS_SIZE}`, () => checkPath("."), inTurn, {
    rounds: 1,
    otherName: "in turn",
  });
}

/** Lines to print. The solution is the listing of `triangles`, and compiling counts on both sides. */
export async function checkRows() {
  execSync("cargo build --release --quiet");
  const boards = [];
  check((grid) => boards.push([...grid]) && countRegions(grid));
  const solver = new Function(`${listing("triangles", "javascript")}\nreturn regionsBySlashes`)();
  const passes = () => check(solver).passed || process.exit(1);
  const packageRow = row("check(solver)", passes, () => boards.map((grid) => solver(grid)));

  const folder = mkdtempSync(join(tmpdir(), "stroke-regions-"));
  try {
    writeFileSync(join(folder, "boards.txt"), boards.join(";"));
    return [packageRow, ...languageRows(folder), programRow(folder), classRow(folder)];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
