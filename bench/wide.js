// Times each feature through each interface, on boards that nothing was tuned to. It finds the
// slow places; it has no peers.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { formatBoard, randomBoard } from "../dist/modules/package/index.js";
import { fail } from "../scripts/tools.js";
import { serve } from "../tests/support/server.js";
import { buildCommand, scratchFolder, writeDigits } from "./command.js";
import { takeLongTasks, watchPage } from "./loading.js";
import { printRow, rounded, timed } from "./report.js";

const SIZES = [
  [7, 11],
  [61, 64],
  [487, 500],
  [4096, 1],
  [1, 4096],
];
const BOARDS = SIZES.map(([rows, cols]) => randomBoard(rows, cols, { blanks: 0.2, seed: 959 }));
const FLAGS = [[], ["--json"], ["--labels"], ["--svg", "out.svg"], ["--png", "out.png"]];
/** What a person presses on the page, in this order. */
const BUTTONS = ["Draw", "Flip strokes", "Turn clockwise", "Undo", "Random", "Learn", "Share", "Save PNG"];
/** The answer to this task erases nearly every stroke. */
const TASK = { task: "make", goal: 2 };
const TASK_BUTTONS = ["Show the answer", "Start again"];

/** `results` has an object of times for each board. A board that is past a feature's limit has none. */
function print(title, results) {
  const columns = [title, ...SIZES.map((size) => size.join("×"))];
  for (const name of Object.keys(results[0])) {
    const cell = ({ [name]: ms }) => (ms === undefined ? "–" : ms === 0 ? "<50" : rounded(ms));
    printRow(columns, [name, ...results.map(cell)]);
  }
}

function timeCommand(program, cwd, board) {
  writeDigits(join(cwd, "board.txt"), board);
  const results = {};
  for (const flags of FLAGS) {
    let status;
    const ms = timed(() => {
      ({ status } = spawnSync(program, ["board.txt", ...flags], { cwd, stdio: "ignore" }));
    });
    if (status !== 0 && status !== 2) fail(`The command failed with ${flags.join(" ")}.`);
    if (status === 0) results[flags[0] ? `\`${flags[0]}\`` : "the count"] = ms;
  }
  return results;
}

/** The longest task after each action; 0 if there was no long one. */
async function timePage(page, address, board) {
  const longest = async () => Math.max(0, ...(await page.evaluate(takeLongTasks, 150)));
  await page.addInitScript(watchPage);
  await page.goto(address);
  await page.evaluate(() => window.firstFigure);
  await longest();

  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    // In a task of the page's own, or it would not be observed.
    setTimeout(() =>
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })),
    );
  }, formatBoard(board));
  await page.waitForFunction((rows) => document.querySelector("#board").rows === rows, board.rows);
  const results = { "pasting the board": await longest() };
  const press = async (name) => {
    const control = (role) => page.getByRole(role, { name, exact: true });
    const saved = name.startsWith("Save") && page.waitForEvent("download");
    await control("button").or(control("tab")).first().click();
    await saved;
    results[name] = await longest();
  };
  for (const name of BUTTONS) await press(name);
  await page.locator("#board").evaluate((element, options) => Object.assign(element, { options }), TASK);
  await longest();
  for (const name of TASK_BUTTONS) await press(name);
  return results;
}

export async function wide({ browser }) {
  const [program, folder] = [buildCommand(), scratchFolder()];
  print(
    "the command, ms",
    BOARDS.map((board) => timeCommand(program, folder, board)),
  );

  const boards = BOARDS.map((board) => [formatBoard(board)]);
  print("the package, ms", await browser.calls("timePackage", boards));
  print("the element, ms to the next frame", await browser.calls("timeElement", boards));

  const site = await serve();
  const results = [];
  for (const board of BOARDS) results.push(await browser.withPage((page) => timePage(page, site.url, board)));
  print("the page, longest task in ms", results);
  site.close();
}
