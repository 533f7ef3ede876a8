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

  /** The code comes as 0.2.0 left it in the browser. */
  async function verdict(code, language) {
    await browser.visit(site.url);
    const kept = JSON.stringify({ code, language });
    await browser.on("body", (_, kept) => localStorage.setItem("stroke-regions-code", kept), kept);
    await browser.visit(`${site.url}index.html#check`);
    await eventually(() => press("#checker .primary"));
    const read = (heading) => heading.parentNode.textContent;
    return eventually(() => browser.on("#checker .result h3[tabindex]", read), TRIES);
  }

  test("Python that recurses 8,100 deep passes, and a mistake is drawn", async () => {
    assert.match(await verdict(solution("pixels.py"), "python"), /^Passed.*up to 30×30/);
    const wrong = await verdict(solution(...SLIPS["no join with the row below"].code), "python");
    assert.match(wrong, /Triangles 3 and 9, marked in red, have no stroke between them/);
  });

  test("JavaScript passes however deep it goes, and its arrays are drawn", async () => {
    assert.match(await verdict(solution("pixels.js"), "javascript"), /^Passed.*up to 30×30/);
    const wrong = await verdict(solution(...SLIPS["a diagonal fill"].code), "javascript");
    assert.match(wrong, /Your grid “open” after line 11/);
  });

  test("errors and hangs in JavaScript have their lines", async () => {
    for (const [slip, words] of [
      ["a misspelt name", /line 16: ReferenceError/i],
      ["a missing bracket", /line 16: SyntaxError/i],
      ["a find that never moves", /does not finish.*line 1[01]: /i],
    ]) {
      assert.match(await verdict(solution(...SLIPS[slip].code), "javascript"), words);
    }
  });

  test("code reaches no server, no storage and no part of the page", async () => {
    const server = await listener();
    const [script, python] = escapes(server.url);
    assert.match(await verdict(script, "javascript"), /reached: nothing\n/);
    assert.match(await verdict(python, "python"), /reached: nothing\n/);
    const ask = (url) => browser.on("body", (_, url) => fetch(url).then(() => 0), url);
    assert.deepEqual(await server.heard(ask), []);
  });
});
