// The code in the checker's editor: how it is kept, and what a change does to a result.

import { expect, test } from "vitest";
import { checking } from "../../www/wasm/checker.ts";
import { SLIPS, solution } from "../solutions/index.js";
import { checked, openChecker, storage } from "./check-support.js";

const codes = (model) => [model.source.code, ...model.otherDrafts.map(({ code }) => code)].sort();

test("code that 0.2.0 kept still opens, and stays after it is replaced", () => {
  const shared = storage({ "stroke-regions-code": '{"code":"class Solution {};","language":"cpp"}' });
  const model = openChecker({ shared });
  expect(model.source).toEqual({ code: "class Solution {};", language: "cpp" });
  model.edit("newer");
  expect(codes(openChecker({ shared }))).toEqual(["class Solution {};", "newer"]);
});

test("two tabs keep both pieces of code, across reloads and after both are closed", () => {
  const [shared, first, second] = [storage(), storage(), storage()];
  const one = openChecker({ shared, tab: first });
  one.edit("one");
  const two = openChecker({ shared, tab: second });
  expect(two.source.code).toBe("one");
  two.edit("two");
  one.edit("one more");
  expect([first, second].map((tab) => openChecker({ shared, tab }).source.code)).toEqual(["one more", "two"]);
  expect(codes(openChecker({ shared }))).toEqual(["one more", "two"]);
});

test("a tab that was duplicated does not write over the other's later edits", () => {
  const [shared, tab] = [storage(), storage()];
  const original = openChecker({ shared, tab });
  original.edit("start");
  const copy = openChecker({ shared, tab: storage(tab) });
  original.edit("original");
  copy.edit("copy");
  expect(codes(openChecker({ shared }))).toEqual(["copy", "original"]);
});

test("starter code, the example and a file leave the person's code in the list", async () => {
  const model = openChecker();
  model.edit("mine");
  model.openExample();
  model.edit(`${model.source.code}# changed`);
  await model.openFiles([new File(["let a;\r\n"], "theirs.ts")]);
  expect(model.source).toEqual({ code: "let a;\n", language: "typescript" });
  expect(model.result).toBeUndefined();
  expect(codes(model)).toContain("mine");
  expect(codes(model)).toHaveLength(3);
});

test("a browser that keeps nothing says so, and the code stays in the editor", () => {
  const forbidden = () => {
    throw new Error("storage is forbidden");
  };
  const model = openChecker({ stores: { shared: forbidden, tab: forbidden } });
  model.edit("mine");
  expect([model.isSaved, model.source.code]).toEqual([false, "mine"]);
});

test("each language has starter code that is known for that language, and never replaces a person's own", () => {
  const model = openChecker();
  for (const { name } of checking().checkedLanguages()) {
    model.setLanguage(name);
    const pasted = openChecker();
    pasted.edit(model.source.code, true);
    expect(pasted.source.language).toBe(name);
  }
  model.edit("mine");
  model.setLanguage("java");
  expect(model.source).toEqual({ code: "mine", language: "java" });
});

test("a verdict is stale, and its line is not lit, while the code differs from what was checked", async () => {
  const code = solution(...SLIPS["a misspelt name"].code);
  const model = await checked(code);
  expect([model.isStale, model.faultLine]).toEqual([false, 16]);
  model.edit(`\n${code}`);
  expect([model.isStale, model.faultLine]).toEqual([true, undefined]);
  model.edit(code);
  expect(model.isStale).toBe(false);
  model.setLanguage("typescript");
  expect(model.isStale).toBe(true);
});

test("an edit during a check makes its verdict stale from the start", async () => {
  const model = openChecker();
  model.edit(solution(...SLIPS["a count from zero"].code), true);
  const running = model.check();
  model.edit(solution("corners.js"));
  await running;
  expect([model.result.verdict.outcome, model.isStale]).toEqual(["wrong", true]);
});

test("a file that was made for earlier code takes no line", async () => {
  const model = await checked(solution("triangles.cpp"));
  expect(model.result.file.text).toContain(solution("triangles.cpp"));
  model.edit(`${model.source.code}// more`);
  model.takePrintedLine("anything");
  expect([model.isStale, model.result.kind, model.lineError]).toEqual([true, "one-file", undefined]);
});

test("a double click checks once, the board is saved first, and Stop stops", async () => {
  let backUps = 0;
  const model = openChecker({ backUp: () => backUps++ });
  model.edit(solution(...SLIPS["a count from zero"].code), true);
  await Promise.all([model.check(), model.check()]);
  expect([model.result.verdict.outcome, backUps]).toEqual(["wrong", 1]);

  const running = model.check();
  model.stop();
  await running;
  expect([model.result.notice, model.progress]).toEqual(["stopped", undefined]);
});
