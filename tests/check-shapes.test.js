// The command takes solutions as people keep them, and blames none for what this machine lacks.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SHAPES } from "./solutions/shapes.js";
import { checkingFolder } from "./support/command.js";

for (const [name, [files, outcome, words = /^$/]] of Object.entries(SHAPES)) {
  test(`${name} is ${outcome}`, (t) => {
    const [file] = Object.keys(files);
    const verdict = checkingFolder(t, files).verdict([file, "--time-limit", outcome === "slow" ? "1" : "60"]);
    const said = [verdict.error ?? [], verdict.remarks ?? []].flat().join(" ");
    assert.equal(verdict.outcome, outcome, said);
    assert.match(said, words);
  });
}
