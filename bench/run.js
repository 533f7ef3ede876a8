// `npm run bench`: runs every contender, checks that their counts agree, and prints one table.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { context } from "esbuild";
import { launchOptions } from "../scripts/browser.js";
import { fail } from "../scripts/tools.js";
import { median } from "./browser.js";

const KINDS = ["uniform", "no blanks", "90% blank", "diamonds"];
const SIDES = [50, 500, 4096];
const CLICKS = 101;

const cargo = ["bench", "--package=bench", "--bench=native", "--", ...SIDES.map(String)];
const lines = execFileSync("cargo", cargo, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
const figures = lines
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const site = await context({});
const { port } = await site.serve({ servedir: ".", host: "127.0.0.1" });
const options = await launchOptions();
// Waiting for the screen's next refresh would hide a slow click.
const browser = await chromium.launch({ ...options, args: [...options.args, "--disable-frame-rate-limit"] });

/** Runs `work` in a new page, which has the module `bench` and its wasm's `memory`. */
async function inPage(work) {
  const page = await browser.newPage({ viewport: { width: 1000, height: 1000 } });
  await page.goto(`http://127.0.0.1:${port}/bench/`);
  await page.evaluate(async () => {
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...parts) {
        super(...parts);
        window.memory = this.exports.memory;
      }
    };
    window.bench = await import("./browser.js");
  });
  return work(page).finally(() => page.close());
}

const clickTime = (kind, side) =>
  inPage(async (page) => {
    const { x, y, width, height } = await page.evaluate((board) => bench.show(...board), [kind, side]);
    const bytes = await page.evaluate(() => memory.buffer.byteLength);
    const times = [];
    for (let click = 0; click < CLICKS; click++) {
      await page.evaluate(() => {
        window.clicked = bench.timeClick();
      });
      await page.mouse.click(
        x + 10 + (width - 20) * ((0.618 * click) % 1),
        y + height * ((click + 0.5) / CLICKS),
      );
      times.push(await page.evaluate(() => clicked));
    }
    return { ms: median(times), bytes };
  });

const clicks = {};
for (const kind of KINDS) {
  await inPage(async (page) => {
    for (const side of SIDES)
      figures.push(...(await page.evaluate((board) => bench.race(...board), [kind, side])));
  });
  clicks[kind] = { small: await clickTime(kind, 32), large: await clickTime(kind, 4096) };
}
const machine = `${cpus()[0].model}, ${cpus().length} cores, Chromium ${browser.version()}`;
await Promise.all([browser.close(), site.dispose()]);

const figure = (name, kind, side) =>
  figures.find((it) => it.name === name && it.kind === kind && it.side === side);
for (const { name, kind, side, counts } of figures.filter(({ kind }) => KINDS.includes(kind))) {
  const expected = figure("union-find count", kind, side).counts;
  if (`${counts}` !== `${expected}`)
    fail(`${name} counts ${counts} on ${kind} ${side}, and the reference ${expected}.`);
}

const ms = (...key) => figure(...key).ms;
const times = (ratio, ours) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}× (${Number(ours.toPrecision(2))} ms)`;
const row = (title, cell) => console.log(`| ${title} | ${KINDS.map(cell).join(" | ")} |`);
const RACES = {
  "native count": ["union-find count", "petgraph count", "imageproc"],
  "native labels": ["union-find labels", "petgraph labels", "imageproc"],
  countRegions: ["JavaScript count"],
  solve: ["JavaScript labels"],
};

console.log(`\n${machine}. Every contender gave the same counts.\n`);
row("measure", (kind) => kind);
row("---", () => "---");
for (const [name, peers] of Object.entries(RACES)) {
  for (const side of SIDES) {
    const fastest = (kind) => Math.min(...peers.map((peer) => ms(peer, kind, side)));
    row(`${name} at ${side}, times faster than the best peer`, (kind) =>
      times(fastest(kind) / ms(name, kind, side), ms(name, kind, side)),
    );
  }
}
for (const name of ["native count", "native regions", "native labels", "countRegions", "solve"]) {
  const perCell = (kind, side) => ms(name, kind, side) / side ** 2;
  row(`${name}, time per cell at 4096 against 500`, (kind) =>
    times(perCell(kind, 4096) / perCell(kind, 500), ms(name, kind, 4096)),
  );
}
row("click to painted frame, 4096 against 32", (kind) =>
  times(clicks[kind].large.ms / clicks[kind].small.ms, clicks[kind].large.ms),
);
const worst = ms("worst edit", "halved", 4096);
row("the worst edit, against native regions at 4096", (kind) =>
  times(worst / ms("native regions", kind, 4096), worst),
);
row("peak wasm memory with 4096 loaded, bytes a cell", (kind) =>
  (clicks[kind].large.bytes / 4096 ** 2).toFixed(1),
);
