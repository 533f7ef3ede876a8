// Runs the benchmark's browser part in Chromium, each measure in a new page.

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.js";
import { post, serve } from "../tests/support/server.js";
import { median } from "./median.js";

const CLICKS = 41;
/** A page with these headers gets a clock that counts in steps of 5 µs, and not of 100 µs. */
const ISOLATED = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** In the page. */
async function loadBench() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parts) {
      super(...parts);
      window.memory = this.exports.memory;
    }
  };
  window.bench = await import("./browser.js");
}

/** Waiting for the screen's next refresh would hide a slow click, so by default it does not wait. */
export async function openBrowser(flags = ["--disable-frame-rate-limit"]) {
  const site = await serve(".");
  const options = await launchOptions({ wholeBrowser: true });
  const browser = await chromium.launch({ ...options, args: [...options.args, ...flags] });

  async function withPage(work, viewport = { width: 1280, height: 800 }) {
    const page = await browser.newPage({ viewport });
    // A slow result is still a result.
    page.setDefaultTimeout(300_000);
    return work(page).finally(() => page.close());
  }

  /** Runs `work` in a new square page, which has the module `bench` and its wasm's `memory`. */
  function inPage(work, side = 1000) {
    const prepared = async (page) => {
      await page.goto(site.add("bench/index.html", post("", ""), ISOLATED));
      await page.evaluate(loadBench);
      return work(page);
    };
    return withPage(prepared, { width: side, height: side });
  }

  /** Calls one of browser.js's functions with each list of arguments in turn, all in one page. */
  const calls = (name, lists, side) =>
    inPage(async (page) => {
      const results = [];
      for (const list of lists)
        results.push(await page.evaluate(([name, list]) => bench[name](...list), [name, list]));
      return results;
    }, side);

  return {
    version: browser.version(),
    close: () => Promise.all([browser.close(), site.close()]),
    withPage,
    calls,
    async race(names, kind, sides) {
      const lists = sides.map((side) => [names, kind, side]);
      return (await calls("race", lists)).flat();
    },
    frames: (boards) => calls("timeFrame", boards, 1600),
    click: (kind, side) => inPage((page) => click(page, kind, side)),
  };
}

/** The time of a click, and the size of wasm memory with the board open. */
async function click(page, kind, side) {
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
}
