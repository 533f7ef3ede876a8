// The element as a guest in someone else's page: gestures, layout and drawing.

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { DIST, post } from "../support/server.js";
import { boardOf, expect, PHONE, test, touch } from "./fixtures.js";

const DIAMOND = '<stroke-board board="12-21"></stroke-board>';
const WIDE = `<stroke-board board="${Array(12).fill("0".repeat(12)).join("-")}"></stroke-board>`;
const TALL = '<div style="height:3000px"></div>';
const scrolled = (page) => expect.poll(() => page.evaluate(() => scrollY));
const isZoomed = async (board) =>
  (await board.element.getByLabel("Show the whole board").getAttribute("aria-disabled")) === "false";

test("the wheel scrolls the page, Ctrl or a button zooms, and keys are taken only with focus", async ({
  page,
  blog,
}) => {
  const board = (await blog(WIDE + TALL))();
  await board.point(6, 6);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -100);
  await page.keyboard.up("Control");
  await expect.poll(() => isZoomed(board)).toBe(true);
  await page.keyboard.press("1");
  await page.mouse.wheel(0, 40);
  await scrolled(page).toBe(40);
  await page.keyboard.press("Space");
  await scrolled(page).toBeGreaterThan(400);
  expect(await board.get("canUndo")).toBe(false);
  await board.element.getByLabel("Show the whole board").click();
  expect(await isZoomed(board)).toBe(false);
  await board.element.getByLabel("Zoom in").click();
  expect(await isZoomed(board)).toBe(true);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one finger scrolls the page, two zoom, and a tap edits", async ({ page, blog }) => {
    const board = (await blog(WIDE + TALL))();
    await page.touchscreen.tap(...Object.values(await board.spot(0.5, 0.5)));
    await touch(
      page,
      [await board.spot(6, 5), await board.spot(6, 1)],
      [await board.spot(6, 7), await board.spot(6, 9)],
    );
    expect([await isZoomed(board), await page.evaluate(() => scrollY)]).toEqual([true, 0]);
    await touch(page, [await board.spot(8, 11), await board.spot(6, 2)]);
    await scrolled(page).toBeGreaterThan(100);
    expect(await board.get("board")).toMatch(/^1[0-]+$/);
  });
});

for (const deviceScaleFactor of [0.9, 1.35, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("it draws once shown, fills its canvas, follows a resize and never grows", async ({
      page,
      blog,
    }) => {
      const boards = await blog(`<details><summary>More</summary>${DIAMOND}</details>
        <section hidden>${DIAMOND}</section><table><tr><td>${DIAMOND}</table><div style="display:flex">${DIAMOND}</div>`);
      await page.setViewportSize({ width: 1280, height: 1800 });
      await page.getByText("More").click();
      await page.locator("section").evaluate((slide) => slide.removeAttribute("hidden"));
      for (const board of [0, 1, 2, 3].map(boards)) {
        for (const width of [360, 233]) {
          await board.element.evaluate(
            (board, width) => board.style.setProperty("width", `${width}px`),
            width,
          );
          const size = () => board.canvas.evaluate((canvas) => [canvas.width, canvas.height]);
          await expect.poll(size).toEqual(Array(2).fill(Math.round(width * deviceScaleFactor)));
          await board.showsDiamond();
        }
      }
      const height = () => page.evaluate(() => document.body.offsetHeight);
      const settled = await height();
      await page.waitForTimeout(300);
      expect(await height()).toBe(settled);
    });
  });
}

test("it follows the browser's zoom, within the limit on a canvas's pixels", async ({
  page,
  context,
  blog,
}) => {
  const board = (await blog(DIAMOND))();
  const protocol = await context.newCDPSession(page);
  await board.showsDiamond();
  await protocol.send("Emulation.setDeviceMetricsOverride", {
    width: 640,
    height: 400,
    deviceScaleFactor: 2,
    mobile: false,
  });
  const width = () => board.canvas.evaluate((canvas) => canvas.width);
  await expect.poll(width).toBe(720);
  await board.element.evaluate((board) => board.setAttribute("style", "width:3000px;max-width:none"));
  await expect.poll(width).toBeGreaterThan(4000);
  expect((await width()) ** 2).toBeLessThanOrEqual(16_700_000);
});

test("a board that was never on screen is in the printout", async ({ page, blog }) => {
  const board = (await blog(TALL + DIAMOND))();
  expect(await board.colours([1, 1])).toEqual(["unpainted"]);
  expect(`${await page.pdf()}`).toMatch(/\/Subtype \/Image\s+\/Width 1080\s+\/Height 1080/);
  await expect.poll(() => board.canvas.evaluate((canvas) => canvas.width)).toBe(0);
});

test("clicks land on the cell under the pointer in scaled slides, and after the board has moved", async ({
  page,
  blog,
}) => {
  for (const style of [
    "transform:scale(0.6)",
    "transform:scale(1.5);transform-origin:0 0",
    "zoom:1.6",
    "zoom:0.5",
  ]) {
    const board = (
      await blog(
        `<div id="above"></div><div style="${style}"><stroke-board board="000-000-000"></stroke-board></div>`,
      )
    )();
    await board.click(2, 1);
    await page.locator("#above").evaluate((above) => above.setAttribute("style", "height:130px"));
    await board.click(0, 2);
    await board.is("001-000-010");
  }
});

test("shortcuts work on other keyboard layouts, and a deck does not also get them", async ({
  page,
  context,
  blog,
}) => {
  const board = (await blog('<stroke-board board="0"></stroke-board>'))();
  await page.evaluate(() => addEventListener("keydown", () => document.body.remove()));
  await board.stage.focus();
  const protocol = await context.newCDPSession(page);
  const [ALT, CTRL, SHIFT] = [1, 2, 8];
  for (const [layout, key, code, modifiers, result] of [
    ["German", "/", "Digit7", SHIFT, "1"],
    ["German, with AltGr", "\\", "Minus", ALT + CTRL, "2"],
    ["French", "à", "Digit0", 0, "0"],
    ["French, on a Mac", "\\", "Period", ALT + SHIFT, "2"],
    ["French", "1", "Digit1", SHIFT, "1"],
    ["German", "z", "KeyY", CTRL, "2"],
    ["Russian", "я", "KeyZ", CTRL, "0"],
  ]) {
    await protocol.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
    expect(await board.get("board"), `${key} (${layout})`).toBe(result);
  }
});

test("it works from a file, where src says why it can't", async ({ page }, info) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  writeFileSync(info.outputPath("stroke-board.js"), readFileSync(`${DIST}stroke-board.js`));
  writeFileSync(info.outputPath("post.html"), post(DIAMOND));
  await page.goto(pathToFileURL(info.outputPath("post.html")).href);
  const board = boardOf(page, page.locator("stroke-board"));
  await board.showsDiamond();
  expect(requests).toHaveLength(2);
  await board.set({ src: "board.txt" });
  await expect(board.part("message")).toHaveText(
    /board\.txt could not be loaded\. A page that was opened from a file/,
  );
});

test("it works in a sandboxed frame", async ({ page, site, blog }) => {
  await blog(
    `<iframe sandbox="allow-scripts" width="500" height="500" src="${site.add("inner.html", post(DIAMOND))}"></iframe>`,
    "",
  );
  const board = boardOf(page, page.frameLocator("iframe").locator("stroke-board"));
  await board.showsDiamond();
  await board.click(0, 0);
  await board.is("22-21");
});

test("it works under a strict policy with Trusted Types, and shows its children where wasm is refused", async ({
  page,
  blog,
}) => {
  const lesson =
    '<stroke-board board="12-21" method="strokes-swapped" step="end" controls views="board forest" code="cpp"><p>Plain</p></stroke-board>';
  const under = async (scripts) => {
    const policy = `default-src 'self'; script-src ${scripts}; require-trusted-types-for 'script'; trusted-types 'none'`;
    return (await blog(lesson, undefined, { "content-security-policy": policy }))();
  };
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.violatedDirective));
  });
  const board = await under("'self' 'wasm-unsafe-eval'");
  await board.click(0, 0);
  await board.is("22-21");
  await expect(board.part("forest")).toBeVisible();
  await expect(page.getByText("Plain")).toBeHidden();
  expect(await page.evaluate(() => refused)).toEqual([]);
  await under("'self'");
  await expect(page.getByText("Plain")).toBeVisible();
});

test("the host's CSS does not break it, and it follows the host's font, scheme and properties", async ({
  page,
  blog,
}) => {
  const css = `html{font-size:62.5%} *{margin:0;padding:0;box-sizing:content-box} canvas,button,div{display:none;width:9px}
    body{font:16px/4 monospace;direction:rtl;white-space:pre;letter-spacing:9px;text-transform:uppercase}
    .dark{background:#111;color:oklch(0.93 0 0)} .themed{--stroke-board-color-1:hsl(0 100% 50%);--stroke-board-ink:navy}`;
  const board = (await blog(`<style>${css}</style>${DIAMOND}`))();
  await board.showsDiamond();
  expect(await board.element.boundingBox()).toMatchObject({ width: 360, height: 412 });
  await expect(board.count).toHaveText("5 regions", { useInnerText: true });
  await expect(board.count).toHaveCSS("font-family", "monospace");
  const dress = (name) => page.evaluate((name) => document.body.setAttribute("class", name), name);
  await dress("dark");
  await expect.poll(() => board.colours([0.8, 0.8])).toEqual(["#95cce6"]);
  await dress("themed");
  await expect
    .poll(() => board.colours([0.8, 0.8], [0.5, 0.5], [0.1, 0.1]))
    .toEqual(["#ff0000", "#000080", "#ffe04a"]);
});

test("forced colours give forced ink and numbers, and nothing moves by itself", async ({ page, blog }) => {
  await page.emulateMedia({ reducedMotion: "reduce", colorScheme: "dark" });
  const boards = await blog(
    `${DIAMOND}<stroke-board board="12-21" method="triangles" controls></stroke-board>`,
  );
  await boards().showsDiamond();
  await page.emulateMedia({ forcedColors: "active" });
  await expect.poll(() => boards().colours([0.5, 0.5])).toEqual(["#ffffff"]);
  const [region, badge] = await boards().colours([0.8, 0.8], [1, 0.89]);
  expect([region < "#600000", badge < region]).toEqual([true, true]);
  await page.waitForTimeout(100);
  expect([
    await boards(1).get("step"),
    await boards(1).element.evaluate((it) => it.shadowRoot.getAnimations()),
  ]).toEqual([0, []]);
});
