// A figure in a post is whole: it is drawn, and nothing in it is clipped.

import { LAYOUT_FIGURES, misfits } from "../support/layout.js";
import { expect, test } from "./fixtures.js";

const ready = (page) =>
  page.locator("stroke-board").evaluateAll((all) => Promise.all(all.map((board) => board.ready)));

test("nothing is clipped from 240 pixels up, at any size of text", async ({ page, blog }) => {
  await blog(`<main>${LAYOUT_FIGURES}</main>`);
  for (const fontSize of [12, 16, 32]) {
    for (const width of [240, 343, 520, 640, 760]) {
      await page
        .locator("main")
        .evaluate(
          (main, style) => main.setAttribute("style", style),
          `width:${width}px;font-size:${fontSize}px`,
        );
      await ready(page);
      expect
        .soft(await page.locator("main").evaluate(misfits), `${width} px, text ${fontSize} px`)
        .toEqual([]);
    }
  }
});

test("the check of figures fails when they are not drawn", async ({ page, blog }) => {
  await blog(`<main>${LAYOUT_FIGURES}</main>`, "");
  expect(await page.locator("main").evaluate(misfits)).toHaveLength(7);
});

test("given a height, a figure fits it, and its clicks still land", async ({ page, blog }) => {
  for (const [width, height] of [
    [343, 600],
    [760, 600],
    [900, 380],
  ]) {
    const boards = await blog(
      `<style>stroke-board{width:${width}px;height:${height}px}</style><main>${LAYOUT_FIGURES}</main>`,
    );
    await ready(page);
    expect.soft(await page.locator("main").evaluate(misfits), `${width}×${height}`).toEqual([]);
    const lesson = boards(2);
    await lesson.element.scrollIntoViewIfNeeded();
    await lesson.click(1, 1);
    await lesson.is("12-22");
    expect((await lesson.canvas.boundingBox()).height).toBeGreaterThan(110);
  }
});

test("a figure keeps its height as it is pointed at, and as its count is shown", async ({ page, blog }) => {
  for (const width of [240, 320, 360]) {
    const board = (
      await blog(
        `<stroke-board board="1212-2121-1212-2121" hide-count style="width:${width}px"></stroke-board>`,
      )
    )();
    const box = await board.element.boundingBox();
    await page.getByRole("button", { name: "Show the count" }).click();
    await board.point(2.9, 2.9);
    await expect(board.part("detail")).toContainText("enclosed");
    expect(await board.element.boundingBox()).toEqual(box);
  }
});

test("in print a figure is never split between pages", async ({ page, blog }) => {
  await blog('<div style="height:850px">Text</div><stroke-board board="12-21"></stroke-board><p>After');
  // A picture that is split is drawn on both pages.
  const pdf = `${await page.pdf()}`;
  expect([pdf.match(/\/Type \/Page\b/g).length, pdf.match(/\/XObject <</g).length]).toEqual([2, 1]);
});

test("a mistyped colour falls back to the default, and numbers can be read in any theme", async ({
  blog,
}) => {
  const theme =
    "--stroke-board-color-1: whaet; --stroke-board-color-2: oklch(0 0 0); --stroke-board-ink: white; color: green";
  const board = (await blog(`<stroke-board board="12-21" numbers style="${theme}"></stroke-board>`))();
  await expect
    .poll(() => board.colours([0.7, 0.7], [0.1, 0.1], [0.5, 0.5]))
    .toEqual(["#a6e3ff", "#000000", "#ffffff"]);
  const badge = Array.from({ length: 100 }, (_, at) => [
    0.95 + (at % 10) / 100,
    0.95 + Math.floor(at / 10) / 100,
  ]);
  expect(await board.colours(...badge)).toEqual(expect.arrayContaining(["#ffffff", "#000000"]));
});

test("the embed's styles hold nothing that the oldest browsers in the README lack, or crash on", async ({
  blog,
}) => {
  const board = (await blog('<stroke-board board="1"></stroke-board>'))();
  const css = await board.element.evaluate((it) =>
    [...it.shadowRoot.adoptedStyleSheets[0].cssRules].map((rule) => rule.cssText).join(),
  );
  expect(css).toContain(".stage");
  // `text-wrap` may be used, since a browser that lacks it wraps the same text in the usual way.
  expect(css).not.toMatch(/color-mix|contain-intrinsic|safe center|light-dark|&/);
});
