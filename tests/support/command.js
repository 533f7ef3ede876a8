// Runs `stroke-regions check`, which `cargo test` has built, in a folder of its own.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { outside, ROOT } from "./outside.js";

export const COMMAND = join(process.env.CARGO_TARGET_DIR ?? `${ROOT}target`, "debug", "stroke-regions");
const EXITS = { passed: 0, wrong: 1, error: 1, slow: 1, incomplete: 2, unchecked: 2 };

/** A folder that holds `files`. The command's temporary folder must be empty after each run. */
export function checkingFolder(t, files) {
  const { folder, run } = outside(t, files);
  const temporary = join(folder, ".temporary");
  mkdirSync(temporary);
  const env = { ...process.env, TMPDIR: temporary, TMP: temporary, TEMP: temporary };
  const assertClean = () => assert.deepEqual(readdirSync(temporary), []);

  const check = (args, moreEnv) => {
    const options = { cwd: folder, encoding: "utf8", env: { ...env, ...moreEnv } };
    const result = spawnSync(COMMAND, ["check", ...args], options);
    assertClean();
    return result;
  };
  const verdict = (args, moreEnv) => {
    const { status, stdout, stderr } = check(["--json", ...args], moreEnv);
    const verdict = JSON.parse(stdout || assert.fail(stderr));
    assert.deepEqual([status, stderr], [EXITS[verdict.outcome], ""]);
    assert.equal(verdict.passed, verdict.outcome === "passed");
    return verdict;
  };
  const rows = (args) =>
    check(["--json", ...args])
      .stdout.trim()
      .split("\n")
      .map(JSON.parse);
  return { folder, env, run, check, verdict, rows, assertClean };
}
