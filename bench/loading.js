// What a post and the page cost as they load, on a processor slowed to a quarter of its speed.

import { post, serve } from "../tests/support/server.js";
import { median } from "./median.js";
import { openBrowser } from "./pages.js";
import { printAgainst } from "./report.js";

const ROUNDS = 11;
/** A page has finished loading when it has had no long task for this long. */
const QUIET_MS = 600;

export const FIGURE = '<stroke-board board="12-21"></stroke-board>';
const LESSON = `<p>${"Some words between two lessons. ".repeat(20)}</p>
  <stroke-board board="120-212-021" method="triangles" step="9" controls code="python"></stroke-board>`;

/** In the page, before its scripts: notes each long task, and the first frame that has a board in it. */
export function watchPage() {
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
  window.firstFigure = new Promise((resolve) => {
    const look = () => {
      const canvas = document.querySelector("stroke-board")?.shadowRoot?.querySelector("canvas");
      // A canvas is 300 wide until it is given a size to be painted at.
      if (canvas?.width && canvas.width !== 300) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });
}

/** In the page: waits for quiet, and takes the lengths of the long tasks so far. */
export async function takeLongTasks(quiet) {
  let seen;
  while (seen !== longTasks.length) {
    seen = longTasks.length;
    await new Promise((resolve) => setTimeout(resolve, quiet));
  }
  return longTasks.splice(0).map(({ duration }) => duration);
}

function load(browser, address) {
  return browser.withPage(async (page) => {
    // A new window keeps the processors busy for a moment.
    await page.waitForTimeout(QUIET_MS);
    const protocol = await page.context().newCDPSession(page);
    await protocol.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(watchPage);
    await page.goto(address);
    const firstFigure = await page.evaluate(() => window.firstFigure);
    const tasks = await page.evaluate(takeLongTasks, QUIET_MS);
    return { firstFigure, longestTask: Math.max(0, ...tasks), longTasks: tasks.reduce((a, b) => a + b, 0) };
  });
}

/** The median of one of `load`'s measures at each address. The addresses take turns. */
export async function loadInTurn(browser, addresses, measure) {
  const results = addresses.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, address] of addresses.entries())
      results[index].push((await load(browser, address))[measure]);
  }
  return results.map(median);
}

export async function loading() {
  // With no limit on the frame rate, looking for the first figure would take the processor from the page.
  const browser = await openBrowser([]);
  const site = await serve();
  const posts = [50, 1].map((count) => site.add(`${count}.html`, post(LESSON.repeat(count))));
  const [fifty, one] = await loadInTurn(browser, posts, "longTasks");
  printAgainst("long tasks of a post with 50 lessons, against a post with one", fifty, one);
  site.close();
  await browser.close();
}
