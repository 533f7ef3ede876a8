// What a post costs as it loads, on a processor slowed to a quarter of its speed.

import { post, serve } from "../tests/support/server.js";
import { median } from "./median.js";
import { openBrowser } from "./pages.js";
import { printAgainst } from "./report.js";

const ROUNDS = 11;
/** A page has finished loading when it has had no long task for this long. */
const QUIET_MS = 600;

const LESSON = `<p>${"Some words between two lessons. ".repeat(20)}</p>
  <stroke-board board="120-212-021" method="triangles" step="9" controls code="python"></stroke-board>`;
const SCRIPTS = {
  "with `defer`": '<script src="stroke-board.js" defer></script>',
  "without `defer`": '<script src="stroke-board.js"></script>',
};

/** In the page, before its scripts: notes each long task, and the first frame that has a board in it. */
export function watchPage() {
  window.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });
  window.firstFigure = new Promise((resolve) => {
    const look = () => {
      const canvas = document.querySelector("stroke-board")?.shadowRoot?.querySelector("canvas");
      // A canvas is 300 wide until it is given a size to be painted at.
      if (canvas?.width && canvas.width !== 300) setTimeout(resolve);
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

/** The time in long tasks while a page loads. */
function load(browser, address) {
  return browser.withPage(async (page) => {
    // A new window keeps the processors busy for a moment.
    await page.waitForTimeout(QUIET_MS);
    const protocol = await page.context().newCDPSession(page);
    await protocol.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(watchPage);
    await page.goto(address);
    await page.evaluate(() => window.firstFigure);
    const tasks = await page.evaluate(takeLongTasks, QUIET_MS);
    return tasks.reduce((a, b) => a + b, 0);
  });
}

/** The median of `load` at each address. The addresses take turns. */
async function loadInTurn(browser, addresses) {
  const results = addresses.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, address] of addresses.entries()) results[index].push(await load(browser, address));
  }
  return results.map(median);
}

export async function loading() {
  // With no limit on the frame rate, looking for the first figure would take the processor from the page.
  const browser = await openBrowser([]);
  const site = await serve();
  for (const [name, script] of Object.entries(SCRIPTS)) {
    const posts = [50, 1].map((count) => site.add(`${count}.html`, post(LESSON.repeat(count), script)));
    const [fifty, one] = await loadInTurn(browser, posts);
    printAgainst(`long tasks of a post with 50 lessons, against a post with one, ${name}`, fifty, one);
  }
  site.close();
  await browser.close();
}
