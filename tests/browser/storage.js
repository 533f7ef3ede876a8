// What the tests of the storage share.

import { formatBoard, randomBoard } from "stroke-regions";
import { boardOf, expect } from "./fixtures.js";

/** A board that is too large for a link, and whose cells can still be clicked, in digit notation. */
export const large = (seed) => formatBoard(randomBoard(3, 129, { seed }));

/** Waits out the pause between two writes of the address, by the page's own timers. */
export async function addressSettles(page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 360)));
  return page.evaluate(() => location.href);
}

/** Does `act`, and reloads in the task after the board's next event of a type. */
export async function reloadAtNext(page, type, act) {
  await page.locator("#board").evaluate((board, type) => {
    board.addEventListener(type, () => setTimeout(() => location.reload()), { once: true });
  }, type);
  await Promise.all([page.waitForEvent("load"), act()]);
}

export async function newTab(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  return { page, board: boardOf(page, page.locator("#board")) };
}

/** Shows the Draw tab, and gives the buttons of Recent boards. */
export async function recent(page) {
  const tab = page.getByRole("tab", { name: "Draw" });
  if ((await tab.getAttribute("aria-selected")) !== "true") await tab.click();
  return page.locator("#recent-boards button");
}

/** Waits until the page has stored everything, which is when it leaves no backup on being told that it is going. */
export function stored(page) {
  const keysLeft = () => dispatchEvent(new Event("beforeunload")) && Object.keys(localStorage).join();
  return expect.poll(() => page.evaluate(keysLeft), { timeout: 30_000 }).not.toContain("spare");
}

/** In the page. Deleting `history.replaceState` ends the refusal. */
export function refuseAddress(way) {
  history.replaceState = () => {
    if (way === "throws") throw new DOMException("", "SecurityError");
  };
}

/** In the page: makes IndexedDB hang or refuse, until `mendStorage()` is called. */
export function breakStorage(way) {
  const [open, held] = [indexedDB.open.bind(indexedDB), []];
  indexedDB.open = (...parts) => {
    if (way === "refuses") throw new DOMException("", "SecurityError");
    const request = open(...parts);
    const hold = (event) => {
      if (!event.isTrusted) return;
      event.stopImmediatePropagation();
      held.push(() => request.dispatchEvent(new Event(event.type)));
    };
    for (const type of ["success", "error"])
      request.addEventListener(type, (event) => indexedDB.open !== open && hold(event));
    return request;
  };
  window.mendStorage = () => {
    indexedDB.open = open;
    for (const answer of held) answer();
  };
}
