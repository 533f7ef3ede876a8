import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { formatBoard, randomBoard, toSvg } from "stroke-regions";
import { DIST } from "../support/server.js";
import { boardOf, expect, PHONE, test } from "./fixtures.js";
import { download, share, snippet, unfold } from "./sharing.js";

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("the Share tab copies the link, the snippets and the board as text", async ({
  page,
  context,
  site,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("?from=somewhere#board=12-20");
  await share(page);
  const copies = async (name, text) => {
    await button(page, name).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  };
  await copies("Copy link", `${site.url}#size=2x2&board=12-20`);
  await unfold(page, "As text or a file");
  await copies("Copy digits", "12-20");
  await copies("Copy for LeetCode", '["/\\\\","\\\\ "]');
  await snippet(page, "Markdown");
  await copies("Copy code", "```text\nstroke-board\n/\\\n\\.\n```");
  await snippet(page, "Iframe");
  await copies("Copy address only", `${site.url}embed.html#size=2x2&board=12-20`);
  expect(`${await download(page, "Save the board file")}`).toBe("/\\\n\\.\n");
  expect(`${await download(page, "Save SVG")}`).toBe(toSvg("12-20"));
});

test("a board that is too large for an outlet gets plain words, and what does hold it", async ({
  page,
  open,
}) => {
  const board = await open("#board=12-20");
  await share(page);
  await expect(button(page, "Save the board file")).toBeHidden();
  await board.element.evaluate((board) => board.resize(128, 128));
  await expect(page.locator("#share")).toContainText("may cut it short");
  await expect(button(page, "Save the board file")).toBeVisible();
  await expect(page.locator("#snippet")).toHaveValue(/\nA board of 128 by 128 cells, with 2 regions\n/);
  await board.element.evaluate((board) => board.resize(501, 2));
  await expect(page.locator("#share")).toContainText("up to 128×128 cells. Share this board as a file");
  await expect(page.locator("#share")).toContainText("no preview for a board larger than 500×500");
  await expect(page.locator("#snippet")).toHaveValue(/src="board.txt"/);
  for (const kind of ["Markdown", "Iframe"]) {
    await button(page, kind).click();
    await expect(page.locator("#share")).toContainText("up to 128×128 cells. Use the tag");
    await expect(button(page, "Copy code")).toBeHidden();
  }
  await button(page, "Save SVG").click();
  await expect(page.locator("#notice")).toContainText("up to 500×500");
});

test("the options change the preview, and trying the preview changes nothing that is shared", async ({
  page,
  open,
}) => {
  const board = await open("#board=12-21&method=triangles&step=4&views=board+forest");
  const preview = await share(page);
  const tag = await snippet(page, "Tag");
  await expect(preview.part("forest")).toBeVisible();
  expect(tag).toContain('views="board forest"');
  for (const name of ["Next", "Code"]) await preview.element.getByRole("button", { name }).click();
  await expect(preview.part("code")).toBeVisible();
  expect([await snippet(page, "Tag"), await board.get("step")]).toEqual([tag, 4]);

  await unfold(page, "Change how it looks");
  const options = page.locator("#share");
  await options.getByLabel("Lesson buttons").uncheck();
  await expect(preview.part("controls")).toBeHidden();
  await options.getByLabel("Node labels").selectOption("side");
  for (const name of ["Picture only", "Read only"]) await options.getByRole("checkbox", { name }).check();
  await expect(preview.part("caption")).toBeHidden();
  await expect(page.locator("#snippet")).toHaveValue(/step="4" .*piece-labels="side" .*bare readonly>/);
  // The page's own board keeps its controls, and can be drawn on.
  await expect(board.part("controls")).toBeVisible();
  await board.click(0, 0);
  await preview.is("22-21");
});

test("with Share open on a 2048×2048 board, a drag keeps every stroke and is one undo", async ({
  page,
  open,
}) => {
  test.slow();
  const board = await open("#board=0");
  await board.element.evaluate((board) => board.resize(2048, 2048));
  await share(page);
  const zoomIn = board.element.getByRole("button", { name: "Zoom in" });
  while ((await board.part("detail").textContent()).includes("Zoom in to draw")) await zoomIn.click();
  await board.element.evaluate((board) => {
    window.cells = [];
    board.addEventListener("edit", ({ detail }) => cells.push(...detail.cells));
  });
  const { x, y } = await board.canvas.boundingBox();
  await page.mouse.move(x + 50, y + 50);
  await page.mouse.down();
  await page.mouse.move(x + 250, y + 250, { steps: 13 });
  await page.mouse.up();
  const rows = await page.evaluate(() => cells.map(([row]) => row));
  expect(rows.length).toBeGreaterThan(8);
  expect(rows).toEqual(rows.map((_, index) => rows[0] + index));
  await page.keyboard.press("Control+z");
  await expect.poll(() => board.element.evaluate(({ grid }) => grid.cells.some(Boolean))).toBe(false);
});

test("an author sets a task, and is warned when its goal cannot be reached", async ({ page, open }) => {
  await open("#board=12-21");
  const preview = await share(page);
  await unfold(page, "Give the reader a task");
  await page.locator("#share").getByRole("combobox", { name: "Task" }).selectOption("make");
  const [goal, warning] = [page.getByLabel("Regions to make"), page.locator("#share .warning")];
  await goal.fill("9");
  await goal.press("Enter");
  await expect(warning).toContainText("9 regions");
  await goal.fill("4");
  await goal.press("Enter");
  await expect(warning).toBeEmpty();
  await goal.blur();
  await preview.click(0, 0);
  await preview.is("22-21");
  await expect(page.locator("#snippet")).toHaveValue(/board="12-21" .*task="make" goal="4"/);
});

test("a click in the preview marks a region, a cell or a triangle, and another unmarks it", async ({
  page,
  open,
}) => {
  const board = await open("#board=12-21");
  const preview = await share(page);
  const click = async (x, y) => page.mouse.click(...Object.values(await preview.spot(x, y)));
  await unfold(page, "Mark a part");
  const marks = page.getByRole("textbox", { name: "Marks" });
  await click(0.8, 0.8);
  await click(0.1, 0.1);
  await click(0.1, 0.1);
  await page.getByLabel("A click in the preview marks").selectOption("cell");
  await click(1.5, 0.2);
  await page.getByLabel("A click in the preview marks").selectOption("triangle");
  await click(0.5, 1.9);
  await expect(marks).toHaveValue("region:2 cell:0,1 triangle:10");
  await expect(page.locator("#link")).toHaveValue(/board=12-21&mark=region:2\+cell:0,1\+triangle:10$/);

  await marks.fill("circle:2");
  await marks.press("Enter");
  await expect(page.locator("#notice")).toContainText('"circle:2"');
  await expect(marks).toHaveValue("region:2 cell:0,1 triangle:10");
  await board.element.evaluate((board) => board.resize(1, 2));
  await expect(preview.part("message")).toContainText("This board has no triangle:10");
  await button(page, "Clear marks").click();
  await expect(marks).toHaveValue("");
  await expect(button(page, "Clear marks")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a tap in the preview marks, and one on its buttons does not", async ({ page, open }) => {
    const board = await open("#board=12-21&method=triangles");
    const preview = await share(page);
    await preview.canvas.scrollIntoViewIfNeeded();
    await page.touchscreen.tap(...Object.values(await preview.spot(0.8, 0.6)));
    await preview.element.getByRole("button", { name: "Next" }).tap();
    await expect.poll(() => preview.get("options")).toMatchObject({ mark: "region:2", step: 1 });
    expect(await board.get("mark")).toBe("region:2");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  });
});

for (const [name, refuse] of [
  ["has no clipboard, as on plain HTTP", () => delete Navigator.prototype.clipboard],
  [
    "refuses",
    () => Object.assign(navigator.clipboard ?? {}, { writeText: () => Promise.reject(new Error()) }),
  ],
]) {
  test(`where the browser ${name}, the text is still copied`, async ({ page, open }) => {
    await page.addInitScript(refuse);
    await open("#board=12-20");
    await share(page);
    await unfold(page, "As text or a file");
    await button(page, "Copy digits").click();
    await expect(button(page, "Copied")).toBeFocused();
    await unfold(page, "Mark a part");
    await page.getByRole("textbox", { name: "Marks" }).press("Control+v");
    await expect(page.getByRole("textbox", { name: "Marks" })).toHaveValue("12-20");
  });
}

for (const where of ["a server", "file://"]) {
  test(`from ${where} the script and the page are saved, and that page opens on a board of any size`, async ({
    page,
    site,
  }, info) => {
    await page.goto(where === "file://" ? pathToFileURL(`${DIST}site/index.html`).href : site.url);
    const [board, large] = [
      boardOf(page, page.locator("#board")),
      formatBoard(randomBoard(600, 700, { seed: 1 })),
    ];
    await board.is("12-21");
    await board.set({ board: large, hideCount: true, mark: "cell:1,2 region:3" });
    await share(page);
    const script = readFileSync(`${DIST}stroke-board.js`);
    expect((await download(page, "Save the script")).equals(script)).toBe(true);
    await unfold(page, "As text or a file");
    await download(page, "Save as an offline page", info.outputPath("saved.html"));

    const saved = pathToFileURL(info.outputPath("saved.html")).href;
    await page.goto(saved);
    await expect.poll(async () => (await board.get("board")) === large).toBe(true);
    expect(await board.get("options")).toMatchObject({ hideCount: true, mark: "cell:1,2 region:3" });
    await share(page);
    expect((await download(page, "Save the script")).equals(script)).toBe(true);
    await page.goto("about:blank");
    await page.goto(`${saved}#board=21-12`);
    await board.is("21-12");
  });
}

test("the first page fetches nothing that is only for saving, and says when that can't be had", async ({
  page,
  open,
}) => {
  let requests = 0;
  await page.route("**/wrapped/*", (route) => (requests++ ? route.continue() : route.abort()));
  await open();
  await share(page);
  expect(requests).toBe(0);
  await button(page, "Save the script").click();
  await expect(page.locator("#notice")).toContainText("could not be loaded");
  expect(`${await download(page, "Save the script")}`).not.toMatch(/indexedDB|replaceState|Maze 25/);
});
