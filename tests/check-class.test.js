// Checking a folder of solutions with the command.

import assert from "node:assert/strict";
import { test } from "node:test";
import { listing, methods } from "stroke-regions";
import { ourListing } from "./solutions/shapes.js";
import { checkingFolder } from "./support/command.js";

const LISTED = { py: "python", js: "javascript", cpp: "cpp", java: "java" };
const CLASS = {
  "class/a.py": `from helper import *\n${listing("corners", "python")}`,
  "class/helper.py": "",
  "class/b/solution.js": listing("pixels-2", "javascript"),
  "class/c.js": listing("pixels-2", "javascript"),
  "class/d.py": "def regionsBySlashes(grid) pass",
  "class/e.kt": "",
  "class/f.py": "# I did not get to it.",
  "class/marks.md": "regionsBySlashes",
  "class/node_modules/g.js": "",
};

test("a folder gets a row for each solution, its pass rate and its commonest failure", (t) => {
  const { status, stdout, stderr } = checkingFolder(t, CLASS).check(["class"]);
  const [table, details, summary] = stdout.split("\n\n").map((part) => part.trim().split("\n"));
  const rows = table.slice(1).map((row) =>
    row
      .replaceAll("\\", "/")
      .replace(/[\d.]+×/, "N×")
      .split(/ +/),
  );
  assert.deepEqual(rows, [
    ["class/a.py", "passed", "N×"],
    ["class/b/solution.js", "wrong", "00-11", "pixels-2"],
    ["class/c.js", "wrong", "00-11", "pixels-2"],
    ["class/d.py", "error"],
    ["class/e.kt", "unchecked"],
    ["class/f.py", "unchecked"],
  ]);
  assert.match(details.join("\n"), /d\.py: line 1: SyntaxError.*\n.*Kotlin.*\n.*no function/);
  assert.equal(summary[0], "1 of 6 files passed (16%).");
  assert.match(summary[2], /^2 files .* pixels-2/);
  assert.match(stderr, /marks\.md gets no row.*\n.*helper\.py gets no row/);
  assert.equal(status, 1);
});

test("the exit code is 0 only if all passed, and 2 if none is to blame", (t) => {
  const at = checkingFolder(t, { "a.js": ourListing("js"), "b.js": ourListing("js"), "c.kt": "" });
  assert.equal(at.check(["a.js", "b.js"]).status, 0);
  assert.equal(at.check(["a.js", "c.kt"]).status, 2);
  assert.equal(at.check(["a.js", "gone.js"]).status, 2);
});

test("JSON and CSV give each file's own verdict", (t) => {
  const at = checkingFolder(t, { "=cmd.js": listing("pixels-2", "javascript"), "b.py": "regionsBySlashes(" });
  const files = ["=cmd.js", "b.py"];
  for (const [index, { file, language, time_ratio, ...verdict }] of at.rows(files).entries()) {
    assert.deepEqual([file, time_ratio, verdict], [files[index], null, at.verdict([file])]);
  }
  const [, row] = at.check(["--csv", "=cmd.js"]).stdout.split("\r\n");
  assert.match(row, /^"'=cmd\.js",javascript,false,wrong,\d+,'00-11,2,3,,pixels-2,,$/);
});

test("C++ files that share compiled headers still have each index checked", (t) => {
  // The index is within the vector's memory, so the address sanitizer alone would let it pass.
  const code = "int regionsBySlashes(vector<string>&) { vector<int> v(2, 1); v.pop_back(); return v[1]; }";
  const files = Object.fromEntries([..."abcdef"].map((name) => [`${name}.cpp`, code]));
  const rows = checkingFolder(t, files).rows(["."]);
  assert.equal(rows.filter(({ error }) => /index out of range/.test(error)).length, 6, JSON.stringify(rows));
});

test("times are against the listing that the lesson shows, in every language", (t) => {
  for (const [type, language] of Object.entries(LISTED)) {
    assert.equal(ourListing(type), listing("triangles", language), `src/check/listings/triangles.${type}`);
  }
  const files = ["py", "js", "cpp", "java", "c", "go", "rs"].map((type) => [`a.${type}`, ourListing(type)]);
  const rows = checkingFolder(t, { ...Object.fromEntries(files), "a.ts": ourListing("js") }).rows(["."]);
  assert.equal(rows.filter((row) => row.passed && row.time_ratio > 0).length, 8, JSON.stringify(rows));
});

for (const [type, language] of Object.entries(LISTED)) {
  test(`every listing in ${language} passes, or is named as its own mistake`, (t) => {
    const files = methods().map(({ name }) => [`${name}.${type}`, listing(name, language)]);
    const rows = checkingFolder(t, Object.fromEntries(files)).rows(files.map(([file]) => file));
    const expected = methods().map(({ name, right }) => (right ? ["passed", null] : ["wrong", name]));
    assert.deepEqual(
      rows.map(({ outcome, mistake }) => [outcome, mistake]),
      expected,
    );
  });
}
