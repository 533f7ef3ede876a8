// By file extension: the least program that runs a solution on boards.txt, and the command that builds
// it as the checker does and runs it. Boards have a semicolon between them, and rows a comma.

import { resolve } from "node:path";

const JAVASCRIPT = `const boards = require("node:fs").readFileSync("boards.txt", "utf8").split(";");
console.log(String(boards.reduce((sum, board) => sum + regionsBySlashes(board.split(",")), 0)));`;

export const PLAIN_PROGRAMS = {
  py: {
    command: "python3 plain.py",
    source: (code) => `${code}
boards = open("boards.txt").read().split(";")
print(sum(Solution().regionsBySlashes(board.split(",")) for board in boards))`,
  },
  js: { command: "node plain.js", source: (code) => `${code}\n${JAVASCRIPT}` },
  ts: {
    command: "node - < plain.ts",
    source: (code) => `const { transform } = require(${JSON.stringify(resolve("node_modules/sucrase"))});
const { code } = transform(${JSON.stringify(code)}, { transforms: ["typescript"] });
const regionsBySlashes = new Function(code + ";return regionsBySlashes")();
${JAVASCRIPT}`,
  },
  cpp: {
    command: "g++ -std=gnu++2b -O2 -g1 -fsanitize=address plain.cpp -o plain && ./plain",
    source: (code) => `#include <bits/stdc++.h>
using namespace std;
${code}
int main() {
  int sum = 0;
  ifstream file("boards.txt");
  for (string board, row; getline(file, board, ';');) {
    vector<string> grid;
    for (istringstream rows(board); getline(rows, row, ',');) grid.push_back(row);
    sum += Solution().regionsBySlashes(grid);
  }
  cout << sum;
}`,
  },
  c: {
    command: "gcc -std=gnu11 -O2 -g1 -fsanitize=address plain.c -o plain && ./plain",
    source: (code) => `#include <stdio.h>
#include <stdlib.h>
#include <string.h>
${code}
int main(void) {
  FILE *file = fopen("boards.txt", "r");
  char board[4096], *grid[64];
  int sum = 0;
  while (fscanf(file, "%4095[^;];", board) == 1) {
    int rows = 0;
    for (char *row = strtok(board, ","); row; row = strtok(NULL, ",")) grid[rows++] = row;
    sum += regionsBySlashes(grid, rows);
  }
  printf("%d", sum);
}`,
  },
  java: {
    command: "javac -J-XX:TieredStopAtLevel=1 -XDstringConcat=inline plain.java && java Plain",
    source: (code) => `import java.nio.file.*;
${code}
class Plain {
  public static void main(String[] none) throws Exception {
    int sum = 0;
    for (String board : Files.readString(Path.of("boards.txt")).split(";"))
      sum += new Solution().regionsBySlashes(board.split(","));
    System.out.println(sum);
  }
}`,
  },
  go: {
    command: "go build -o plain plain.go && ./plain",
    source: (code) => `package main
import ("fmt"; "os"; "strings")
${code}
func main() {
  text, _ := os.ReadFile("boards.txt")
  sum := 0
  for _, board := range strings.Split(string(text), ";") {
    sum += regionsBySlashes(strings.Split(board, ","))
  }
  fmt.Println(sum)
}`,
  },
  rs: {
    command: "rustc --edition=2021 -O plain.rs -o plain && ./plain",
    source: (code) => `struct Solution;
${code}
fn main() {
  let text = std::fs::read_to_string("boards.txt").unwrap();
  let grids = text.split(';').map(|board| board.split(',').map(String::from).collect());
  println!("{}", grids.map(Solution::regions_by_slashes).sum::<i32>());
}`,
  },
};
