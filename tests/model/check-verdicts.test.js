// Real solutions through the page's model: the verdict, and the pictures of what they held.

import { describe, expect, test } from "vitest";
import { Unavailable } from "../../www/page/check/sandbox/jobs.ts";
import { SLIPS, solution } from "../solutions/index.js";
import { checked, openChecker, startSandbox, wordsOf } from "./check-support.js";

/** Python has to start, and a pass takes 22,000 boards. */
const SLOW = { timeout: 120_000 };
const [TOP, RIGHT, BOTTOM, LEFT] = [0, 1, 2, 3];

const slip = (name) => solution(...SLIPS[name].code);
const outcomeOf = async (code) => (await checked(code)).result.verdict.outcome;
const heldBy = async (code) => (await checked(code)).result.held;
const captions = ({ shown }) => shown.pictures.map(({ name, line }) => `${name} ${line ?? "end"}`);

/** Four triangles in a class with a private array, numbered top, left, right, bottom. */
const TRIANGLES_JS = `class Sets {
  #up; size;
  constructor(n) { this.#up = Int32Array.from({ length: n }, (_, i) => i); this.size = Array(n).fill(1); }
  find(x) { return this.#up[x] === x ? x : this.find(this.#up[x]); }
  join(a, b) { this.size[this.find(b)] += 1; this.#up[this.find(a)] = this.find(b); }
}
const regionsBySlashes = (grid) => {
  const n = grid.length, sets = new Sets(4 * n * n);
  for (let cell = 0; cell < n * n; cell++) {
    const [top, left, right, bottom] = _.range(4 * cell, 4 * cell + 4), stroke = grid[Math.floor(cell / n)][cell % n];
    if (stroke !== "/") { sets.join(top, right); sets.join(bottom, left); }
    if (stroke !== "\\\\") { sets.join(top, left); sets.join(bottom, right); }
    if (cell % n < n - 1) sets.join(right, left + 4);
  }
  return _.range(4 * n * n).filter((x) => sets.find(x) === x).length;
};`;

describe("verdicts", SLOW, () => {
  test("a right fill passes on every board, though it is too deep for the stack", async () => {
    expect(wordsOf(await checked(solution("pixels.js")))).toMatch(/30×30/);
    expect(await outcomeOf(solution("triangles.ts"))).toBe("passed");
  });

  test("recursion with no end on large boards only is an error at its line", async () => {
    const endless = "const spin = (k) => (dots > 7 ? spin(k + 1) + 1 : 0);\n    return count + spin(0);";
    const model = await checked(solution("corners.js", ["return count;", endless]));
    expect(model.result.verdict).toMatchObject({ outcome: "error", line: 28 });
    expect(model.result.verdict.board.split("-")).toHaveLength(7);
  });

  test("the judge's packages are there, and any other is named without blame", async () => {
    const script = `const { Deque: Own } = require("@datastructures-js/deque");
      function regionsBySlashes(grid) {
        return new MinPriorityQueue().size() + new Own([_.sum([3, 4])]).popBack() + new Queue().size();
      }`;
    const python = `from sortedcontainers import SortedList
def regionsBySlashes(grid):
    return SortedList([min(7, maxsize), 9])[0]`;
    for (const code of [script, python]) expect((await checked(code)).result.verdict.got).toBe(7);

    for (const code of [`import "left-pad";\n${script}`, `import left_pad\n${python}`]) {
      const model = await checked(code);
      expect(model.result.verdict.outcome).toBe("unchecked");
      expect(wordsOf(model)).toMatch(/left.pad/);
    }
  });

  test("no-break spaces, Python 2 and a language that is not run bring no blame", async () => {
    expect(await outcomeOf(solution("corners.js").replaceAll(" ", "\u00a0"))).toBe("passed");
    const python2 = await checked(solution("pixels.py", ["S = 3", "S = 3; print S"]));
    expect([python2.result.verdict.outcome, wordsOf(python2)]).toEqual([
      "unchecked",
      expect.stringMatching(/Python 2/),
    ]);
    const kotlin = await checked("class Solution {\n  fun regionsBySlashes(grid: Array<String>): Int = 1\n}");
    expect([kotlin.result.verdict.outcome, wordsOf(kotlin)]).toEqual([
      "unchecked",
      expect.stringMatching(/Kotlin/),
    ]);
  });

  test("a sandbox that cannot start leaves the code unchecked", async () => {
    const blocked = () => Promise.reject(new Unavailable("check-sandbox-blocked"));
    const model = await checked(solution("corners.js"), { startSandbox: blocked });
    expect(model.result.verdict.outcome).toBe("unchecked");
    expect(wordsOf(model)).toContain("Content-Security-Policy");
  });

  test("one stall of the machine is not held against the code", async () => {
    let stalls = 1;
    const stallingOnce = async (name) =>
      stalls-- > 0 ? { end() {}, ask: async () => undefined } : startSandbox(name);
    const model = await checked(solution("corners.js"), { startSandbox: stallingOnce });
    expect(model.result.verdict.outcome).toBe("passed");
  });

  test("a hang is placed at its own loop, even if the time runs out before that is reached", async () => {
    for (const [language, name, lines] of [
      ["javascript", "a find that never moves", [10]],
      ["python", "a queue that is never emptied", [20, 21, 22]],
    ]) {
      const job = { kind: "watch", source: { language, code: slip(name) }, board: "/", seconds: 0 };
      const sandbox = await startSandbox(language);
      const { watched } = await sandbox.ask(job, 0, new AbortController().signal);
      expect(lines).toContain(watched.stuckLine);
    }
  });

  test("an error has its line", async () => {
    for (const [code, line] of [
      [slip("a missing bracket"), 16],
      [solution("triangles.ts", ["regions++", "regions+++"]), 9],
      [slip("a missing colon"), 13],
      [slip("a join past the last cell"), 7],
    ]) {
      const model = await checked(code);
      expect([model.result.verdict.outcome, model.faultLine]).toEqual(["error", line]);
    }
  });

  test("the examples show the code's counts and its printing", async () => {
    const model = openChecker();
    model.edit(solution("pixels.py", ["regions = 0", "regions = len(big) // 6"]), true);
    await model.runExamples();
    expect(model.result.runs.map(({ expected, got }) => [expected, got])).toEqual([
      [2, 3],
      [1, 2],
      [5, 6],
    ]);
    expect(model.result.runs[1].output).toBe("<b>region</b> at 0 0\n");
  });
});

describe("pictures", SLOW, () => {
  test("the example's groups are drawn unasked", async () => {
    const model = openChecker();
    model.openExample();
    await model.check();
    expect(model.result.held.shown).toMatchObject({ numbering: [0, 1, 2, 3], finding: { kind: "together" } });
  });

  test("JavaScript's private, typed parent array is found, and its sizes are left alone", async () => {
    const held = await heldBy(TRIANGLES_JS);
    expect(captions(held)).toEqual(["sets.#up end"]);
    expect(held.shown).toMatchObject({ numbering: [0, 2, 3, 1], finding: { kind: "apart", pieces: [3, 8] } });
  });

  test("where several numberings fit, nothing is drawn until the person points out three triangles", async () => {
    const held = await heldBy(slip("swapped strokes"));
    expect([held.picked, held.shown.pictures]).toEqual([[], []]);
    for (const side of [LEFT, TOP, TOP, RIGHT]) held.pick(side);
    expect(held.shown.numbering[BOTTOM]).toBe(3);
    expect([captions(held), held.picked, held.shown.finding.kind]).toEqual([
      ["dsu.parent end"],
      undefined,
      "together",
    ]);
  });

  test("a fill that goes wrong shows its own marks, in each language", async () => {
    const python = await heldBy(
      solution(
        "pixels.py",
        ["(1, 0), (-1, 0))", "(0, 0), (-1, 0))"],
        ["big[y][x] = 1", "big[y][x] = 2 + regions"],
      ),
    );
    expect(captions(python)).toEqual(["big 27"]);
    expect(python.shown.pictures[0].legend.map(([value]) => value)).toEqual(["2", "3", "4"]);
    expect(python.shown.finding).toBeUndefined();

    const script = await heldBy(slip("a diagonal fill"));
    expect(captions(script)).toEqual(["open 11", "open 19"]);
  });

  test("marks that Python keeps in a set are shown beside the walls", async () => {
    const withSet = solution(
      "pixels.py",
      ["S = 3", "S, seen = 2, set()"],
      [
        "big[y][x] == 0:\n                big[y][x] = 1",
        "big[y][x] == 0 and (y, x) not in seen:\n                seen.add((y, x))",
      ],
      ["if big[y][x] == 0:", "if big[y][x] == 0 and (y, x) not in seen:"],
    );
    expect(captions(await heldBy(withSet))).toEqual(["big 14", "seen 27"]);
  });

  test("a frame with no right side is not blamed on the counting", async () => {
    const held = await heldBy(solution("corners.js", [" || j == dots - 1", ""]));
    expect(held.shown.kind).toBe("corners");
    expect(captions(held)).toEqual(["parent 21", "parent end"]);
  });

  test("code that holds no array of a known kind, or is right alone, gets no picture", async () => {
    for (const name of ["a search from the frame only", "a global count"]) {
      expect((await heldBy(slip(name))).shown, name).toBeUndefined();
    }
  });
});
