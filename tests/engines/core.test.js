// The core of the product, in three browser engines. Screenshots go to test-results/.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { coloursAt, DIAMOND_COLOURS, DIAMOND_POINTS, DIST, post } from "../support/server.js";
import { inEachEngine } from "./each-engine.js";
import { eventually } from "./webdriver.js";

const [RIGHT, DOWN, PAGE_DOWN] = "\ue014\ue015\ue00f";

inEachEngine(({ name, browser, site }) => {
  const sees = (expected, work, ...values) =>
    eventually(async () =>
      assert.deepEqual(await browser.on("main:not([hidden]) stroke-board", work, ...values), expected),
    );
  const shows = (board, count) =>
    sees([board, count], (it) => [it.board, it.shadowRoot.querySelector(".count").textContent]);
  const showsDiamond = () =>
    shows("12-21", "5 regions").then(() => sees(DIAMOND_COLOURS, coloursAt, DIAMOND_POINTS));
  const clickFirstCell = async () =>
    browser.click(
      await browser.on("stroke-board", (board) => {
        const { x, y, width } = board.shadowRoot.querySelector("canvas").getBoundingClientRect();
        return [x + width / 4, y + width / 4];
      }),
    );

  test("the diamond is drawn, and a click and the keyboard edit it", async () => {
    await browser.visit(site.url);
    await showsDiamond();
    await clickFirstCell();
    await shows("22-21", "4 regions");
    await sees(["#f37a33"], coloursAt, [[1.85, 0.15]]);
    await browser.type(`0${RIGHT}/${DOWN} `);
    await shows("01-22", "3 regions");
    await sees("#size=2x2&board=01-22", () => location.hash);
  });

  test("a link opens a lesson, which steps", async () => {
    await browser.visit(`${site.url}#size=2x2&board=12-21&method=triangles&step=7`);
    await shows("12-21", "9 components");
    await sees(["#ffffff"], coloursAt, [[0.15, 1.7]]);
    await browser.type(PAGE_DOWN.repeat(2));
    await shows("12-21", "7 components");
    await sees(["#46b07c"], coloursAt, [[0.15, 1.7]]);
    mkdirSync("test-results", { recursive: true });
    writeFileSync(`test-results/${name}.png`, await browser.screenshot());
  });

  test("the embed comes alive in a post, and follows its theme", async () => {
    await browser.visit(
      site.add("post.html", post('<main><stroke-board board="12-21"></stroke-board></main>')),
    );
    await showsDiamond();
    await browser.on("main", (main) => main.style.setProperty("--stroke-board-color-3", "red"));
    await sees(["#ff0000"], coloursAt, [[1.85, 0.15]]);
    await clickFirstCell();
    await shows("22-21", "4 regions");
  });

  test("a large board is kept across a reload", async () => {
    await browser.visit(site.url);
    await showsDiamond();
    await browser.on("#board", (board) => board.resize(200, 3));
    await sees(true, () => location.hash.includes("saved="));
    await browser.visit(await browser.on("#board", () => location.href));
    await sees([200, 3], (board) => [board.rows, board.count]);
  });

  test("the one-file page works from a file", async () => {
    await browser.visit(pathToFileURL(`${DIST}stroke-regions.html`).href);
    await showsDiamond();
    // The first press opens the tour, whose code is run only then.
    await browser.type(PAGE_DOWN);
    await eventually(() => browser.on(".slides stroke-board", (board) => board.ready));
    await browser.type(PAGE_DOWN.repeat(3));
    await shows("21-12", "4 regions");
  });
});
