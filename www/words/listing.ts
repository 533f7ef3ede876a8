// A method's code, made from its rows. languages.ts explains the notation.

import type { CellName, Method, Rule } from "../model/types.js";
import { type Language, type Line, type Pick, type Program, picker, spell } from "./languages.js";

const SIGNS: Record<CellName, string> = { blank: "' '", rising: "'/'", falling: "'\\\\'" };
const EACH = "for i in range(rows):\n for j in range(cols):";
/** By side: that there is a cell there, its place, and how far its first piece is in cells. */
const ACROSS = {
  top: ["i > 0", "[i - 1][j]", "- cols"],
  right: ["j + 1 < cols", "[i][j + 1]", "+ 1"],
  bottom: ["i + 1 < rows", "[i + 1][j]", "+ cols"],
  left: ["j > 0", "[i][j - 1]", "- 1"],
};
const CORNERS = ["i, j", "i, j + 1", "i + 1, j + 1", "i + 1, j"];

const includes = (...names: string[]) =>
  `${names.map((name) => `#include <${name}>\n`).join("")}using namespace std;`;

/** Sets a variable that the helpers share. */
const shared = (pick: Pick, text: string) => pick("", "", "", "let ") + text;

function sides(pick: Pick, scale = ""): string[] {
  return [
    shared(pick, `rows = ${scale}${pick("len(grid)", "grid.size()", "grid.length", "grid.length")}`),
    shared(
      pick,
      `cols = ${scale}${pick("len(grid[0])", "grid[0].size()", "grid[0].length()", "grid[0].length")}`,
    ),
  ];
}

/** A row of the table of joins. Each call is tagged `rule.join`. */
function row({ when, across, wraps, joins }: Rule, rule: number, kind: string): string {
  const [exists, place, offset = ""] = across ? ACROSS[across] : [];
  const missing = (Object.keys(SIGNS) as CellName[]).find((cell) => !when.includes(cell));
  const conditions = [
    missing && (when[1] ? `c != ${SIGNS[missing]}` : `c == ${SIGNS[when[0] ?? missing]}`),
    wraps ? "t + 4 < n" : exists,
    kind === "cells" && `grid${place} == ' '`,
  ];
  const far = kind === "cells" ? offset : offset.replace("1", "4").replace("cols", "4 * cols");
  const piece = (number: number, far = "") =>
    kind === "corners"
      ? `at(${CORNERS[number]})`
      : ["t", far, number && `+ ${number}`].filter(Boolean).join(" ");
  const calls = joins.map(
    ([here, there], join) => `\n   union(${piece(here)}, ${piece(there, far)}) #${rule}.${join}`,
  );
  return `  if ${conditions.filter(Boolean).join(" and ")}:${calls.join("")}`;
}

function unionFind({ pieces: { kind }, rules, bySize, compression, counting }: Method, pick: Pick): Program {
  const [isCorners, fromFrame] = [kind === "corners", counting === "frame-cycles"];
  const start = { groups: "n", cycles: "1", "cycles-from-zero": "0" }[counting as string];
  const arrays = ["parent", bySize && "size", fromFrame && "cycles"].filter(Boolean).join(", ");
  const filled = (name: string, value: number) =>
    pick(
      `${name} = [${value}] * n`,
      `${name}.assign(n, ${value})`,
      `${name} = new int[n]${value ? `\nArrays.fill(${name}, ${value})` : ""}`,
      `const ${name} = Array(n).fill(${value})`,
    );
  const four = kind === "triangles" ? "4 * " : "";
  const answers: Record<string, string> = {
    roots:
      pick(
        "return sum(parent[x] == x for x in range(n))",
        "",
        "",
        "return parent.filter((p, x) => p == x).length",
      ) || "int roots = 0\nfor x in range(n):\n roots += parent[x] == x ? 1 : 0\nreturn roots",
    parents: `return ${pick(
      "len(set(parent))",
      "set<int>(parent.begin(), parent.end()).size()",
      "(int) Arrays.stream(parent).distinct().count()",
      "new Set(parent).size",
    )}`,
    "frame-cycles": "return 1 + cycles[find(0)]",
  };
  return {
    imports: pick(
      "",
      includes(...(counting === "parents" ? ["set"] : []), "string", "vector"),
      "import java.util.*;",
    ),
    fields: [`${pick("", "vector<int>", "int[]")} ${arrays}`, `int rows, cols${start ? ", count" : ""}`],
    setUp: [
      ...sides(pick),
      `int n = ${isCorners ? "1 + (rows - 1) * (cols - 1)" : `${four}rows * cols`}`,
      pick("parent = list(range(n))", "", "", "const parent = [...Array(n).keys()]") ||
        `${filled("parent", 0)}\nfor x in range(n):\n parent[x] = x`,
      bySize && filled("size", 1),
      fromFrame && filled("cycles", 0),
      !!start && shared(pick, `count = ${start}`),
    ],
    helpers: [
      [
        "int find(int x):",
        compression
          ? " if parent[x] != x:\n  parent[x] = find(parent[x]) #walk\n return parent[x]"
          : " while parent[x] != x:\n  x = parent[x] #walk\n return x",
      ],
      [
        "void union(int a, int b):",
        !!start && pick(" nonlocal count"),
        " int child = find(a) #find\n int root = find(b) #find\n if child == root:",
        isCorners && `  ${fromFrame ? "cycles[root]" : "count"} += 1 #same`,
        "  return #same",
        bySize &&
          ` if size[child] >= size[root]:\n  ${pick(
            "child, root = root, child",
            "swap(child, root)",
            "int larger = child #swap\n  child = root #swap\n  root = larger",
            "[child, root] = [root, child]",
          )} #swap`,
        " parent[child] = root #link",
        bySize && " size[root] += size[child] #link",
        fromFrame && " cycles[root] += cycles[child] #link",
        counting === "groups" && " count -= 1 #link",
      ],
      ...(isCorners
        ? [
            [
              "int at(int i, int j):\n if i % rows == 0 or j % cols == 0:\n  return 0\n return (i - 1) * (cols - 1) + j",
            ],
          ]
        : []),
    ],
    body: [
      EACH,
      "  char c = grid[i][j]",
      !isCorners && `  int t = ${four ? "4 * (i * cols + j)" : "i * cols + j"}`,
      ...rules.map((rule, index) => row(rule, index, kind)),
      answers[counting] ?? "return count",
    ],
  };
}

function floodFill({ scale, diagonal }: { scale: number; diagonal: boolean }, pick: Pick): Program {
  const moves = "- 1, x|, x + 1|+ 1, x|, x - 1|- 1, x - 1|- 1, x + 1|+ 1, x + 1|+ 1, x - 1".split(
    "|",
    diagonal ? 8 : 4,
  );
  return {
    imports: pick(
      "from collections import deque",
      includes("deque", "string", "vector"),
      "import java.util.*;",
    ),
    fields: [
      pick(
        "",
        "vector<vector<bool>> seen\ndeque<pair<int, int>> queue",
        "boolean[][] seen\nQueue<int[]> queue = new ArrayDeque<>()",
      ),
      "int rows, cols",
    ],
    setUp: [
      `int S = ${scale}`,
      ...sides(pick, "S * "),
      pick(
        "seen = [[False] * cols for _ in range(rows)]\nqueue = deque()",
        "seen.assign(rows, vector<bool>(cols))",
        "seen = new boolean[rows][cols]",
        "const seen = Array.from(Array(rows), () => [])\nconst queue = []",
      ),
    ],
    helpers: [
      [
        "void visit(int y, int x):\n if y < 0 or y >= rows or x < 0 or x >= cols:\n  return\n if seen[y][x]:\n  return",
        " seen[y][x] = True #push",
        ` queue.${pick("append((y, x))", "push_back({y, x})", "add(new int[] {y, x})", "push([y, x])")} #push`,
      ],
    ],
    body: [
      EACH,
      "  char c = grid[i // S][j // S]",
      `  if c == ${SIGNS.rising} and i % S + j % S == S - 1:\n   seen[i][j] = True`,
      `  if c == ${SIGNS.falling} and i % S == j % S:\n   seen[i][j] = True`,
      "int count = 0",
      EACH,
      "  if seen[i][j]:\n   continue\n  count += 1 #start\n  visit(i, j) #0",
      `  while ${pick("queue", "!queue.empty()", "!queue.isEmpty()", "queue.length")}:`,
      `   ${pick(
        "y, x = queue.popleft()",
        "auto [y, x] = queue.front() #1\n   queue.pop_front()",
        "int y = queue.peek()[0] #1\n   int x = queue.remove()[1]",
        "const [y, x] = queue.shift()",
      )} #1`,
      ...moves.map((move) => `   visit(y${move[0] === "," ? "" : " "}${move}) #spread`),
      "return count",
    ],
  };
}

export function listingLines(method: Method, language: Language): Line[] {
  const [{ pieces }, pick] = [method, picker(language)];
  return spell(pieces.kind === "pixels" ? floodFill(pieces, pick) : unionFind(method, pick), language);
}

export function listingText(method: Method, language: Language): string {
  return listingLines(method, language)
    .map(({ depth, text }) => `${text && "    ".repeat(depth)}${text}\n`)
    .join("");
}

/** A listing's lines, with those that `right` lacks marked `wrong`, and its own put in as `right`. */
export function compared(lines: Line[], right: Line[]): Line[] {
  // The same call is another line in another row of the table.
  const key = ({ text, tag = "" }: Line) => text + Number.parseInt(tag, 10);
  const has = (list: Line[], line: Line) => list.some((it) => key(it) === key(line));
  const rest = [...right];
  const putIn = (line: Line): Line => ({ ...line, tag: "", fault: "right" });
  const merged = lines.flatMap((line): Line[] => {
    if (!has(right, line)) return [line.text[0] === "#" ? line : { ...line, fault: "wrong" }];
    const missing = rest.splice(0, rest.findIndex((it) => has(lines, it)) + 1).slice(0, -1);
    return [...missing.map(putIn), line];
  });
  return [...merged, ...rest.map(putIn)];
}
