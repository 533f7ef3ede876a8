// A class's files on the page.

import { expect, test } from "vitest";
import { english } from "../../www/language/messages.ts";
import { messageText } from "../../www/wasm/errors.ts";
import { SLIPS, solution } from "../solutions/index.js";
import { openChecker } from "./check-support.js";

const files = (codes) => Object.entries(codes).map(([name, code]) => new File([code], name));
const FROM_ZERO = solution(...SLIPS["a count from zero"].code);

test("every file gets a row in the order of the names, and none that cannot run here is blamed", async () => {
  const model = openChecker();
  model.edit("mine");
  await model.openFiles(
    files({
      "s10.js": FROM_ZERO,
      "s9.js": FROM_ZERO,
      "=right.js": solution("corners.js"),
      "t.cpp": solution("triangles.cpp"),
      "u.kt": "fun regionsBySlashes(grid: Array<String>) = 1",
      "v.js": "\0",
      "w.py": "#".repeat(2 ** 20 + 1),
    }),
  );
  const { entries, summary } = model.classroom;
  expect(entries.map(({ name, row }) => `${name} ${row.verdict.outcome}`)).toEqual([
    "=right.js passed",
    "s9.js wrong",
    "s10.js wrong",
    "t.cpp unchecked",
    "u.kt unchecked",
    "v.js unchecked",
    "w.py unchecked",
  ]);
  expect(entries.map(({ row }) => row.timeRatio > 0)).toEqual([true, ...Array(6).fill(false)]);
  expect(summary.map((it) => messageText(it, english)).join(" ")).toMatch(
    /^1 of 7 files passed.* 4 files could not .* 2 files give .* corners-from-zero/,
  );
  const [, right, , , compiled] = model.classroom.csv(english).split("\r\n");
  expect(right).toMatch(/^"'=right.js",javascript,true,passed,/);
  expect(compiled).toContain("A browser cannot compile C++");
  expect(model.source.code).toBe("mine");
}, 60_000);

test("a class that is stopped has no verdict for what did not run", async () => {
  const model = openChecker();
  const checking = model.openFiles(files({ "a.js": FROM_ZERO, "b.js": FROM_ZERO }));
  model.stop();
  await checking;
  expect([model.classroom.isRunning, model.classroom.entries.map(({ row }) => row)]).toEqual([
    false,
    [undefined, undefined],
  ]);
});

test("a student's file is checked even if it is opened while another's still runs", async () => {
  const model = openChecker();
  const first = model.openAndCheck({ language: "javascript", code: solution("corners.js") });
  await model.openAndCheck({ language: "javascript", code: FROM_ZERO });
  await first;
  expect([model.result.verdict?.outcome, model.isStale]).toEqual(["wrong", false]);
});
