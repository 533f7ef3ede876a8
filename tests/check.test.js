// Checking one solution, by the command and by the package's `check`.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { check, countRegions, countWith } from "stroke-regions";
import { RIGHT, SLIPS, solution } from "./solutions/index.js";
import { ourListing } from "./solutions/shapes.js";
import { COMMAND, checkingFolder } from "./support/command.js";

const NOTHING = { board: null, expected: null, got: null, error: null, mistake: null };
const NODE = process.execPath;

for (const file of [...RIGHT, "triangles.ts"]) {
  test(`${file} passes`, (t) => {
    const { boards, ...verdict } = checkingFolder(t, { [file]: solution(file) }).verdict([file]);
    assert.deepEqual(verdict, { passed: true, outcome: "passed", ...NOTHING });
    assert.ok(boards > 3 ** 9);
  });
}

for (const [name, { code, board = null, mistake = null, error, words }] of Object.entries(SLIPS)) {
  test(`${code[0]} with ${name} gets its smallest board, and no false name`, (t) => {
    const at = checkingFolder(t, { [code[0]]: solution(...code) });
    const isSlow = /still running/.test(error);
    const verdict = at.verdict([code[0], "--time-limit", isSlow ? "2" : "5"]);
    const outcome = isSlow ? "slow" : verdict.got === null ? "error" : "wrong";
    assert.deepEqual([verdict.outcome, verdict.board, verdict.mistake], [outcome, board, mistake]);
    assert.equal(verdict.expected, board && countRegions(board));
    assert.match(verdict.error ?? "", error ?? /^$/);
    if (mistake) assert.equal(verdict.got, countWith(board, mistake));
    if (words) assert.match(at.check([code[0]]).stdout, words);
  });
}

test("a file with a byte-order mark and Windows line ends keeps its line numbers", (t) => {
  for (const name of ["a join past the last cell", "an array that is too small"]) {
    const { code, error } = SLIPS[name];
    const file = `my first try.${code[0].split(".")[1]}`;
    const text = Buffer.from(`\ufeff${solution(...code).replaceAll("\n", "\r\n")}`, "utf16le");
    assert.match(checkingFolder(t, { [file]: text }).verdict([file]).error, error);
  }
});

test("a program for the classic statement is checked up to 500×500", (t) => {
  const at = checkingFolder(t, {
    "right.cpp": solution("classic.cpp"),
    "swapped.cpp": solution("classic.cpp", ["(cell == 1)", "(cell ==  2)"], ["(cell == 2)", "(cell == 1)"]),
    "small.cpp": solution("classic.cpp", [
      "    for (int i = 1",
      "    if (n > 100) return 3;\n    for (int i = 1",
    ]),
  });
  for (const name of ["right", "swapped", "small"]) at.run(`g++ -O1 -w ${name}.cpp -o ${name}.exe`);
  const command = (name) => ["--", join(at.folder, `${name}.exe`)];
  assert.match(at.check(command("right")).stdout, /^Passed: correct on all \d+ boards tried, up to 500×500/);
  const { board, mistake } = at.verdict(command("swapped"));
  assert.deepEqual([board, mistake], ["00-01", "strokes-swapped"]);
  const small = at.verdict(command("small"));
  assert.deepEqual([small.board.split("-").length, small.expected], [101, 1]);
  assert.match(small.error, /exit (status|code): 3/);
  assert.equal(at.verdict(["--max-side", "100", ...command("small")]).passed, true);
});

test("a program that throws, floods, fills memory or prints no count is told so", (t) => {
  for (const [code, outcome, error] of [
    ["\nnull.x", "error", /^line 2: .*TypeError/],
    ["for (;;) require('fs').writeSync(2, 'y')", "slow", /still running/],
    ["for (const all = []; ; ) all.push(Buffer.alloc(1e8, 1))", "error", /too much memory/],
    ["console.log('five')", "error", /"five", not a count/],
    ["require('no-such-package')", "unchecked", /needs no-such-package/],
  ]) {
    const limit = outcome === "slow" ? "1" : "60";
    const verdict = checkingFolder(t, { "a.js": code }).verdict(["--time-limit", limit, "--", NODE, "a.js"]);
    assert.equal(verdict.outcome, outcome, code);
    assert.match(verdict.error, error);
  }
});

test("what this machine lacks is unchecked, and is named", (t) => {
  const tools = { py: "python3", js: "node", cpp: "g++", c: "gcc", java: "java", go: "go", rs: "rustc" };
  const files = Object.keys(tools).map((type) => [`a.${type}`, ourListing(type)]);
  const at = checkingFolder(t, {
    ...Object.fromEntries(files),
    "a.rb": "",
    "classic.cpp": solution("classic.cpp"),
    "reads.py": "n = int(input())",
    "empty.js": "",
  });
  const assertUnchecked = (args, words, env) => {
    const { outcome, error } = at.verdict(args, env);
    assert.ok(outcome === "unchecked" && error.includes(words), `${args}: ${outcome}: ${error}`);
  };
  for (const [type, tool] of Object.entries(tools)) {
    assertUnchecked([`a.${type}`], `${tool} is missing`, { PATH: at.folder });
  }
  for (const file of ["classic.cpp", "reads.py", "empty.js"]) assertUnchecked([file], "no function named");
  assertUnchecked(["a.rb"], "Ruby");
  assertUnchecked(["gone.py"], "gone.py");
  assertUnchecked(["--", "./gone"], "./gone is missing");
  assertUnchecked(["--", NODE, "gone.js"], "gone.js is missing");
});

test("bad arguments get a message, and the help warns that there is no sandbox", (t) => {
  const at = checkingFolder(t, {});
  for (const [args, message] of [
    [["--time-limit", "soon", "a.py"], /'soon' for '--time-limit/],
    [["a.py", "--", "a"], /cannot be used with/],
    [[], /FILE or FOLDER/],
    [["."], /no file of code/],
  ]) {
    const { status, stdout, stderr } = at.check(args);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, message);
  }
  assert.match(at.check(["--help"]).stdout, /runs with your own rights/);
});

const WITH_SCRIPTS = { skip: process.platform === "win32" && "the stand-ins are shell scripts" };

/** A folder with the file `name`, and the environment in which `standIns` hide the real tools. */
function withStandIns(t, name, standIns) {
  const scripts = Object.entries(standIns).map(([tool, script]) => [`tools/${tool}`, `#!/bin/sh\n${script}`]);
  const at = checkingFolder(t, { [name]: ourListing(name.split(".")[1]), ...Object.fromEntries(scripts) });
  at.run("chmod +x tools/*");
  return at.verdict([name], { PATH: `${at.folder}/tools:${process.env.PATH}`, REAL_PATH: process.env.PATH });
}

test("a python3 that only offers to install Python is passed over, or named", WITH_SCRIPTS, (t) => {
  const offer = "echo 'Python was not found; install it from the Store' >&2; exit 49";
  const real = 'PATH="$REAL_PATH" exec python3 "$@"';
  assert.equal(withStandIns(t, "a.py", { python3: offer, python: real }).outcome, "passed");
  const { outcome, error } = withStandIns(t, "a.py", { python3: offer, python: offer, py: offer });
  assert.equal(outcome, "unchecked");
  assert.match(error, /^python3 did not work on this machine: Python was not found/);
});

test("a compiler with no sanitizer is used without it, and the verdict says so", WITH_SCRIPTS, (t) => {
  const gcc = `case "$*" in *-fsanitize*) echo "ld: cannot find -lasan" >&2; exit 1;; esac
    PATH="$REAL_PATH" exec gcc "$@"`;
  const { outcome, remarks } = withStandIns(t, "a.c", { gcc });
  assert.equal(outcome, "passed");
  assert.match(remarks[0], /without the address sanitizer/);
});

test("a package of the judge's that is not installed is named, with the command that installs it", (t) => {
  const at = checkingFolder(t, { "a.js": "function regionsBySlashes() {\n  return _.sum([1]);\n}" });
  const { outcome, error } = at.verdict(["a.js"], {
    STROKE_REGIONS_PACKAGES: ".",
    npm_config_prefix: at.folder,
  });
  assert.equal(outcome, "unchecked");
  assert.match(error, /^line 2: .*npm install --global lodash/);
});

/** A solution that starts other processes, and writes the ids of all into the file that IDS names. */
function withChildren(t, body) {
  // Only Linux can find a process that has left its group.
  const detached = process.platform === "linux";
  const code = `const { appendFileSync } = require("node:fs");
    const start = (detached) =>
      require("node:child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 6e5)"], { detached }).pid;
    appendFileSync("notes.txt", "left");
    appendFileSync(process.env.IDS, [process.pid, start(false), start(${detached}), ""].join(" "));
    function regionsBySlashes() { ${body} }`;
  const at = checkingFolder(t, { "a.js": code, "b.js": code });
  const IDS = join(at.folder, "ids");
  const started = () => (existsSync(IDS) ? readFileSync(IDS, "utf8").split(" ").filter(Boolean) : []);
  const isRunning = (id) => {
    try {
      return process.kill(Number(id), 0);
    } catch {
      return false;
    }
  };
  const assertNothingLeft = async () => {
    // The system may take a moment to clear ended processes away.
    for (let look = 0; look < 100 && started().some(isRunning); look++) await sleep(20);
    assert.deepEqual(started().filter(isRunning), []);
    at.assertClean();
    assert.deepEqual(readdirSync(at.folder).sort(), [".temporary", "a.js", "b.js", "ids"]);
  };
  return { ...at, IDS, started, assertNothingLeft };
}

test("no process or file is left behind", async (t) => {
  const at = withChildren(t, "return 0");
  assert.equal(at.check(["a.js", "b.js"], { IDS: at.IDS }).status, 1);
  assert.equal(at.started().length, 6);
  await at.assertNothingLeft();
});

test("no process or file is left behind after Ctrl-C", {
  skip: process.platform === "win32" && "a test cannot send Ctrl-C there",
}, async (t) => {
  const at = withChildren(t, "for (;;);");
  const checking = spawn(COMMAND, ["check", ".", "--jobs=2"], {
    cwd: at.folder,
    env: { ...at.env, IDS: at.IDS },
  });
  while (at.started().length < 6 && checking.exitCode === null) await sleep(20);
  checking.kill("SIGINT");
  assert.deepEqual(await once(checking, "exit"), [2, null]);
  await at.assertNothingLeft();
});

const solverOf = (code) => new Function(`${code}\nreturn regionsBySlashes`)();

test("the package gives the command's verdict", (t) => {
  for (const code of [
    ["corners.js"],
    SLIPS["a count from zero"].code,
    SLIPS["a union of elements and not roots"].code,
  ]) {
    const at = checkingFolder(t, { "a.js": solution(...code) });
    const verdict = check(solverOf(solution(...code)));
    assert.deepEqual(verdict, at.verdict(["a.js"]));
    assert.equal(String(verdict), at.check(["a.js"]).stdout);
  }
});

test("the package tells of throws, of answers that are no counts, and of state", () => {
  const line = Number(new Error().stack.match(/check\.test\.js:(\d+)/)[1]) + 1;
  const thrown = check((grid) => (grid.length < 7 ? countRegions(grid) : grid.missing.length));
  assert.deepEqual([thrown.board.length, thrown.expected, thrown.got], [7 * 8 - 1, 1, null]);
  assert.match(thrown.error, new RegExp(`^line ${line}: TypeError`));
  assert.equal(check(() => "1").error, 'The function returned "1", not a count.');
  assert.match(check(async () => 1).error, /Promise/);
  assert.match(check(solverOf(solution(...SLIPS["a global count"].code))).error, /state is left over/);
  assert.throws(() => check("code"), { kind: "option", message: /needs a function.* string/ });
});

test("a right fill that is too deep for the caller's stack is incomplete, and is not blamed", () => {
  const silent = solution("pixels.js", ["export default ", ""], ["console.log", "void "]);
  const verdict = check(solverOf(silent));
  assert.deepEqual([verdict.passed, verdict.outcome, verdict.board], [false, "incomplete", null]);
  assert.match(String(verdict), /Boards of \d\d×\d\d and larger were left out/);
  assert.equal(check(solverOf(silent.replace("open[y][x] = false", ""))).outcome, "error");
});

test("recursion that has no end from some size on is an error, however large that size is", () => {
  const endless = () => 1 + endless();
  for (const side of [6, 12, 30]) {
    const verdict = check((grid) => (grid.length < side ? countRegions(grid) : endless()));
    assert.deepEqual([verdict.outcome, verdict.board.split("-").length], ["error", side]);
  }
});
