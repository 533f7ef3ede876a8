// Reloads, Back and Forward in three browser engines.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST } from "../support/server.js";
import { inEachEngine } from "./each-engine.js";
import { eventually } from "./webdriver.js";

/** In the page: the board's size, and the digits of its strokes. */
function strokes(board) {
  if (window.isLeaving || board.hidden) return "not there yet";
  const [{ rows, cells }, found] = [board.grid, []];
  for (let index = 0; index < cells.length; index++) if (cells[index]) found.push(cells[index]);
  return `${rows} ${found}`;
}

/** In the page: puts in a square board with one stroke, types two more, and leaves in the next task. */
function drawAndLeave(board, side, elsewhere) {
  const cells = new Uint8Array(side ** 2);
  cells[0] = 1;
  window.isLeaving = true;
  addEventListener("pageshow", () => delete window.isLeaving);
  setTimeout(() => {
    board.board = { rows: side, cols: side, cells };
    const stage = board.shadowRoot.querySelector("[part=board]");
    stage.focus();
    // Until cells are large enough to edit, a digit zooms in.
    for (const key of ["ArrowRight", "2", "2", "2", "2", "ArrowRight", "1"]) {
      stage.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));
    }
    setTimeout(() => (elsewhere ? location.assign(elsewhere) : location.reload()));
  }, 100);
}

inEachEngine(({ browser, site }) => {
  const sees = (expected, selector, work) =>
    eventually(async () => assert.deepEqual(await browser.on(selector, work), expected), 150);
  const visit = (address) => browser.visit(address).then(() => sees(2, "#board", (board) => board.rows));

  for (const side of [4, 200, 4096]) {
    test(`a new ${side}×${side} board and its edits outlast a reload in the next task`, async () => {
      await visit(site.url);
      await browser.on("#board", drawAndLeave, side);
      await sees(`${side} 1,2,1`, "#board", strokes);
      await sees(true, "#board", (board) => location.hash.includes(`size=${board.rows}x`));
      await browser.visit(await browser.on("#board", () => location.href));
      await sees(`${side} 1,2,1`, "#board", strokes);
    });
  }

  test("they outlast going elsewhere and Back", async () => {
    await visit(site.url);
    const elsewhere = site.add("elsewhere.html", "<title>Elsewhere</title>");
    await browser.on("#board", drawAndLeave, 300, elsewhere);
    await eventually(async () => assert.equal(await browser.address(), elsewhere));
    await sees("Elsewhere", "title", (title) => title.text);
    await browser.back();
    await sees("300 1,2,1", "#board", strokes);
  });

  test("the one-file page keeps them too", async () => {
    await visit(pathToFileURL(`${DIST}stroke-regions.html`).href);
    await browser.on("#board", drawAndLeave, 150);
    await sees("150 1,2,1", "#board", strokes);
  });
});
