// "Check my code" in three browser engines: Python, JavaScript, and the sandbox round them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SLIPS, solution } from "../solutions/index.js";
import { escapes, listener } from "../support/sandbox.js";
import { inEachEngine } from "./each-engine.js";
import { eventually } from "./webdriver.js";

const TRIES = 3000;

inEachEngine(({ browser, site }) => {
  const press = (selector) => browser.on(selector, (button) => button.click());

  /** The code comes as it does after a reload. */
  async function verdict(code, language) {
    await browser.visit(site.url);
    const kept = JSON.stringify({ code, language });
    await browser.on("body", (_, kept) => localStorage.setItem("stroke-regions-code", kept), kept);
    await browser.visit(site.url);
    await press("#open-check");
    await eventually(() => press("#checker[open] .primary"));
    return eventually(
      () => browser.on("#checker .result h3", (heading) => heading.parentNode.textContent),
      TRIES,
    );
  }

  test("Python that recurses 8,100 deep passes, and a slip is named and drawn", async () => {
    assert.match(await verdict(solution("pixels.py"), "python"), /^Passed.*up to 30×30/);
    const wrong = await verdict(solution(...SLIPS["swapped strokes"].code), "python");
    assert.match(wrong, /strokes-swapped.*The first difference: triangle 13 \(top/);
  });

  test("JavaScript passes however deep it goes, and errors and hangs have their lines", async () => {
    assert.match(await verdict(solution("pixels.js"), "javascript"), /^Passed/);
    for (const slip of ["a misspelt name", "a missing bracket", "a find that never moves"]) {
      const { code, error } = SLIPS[slip];
      assert.match(
        await verdict(solution(...code), "javascript"),
        new RegExp(error.source.replace("^", "At ")),
      );
    }
  });

  test("code reaches no server, no storage and no part of the page", async () => {
    const server = await listener();
    const [script, python] = escapes(server.url);
    assert.match(await verdict(script, "javascript"), /reached: nothing\n$/);
    assert.match(await verdict(python, "python"), /reached: nothing\n$/);
    const ask = (url) => browser.on("body", (_, url) => fetch(url).then(() => 0), url);
    assert.deepEqual(await server.heard(ask), []);
  });
});
