// The back-forward cache, which Playwright turns off unless it is told not to.

import { launchOptions } from "../../scripts/browser.js";
import { expect, test } from "./fixtures.js";
import { addressSettles, large, newTab, recent } from "./storage.js";

test.use({
  launchOptions: {
    ...(await launchOptions({ wholeBrowser: true })),
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  },
});

test("a page that returns from the back-forward cache has its board, and goes on keeping it", async ({
  page,
  context,
  site,
  open,
}) => {
  const board = await open("#board=0");
  await board.set({ board: large(1) });
  await board.click(0, 0);
  const [drawing, address] = [await board.get("board"), await addressSettles(page)];
  // Playwright loses sight of a page that was cached, so the page reports for itself.
  const protocol = await context.newCDPSession(page);
  const ask = async (expression) => (await protocol.send("Runtime.evaluate", { expression })).result.value;
  await ask("addEventListener('pageshow', (event) => window.wasCached = event.persisted)");
  await page.goto(site.add("elsewhere.html", "<title>Elsewhere</title>"));

  // Meanwhile it is no longer open, and so can be forgotten.
  const other = await newTab(context, `${site.url}#board=0`);
  await expect(await recent(other.page)).toHaveCount(1);
  other.page.once("dialog", (dialog) => dialog.accept());
  await other.page.getByRole("button", { name: "Delete recent boards…" }).click();
  await expect(await recent(other.page)).toHaveCount(0);

  await ask("history.back()");
  await expect.poll(() => ask("window.wasCached").catch(() => {})).toBe(true);
  expect([await ask("board.board"), await ask("location.href")]).toEqual([drawing, address]);
  await (await newTab(context, address)).board.is(drawing);
  await ask("board.undo()");
  await expect.poll(() => ask("location.href")).not.toBe(address);
  await (await newTab(context, await ask("location.href"))).board.is(large(1));
});
