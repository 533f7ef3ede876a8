// The manual's snippets do what it says. The HTML ones are run by browser/docs.spec.js.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { formatBoard, parseBoards } from "stroke-regions";
import { manual, snippets } from "./support/manual.js";
import { outside, ROOT } from "./support/outside.js";

test("JavaScript gives what its comments say", async () => {
  for (const code of snippets("js")) {
    const checked = code
      .replace('"stroke-regions"', JSON.stringify(import.meta.resolve("stroke-regions")))
      .replace(/^(.*); \/\/ → (.*)$/gm, "assert.deepEqual($1, $2);");
    assert.match(checked, /assert/);
    await import(
      `data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";${checked}`)}`
    );
  }
});

test("commands print what is shown", {
  skip: process.platform === "win32" && "they are for a POSIX shell",
}, (t) => {
  const built = join(process.env.CARGO_TARGET_DIR ?? `${ROOT}target`, "debug");
  const options = {
    cwd: outside(t).folder,
    shell: true,
    env: { PATH: built + delimiter + process.env.PATH },
  };
  for (const example of snippets("console").join("").split(/^\$ /m).slice(1)) {
    const [command, ...printed] = example.split("\n");
    const { stdout, stderr } = spawnSync(command, options);
    assert.equal(`${stdout}${stderr}`, printed.join("\n"), command);
  }
});

test("every form in the table is read", () => {
  const rows = [
    ...manual("formats.md")
      .match(/\| form \|.*?\n\n/s)[0]
      .matchAll(/\| (`.*`) \|$/gm),
  ];
  assert.equal(rows.length, 9);
  for (const example of rows.flatMap(([, cell]) => cell.split(" · "))) {
    assert.equal(formatBoard(example.slice(1, -1).replaceAll("⏎", "\n")), "102-210", example);
  }
});

test("every question in the table is asked", () => {
  const table = manual("formats.md").match(/\| a question \|.*?\n\n/s)[0];
  const examples = [...table.matchAll(/^\| `(.*?)` \|/gm)];
  assert.ok(examples.length >= 7);
  for (const [, example] of examples) {
    assert.throws(
      () => parseBoards(example.replaceAll("⏎", "\n")),
      ({ kind, readings }) => kind === "ambiguous" && readings.length > 1,
      example,
    );
  }
});
