import { test as base, expect } from "@playwright/test";
import { coloursAt, DIAMOND_COLOURS, DIAMOND_POINTS, post, serve } from "../support/server.js";

export { expect };

/** One <stroke-board>, as a person meets it. Points are in cells, and hold while the board fits. */
export function boardOf(page, element) {
  const canvas = element.locator("[part=canvas]");
  const get = (name) => element.evaluate((board, name) => board[name], name);
  const colours = (...points) => element.evaluate(coloursAt, points);
  const spot = async (x, y) => {
    await element.evaluate((board) => board.ready);
    const [box, rows, cols] = [await canvas.boundingBox(), await get("rows"), await get("cols")];
    return { x: box.x + (x / cols) * box.width, y: box.y + (y / rows) * box.height };
  };
  return {
    element,
    canvas,
    stage: element.locator("[part=board]"),
    count: element.locator(".count"),
    part: (name) => element.locator(`[part~=${name}]`),
    get,
    set: (values) => element.evaluate((board, values) => Object.assign(board, values).ready, values),
    colours,
    spot,
    is: (notation) => expect.poll(() => get("board")).toBe(notation),
    showsDiamond: () => expect.poll(() => colours(...DIAMOND_POINTS)).toEqual(DIAMOND_COLOURS),
    async click(row, col, options) {
      const { x, y } = await spot(col + 0.5, row + 0.5);
      await page.mouse.click(x, y, options);
    },
    async point(x, y) {
      await page.mouse.move(...Object.values(await spot(x, y)));
    },
    async drag(...points) {
      await this.point(...points[0]);
      await page.mouse.down();
      for (const point of points.slice(1)) await this.point(...point);
      await page.mouse.up();
    },
  };
}

/** Real touches: each argument is one finger's start and end. */
export async function touch(page, ...fingers) {
  const protocol = await page.context().newCDPSession(page);
  const at = (share) =>
    fingers.map(([from, to], id) => ({
      id,
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
  await protocol.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (let step = 1; step <= 10; step++) {
    await protocol.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step / 10) });
  }
  await protocol.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

export const PHONE = {
  viewport: { width: 375, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use(page);
    expect(errors).toEqual([]);
  },
  /** Opens the full page, and gives its board. */
  open: ({ page, site }, use) =>
    use(async (fragment = "") => {
      await page.goto("about:blank");
      await page.goto(site.url + fragment);
      // The page starts in several tasks, of which the last may come after it has loaded.
      await page.locator("#needs[hidden]").waitFor({ state: "detached" });
      return boardOf(page, page.locator("#board"));
    }),
  /** Opens a post, and gives a function from an index to that board. */
  blog: ({ page, site }, use) =>
    use(async (body, head, headers) => {
      await page.goto(site.add("post.html", post(body, head), headers));
      return (index = 0) => boardOf(page, page.locator("stroke-board").nth(index));
    }),
});
