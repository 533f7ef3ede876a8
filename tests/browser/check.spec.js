// "Check my code" on the page. What needs no browser is in tests/model/check-*.test.js.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { SLIPS, solution } from "../solutions/index.js";
import { outside } from "../support/outside.js";
import { escapes, listener } from "../support/sandbox.js";
import { DIST } from "../support/server.js";
import { boardOf, expect, PHONE, paste, test } from "./fixtures.js";

test.describe.configure({ timeout: 180_000 });

const slip = (name) => solution(...SLIPS[name].code);

/** The checker, as a person meets it. */
function checkerOf(page) {
  const screen = page.locator("#checker");
  const editor = screen.getByRole("textbox", { name: "Your code", exact: true });
  const result = screen.getByRole("region", { name: "Result" });
  const button = (name) => screen.getByRole("button", { name, exact: true });
  const write = async (code) => {
    await editor.press("ControlOrMeta+a");
    await paste(page, code);
  };
  const check = async (code) => {
    if (code) await write(code);
    await button("Check").click();
    await result.locator("h3[tabindex]").waitFor();
  };
  return { screen, editor, result, button, write, check, headline: result.locator("h3") };
}

const colourOf = (element) => element.evaluate((it) => getComputedStyle(it).color);

test("nothing is loaded until it is asked for, and nothing runs until Check is pressed", async ({
  page,
  open,
  site,
}) => {
  const asked = [];
  page.on(
    "request",
    (request) => request.url().startsWith("http") && asked.push(request.url().replace(site.url, "")),
  );
  const checkerFiles = () => [...new Set(asked.filter((name) => name.includes("check")))];
  await (await open()).is("12-21");
  expect(checkerFiles()).toEqual([]);
  await page.goto(`${site.url}#check`);
  const it = checkerOf(page);
  await it.write(solution("triangles.py"));
  await page.reload();
  await expect(it.editor).toContainText("class DSU");
  expect(checkerFiles()).toEqual(["check/check.js"]);
  expect(page.frames()).toHaveLength(1);

  await it.button("Check").dblclick();
  await expect(it.screen.getByRole("progressbar")).toBeVisible();
  await expect(it.result).toContainText(/Passed: correct on all 22,?\d+ boards.*not a proof/, {
    timeout: 150_000,
  });
  expect(asked).toContain("check/python/pyodide.asm.wasm");
  expect(asked.filter((name) => name.startsWith("http") || name.includes("?"))).toEqual([]);
  expect(page.url()).not.toContain("DSU");
});

test("deep JavaScript passes, and Python that the browser's stack cannot hold is incomplete, in its own colour", async ({
  page,
  open,
}) => {
  await open("#check");
  const it = checkerOf(page);
  const colours = new Set();
  for (const [code, words] of [
    [solution("pixels.js"), /^Passed.*30×30/],
    [slip("a count from zero"), /^Wrong/],
    // This recursion goes through C, and so uses the browser's own stack.
    [solution("pixels.py", ["        def dfs", "        @cache\n        def dfs"]), /^Incomplete/],
  ]) {
    await it.check(code);
    await expect(it.headline).toHaveText(words);
    colours.add(await colourOf(it.headline));
  }
  expect(colours.size).toBe(3);
});

test("a person points out their numbering on one cell, and then goes to the lesson", async ({
  page,
  open,
}) => {
  await open("#check");
  const it = checkerOf(page);
  await it.check(slip("swapped strokes"));
  await expect(it.result).toContainText('["  "," /"]');
  await expect(it.result.locator("img")).toHaveCount(0);
  for (const side of ["Left", "Top", "Right"]) await it.button(`${side} triangle`).click();
  await expect(it.result.getByRole("img", { name: "Your components in “dsu.parent”" })).toBeVisible();
  await expect(it.result).toContainText("Triangles 13 and 14, marked in red, are in different regions");
  await expect(it.button("I number the triangles differently")).toBeFocused();

  await it.result.getByRole("link", { name: "See this mistake in a lesson" }).click();
  const board = boardOf(page, page.locator("#board"));
  await board.is("00-01");
  expect(await board.get("method")).toBe("strokes-swapped");
  await page.goBack();
  await expect(it.result).toContainText("Triangles 13 and 14");
});

test("an error lights its line until the code changes, and then the verdict is marked as old", async ({
  page,
  open,
}) => {
  await open("#check");
  const it = checkerOf(page);
  await it.check(slip("a misspelt name"));
  await expect(it.result).toContainText(/line 16: ReferenceError/i);
  await expect(it.screen.locator(".at-fault")).toContainText("fnd(a)");
  const colour = await colourOf(it.headline);
  await it.editor.press("x");
  await expect(it.result).toContainText("This result is for your earlier code");
  await expect(it.screen.locator(".at-fault")).toHaveCount(0);
  expect(await colourOf(it.headline)).not.toBe(colour);

  await expect(it.editor).toHaveAccessibleDescription(/press Esc to leave/);
  await it.editor.press("Escape");
  await expect(it.button("Check")).toBeFocused();
});

test("a hang is cut off at its line, what it printed stays text, and a check can be stopped", async ({
  page,
  open,
}) => {
  await open("#check");
  const it = checkerOf(page);
  await it.check(
    'function regionsBySlashes(grid) {\n  let n = 0;\n  while (true)\n    console.log("<b>", n++);\n}',
  );
  await expect(it.result).toContainText(/does not finish in time on this 1×1 board.*line 3/i);
  await expect(it.result.locator("details pre")).toContainText("<b> 0\n<b> 1");
  await expect(it.result).toContainText("The rest is not shown.");

  await it.button("Check").click();
  await it.button("Stop").click();
  await expect(it.result).toHaveText("You stopped the check.");
  await expect.poll(() => page.workers().length + page.frames().length).toBe(1);
  await it.check(slip("a count from zero"));
  await expect(it.result).toContainText("always too low by 1");
});

test("code that allocates without end costs neither the board nor the code", async ({ page, open, site }) => {
  const board = await open("#board=12-21");
  await board.click(0, 0);
  await page.goto(`${site.url}#check`);
  const it = checkerOf(page);
  for (const code of [
    "function regionsBySlashes(grid) {\n  const all = [];\n  for (;;) all.push(new Array(1e6).fill(0));\n}",
    "def regionsBySlashes(grid):\n    kept = []\n    while True: kept.append([0] * 10**6)",
  ]) {
    await it.check(code);
    await expect(it.result).toContainText(/line 3: The code used too much memory/i);
  }
  await page.reload();
  await expect(it.editor).toContainText("kept.append");
  await it.button("Board").click();
  await board.is("22-21");
});

test("code reaches no server, no storage and no part of the page", async ({ page, open }) => {
  const server = await listener();
  await open("#check");
  const it = checkerOf(page);
  for (const code of escapes(server.url)) {
    await it.check(code);
    await expect(it.result.locator("details pre")).toHaveText("reached: nothing\n");
  }
  const askFromPage = (url) => page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => {}), url);
  expect(await server.heard(askFromPage)).toEqual([]);
});

for (const policy of [
  "script-src 'self' 'wasm-unsafe-eval'",
  "script-src 'self' 'wasm-unsafe-eval' 'unsafe-inline' data:",
  "worker-src 'none'",
]) {
  test(`a host's policy of ${policy} is named, and the code is not blamed`, async ({ page, site }) => {
    const html = readFileSync(`${DIST}site/index.html`);
    await page.goto(`${site.add("strict.html", html, { "content-security-policy": policy })}#check`);
    const it = checkerOf(page);
    await it.check(solution("corners.js"));
    await expect(it.result).toContainText(/^Not checked.*Content-Security-Policy/);
  });
}

test("the policy that the manual asks of a host is enough", async ({ page, site }) => {
  const policy = "script-src 'self' 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
  const html = readFileSync(`${DIST}site/index.html`);
  await page.goto(`${site.add("strict.html", html, { "content-security-policy": policy })}#check`);
  const it = checkerOf(page);
  await it.check(slip("a count from zero"));
  await expect(it.headline).toContainText("Wrong on this 1×1 board");
});

test("compiled code is checked by the line that its file prints, and an old file is withdrawn", async ({
  page,
  open,
}) => {
  await open("#check");
  const it = checkerOf(page);
  await it.check(slip("an array that is too small"));
  const [file] = await Promise.all([page.waitForEvent("download"), it.button("Save Main.java").click()]);
  const undo = [];
  const { folder, run } = outside({ after: (remove) => undo.push(remove) });
  await file.saveAs(join(folder, file.suggestedFilename()));
  const printed = run(await it.result.locator("pre").textContent());
  for (const remove of undo) remove();

  const line = it.result.getByLabel("Paste the line");
  await line.fill(printed.slice(0, 40));
  await expect(it.result.getByRole("alert")).toContainText("Copy all of it");
  await line.fill(printed.replace(/\d/, "00"));
  await expect(it.result.getByRole("alert")).toContainText("from another file");
  await line.fill(`$ java Main.java\n${printed.replace(/.{80}/g, "$&\r\n")}\n[Program finished]`);
  await expect(it.result).toContainText(/14×14 board.*line 18/i);

  await it.button("Look for a smaller board with one more file").click();
  await expect(it.button("Save Main.java")).toBeVisible();
  await it.editor.press("x");
  await expect(it.result).toContainText("out of date");
  await expect(it.button("Save Main.java")).toHaveCount(0);
});

test("a pasted array is drawn, and one that fits nothing is not", async ({ page, open }) => {
  await open("#check");
  const it = checkerOf(page);
  await it.check("function regionsBySlashes(grid) { return 0; }");
  await it.result.getByText("Draw an array that your code printed").click();
  await it.result.getByRole("combobox").selectOption("Parents of corners (4 numbers)");
  await it.result.getByRole("textbox").fill("parent: (4) [0, 0, 0, 3]");
  await expect(it.result).toContainText("Corners 2 and 3, marked in red, are connected");
  await it.result.getByRole("textbox").fill("1 2 3 4 5");
  await expect(it.result.getByRole("alert")).toContainText("not an array of that kind");
  await expect(it.result.locator("figure")).toHaveCount(1);
});

test("files that are dropped on the editor make a class's table, with its CSV", async ({ page, open }) => {
  await open("#check");
  const it = checkerOf(page);
  await it.write("my own code");
  const files = { "<b>a.js": solution("corners.js"), "b.js": slip("a count from zero") };
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, code] of Object.entries(files)) transfer.items.add(new File([code], name));
    return transfer;
  }, files);
  await it.editor.dispatchEvent("drop", { dataTransfer });
  const [csv] = await Promise.all([page.waitForEvent("download"), it.button("Save as CSV").click()]);
  expect(readFileSync(await csv.path(), "utf8")).toContain('"b.js",javascript,false,wrong');
  await expect(it.screen).toContainText("1 of 2 files passed");
  await expect(it.screen.locator("tbody tr")).toHaveText([
    /^<b>a.jsPassed[\d.]+×$/,
    "b.jsWrong0The count starts at 0 (corners-from-zero)",
  ]);

  await it.button("b.js").click();
  await expect(it.headline).toContainText("Wrong on this 1×1 board", { timeout: 60_000 });
  await it.screen.getByText("Open…").click();
  await it.screen.getByRole("button", { name: "my own code" }).click();
  await expect(it.editor).toHaveText("my own code");
});

test("the one-file page says that it has no checker", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${DIST}stroke-regions.html`)}#check`);
  await expect(page.locator(".instead")).toContainText(/one-file|single file|full site/i);
  await expect(page.locator("#checker")).toHaveCount(0);
});

for (const [colorScheme, screen] of [
  ["light", {}],
  ["dark", PHONE],
]) {
  test.describe(() => {
    test.use({ colorScheme, ...screen });
    test(`a verdict fits the screen and passes axe in the ${colorScheme} theme`, async ({ page, open }) => {
      await open("#check");
      const it = checkerOf(page);
      await it.check(slip("a diagonal fill"));
      await expect(it.headline).toBeFocused();
      await expect(it.headline).toBeInViewport();
      await expect(it.result.locator("figure")).toHaveCount(3);
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
      ).toBeLessThanOrEqual(0);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => axe.run("#checker"));
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual([]);
    });
  });
}

test("the checker leads back to the slide of the course that opened it", async ({ page, open }) => {
  await open("#course=end");
  await page.getByRole("button", { name: "Back", exact: true }).click();
  const title = await page.locator(".slide h2").innerText();
  await page.getByRole("link", { name: "the checker" }).click();
  await checkerOf(page).button("Course").click();
  await expect(page.locator(".slide h2")).toHaveText(title);
});
