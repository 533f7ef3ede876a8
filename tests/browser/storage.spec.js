import { readFileSync } from "node:fs";
import { expect, PHONE, paste, test } from "./fixtures.js";
import { addressSettles, breakStorage, large, newTab, recent, reloadAtNext, stored } from "./storage.js";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const sign = (page) => page.locator("#not-safe");

/** Puts in a 4096×4096 board that is blank but for one stroke. */
const openLargest = (board, stroke) =>
  board.element.evaluate((board, stroke) => {
    const cells = new Uint8Array(4096 ** 2);
    cells[stroke] = 1;
    board.board = { rows: 4096, cols: 4096, cells };
  }, stroke);
const strokes = (board) =>
  board.element.evaluate(({ grid: { cells } }) => [cells.indexOf(1), cells.lastIndexOf(1), cells.length]);

test("the name in a large board's address never changes", async ({ page, open }) => {
  await (await open()).set({ board: Array(129).fill("120").join("-") });
  await expect(page).toHaveURL(/#size=129x3&saved=09azycu11ftqfb$/);
});

for (const [size, notation] of [
  ["small", "12-21"],
  ["large", large(1)],
]) {
  test(`quick edits of a ${size} board outlast a reload in the very next task`, async ({ page, open }) => {
    const board = await open();
    await board.set({ board: notation });
    await board.click(0, 0);
    await reloadAtNext(page, "edit", () => board.click(0, 1));
    await board.is(notation.replace(/^../, (two) => two.replace(/./g, (digit) => (+digit + 1) % 3)));
    expect(await board.get("canUndo")).toBe(false);
  });

  test(`a ${size} drawing that is cleared by mistake is among the recent boards after a reload`, async ({
    page,
    open,
  }) => {
    const board = await open();
    await board.set({ board: notation });
    await board.click(0, 0);
    const drawing = await board.get("board");
    await reloadAtNext(page, "open", () => press(page, "Clear"));
    await board.is(notation.replace(/\d/g, "0"));
    await (await recent(page)).first().click();
    await board.is(drawing);
  });
}

test("edits that are made while a slow reload is on its way outlast it", async ({ page, site, open }) => {
  const board = await open("#board=12-21");
  await page.route(site.url, (route) => setTimeout(() => route.continue(), 1000));
  await Promise.all([
    page.waitForEvent("load"),
    board.element.evaluate((board) => {
      location.reload();
      setTimeout(() => Object.assign(board, { board: "1" }).flip());
    }),
  ]);
  await board.is("2");
});

test("the largest board outlasts a reload in the task after it opens, and a click on it copies no board", async ({
  page,
  open,
}) => {
  test.slow();
  const board = await open();
  await page.evaluate(breakStorage, "hangs");
  await reloadAtNext(page, "open", () => openLargest(board, 7));
  await expect.poll(() => strokes(board), { timeout: 30_000 }).toEqual([7, 7, 4096 ** 2]);
  await stored(page);

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.written = 0;
    IDBObjectStore.prototype.put = function (value, key) {
      window.written += value.byteLength ?? JSON.stringify(value).length;
      return put.call(this, value, key);
    };
    // A copy of the board, packed or not, is a new array of at least 4 MB.
    window.Uint8Array = new Proxy(Uint8Array, {
      construct(target, parts) {
        const array = new target(...parts);
        if (typeof parts[0] === "number" && array.length >= 2 ** 22) window.written = Infinity;
        return array;
      },
    });
  });
  // Two clicks zoom in, and one that is no double click then edits.
  const { x, y } = await board.spot(2000, 2000);
  for (let clicks = 0; clicks < 3; clicks++) await page.mouse.click(x, y, { delay: clicks === 2 ? 600 : 0 });
  await stored(page);
  const written = await page.evaluate(() => window.written);
  expect(written).toBeGreaterThan(0);
  expect(written).toBeLessThan(2000);
  await page.reload();
  await expect.poll(async () => (await strokes(board))[1], { timeout: 30_000 }).toBeGreaterThan(1900 * 4096);
});

test("recent boards are the latest first, each once, with no blank one, in every tab", async ({
  page,
  context,
  site,
  open,
}) => {
  const board = await open("#board=1");
  const other = await newTab(context, `${site.url}#board=000`);
  const [here, there] = [await recent(page), await recent(other.page)];
  for (const notation of ["12", "0-0", large(1), "12", "121"]) await board.set({ board: notation });
  await expect(here).toHaveText([/^1×2/, /^3×129/, /^1×1/]);
  await page.close();
  await other.page.reload();
  await recent(other.page);
  await expect(there).toHaveText([/^1×3/, /^1×2/, /^3×129/, /^1×1/]);
  expect(
    await there
      .nth(2)
      .locator("img")
      .evaluate((image) => image.naturalWidth),
  ).toBeGreaterThan(30);
  await there.nth(2).focus();
  await other.page.keyboard.press("Enter");
  await other.board.is(large(1));
  await expect(there.nth(2)).toBeFocused();
});

test("Show more lists older boards, and Forget leaves only those that are open", async ({
  page,
  context,
  open,
}) => {
  const board = await open("#board=0");
  await board.set({ board: large(1) });
  const other = await newTab(context, await addressSettles(page));
  await other.board.is(large(1));
  await board.set({ board: large(2) });
  const forgotten = await addressSettles(page);
  for (let seed = 3; seed <= 12; seed++) await board.set({ board: large(seed) });
  await expect(await recent(page)).toHaveCount(8);
  await press(page, "Show more");
  await expect(await recent(page)).toHaveCount(11);
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete recent boards…");
  await expect(await recent(page)).toHaveCount(1);
  for (const tab of [page, other.page]) await tab.reload();
  await board.is(large(12));
  await other.board.is(large(1));
  await page.goto(forgotten);
  await expect(page.locator("#broken")).toContainText("not stored in this browser");
});

test("a board gets a name, and is then opened, renamed, saved as a file and deleted", async ({
  page,
  open,
}) => {
  await open("#board=120-021");
  await recent(page);
  await page.getByLabel("Name of the board").fill("<b>Roof</b>");
  await page.keyboard.press("Enter");
  await expect(page.locator("#notice")).toContainText("saved in this browser as “<b>Roof</b>”");

  const board = await open("#board=0");
  await recent(page);
  await page.getByRole("button", { name: "<b>Roof</b> 2×3" }).click();
  await board.is("120-021");
  const more = page.getByRole("button", { name: "Rename, save or delete" });
  await more.click();
  await page.getByRole("dialog").getByRole("textbox").fill("Waves");
  await press(page, "Rename");
  await expect(more).toHaveAccessibleName(/Waves/);
  await expect(more).toBeFocused();
  await more.click();
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
  expect([file.suggestedFilename(), readFileSync(await file.path(), "utf8").trim()]).toEqual([
    "Waves.txt",
    "/\\.\n.\\/",
  ]);
  await more.click();
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Delete");
  await expect(more).toHaveCount(0);
});

test("while storage is full the sign stands, through any button, until there is room", async ({
  page,
  context,
  site,
  open,
}) => {
  const protocol = await context.newCDPSession(page);
  const quota = (quotaSize) =>
    protocol.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize });
  await quota(1);
  const board = await open("#board=1");
  await press(page, "Random 500×500");
  await expect(sign(page)).toContainText("This board is not safe yet. This browser's storage is full.");
  await press(page, "Random");
  await page.getByLabel("Region numbers").check();
  await expect(sign(page)).toBeVisible();
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Save as a file")]);
  expect(file.suggestedFilename()).toBe("board.txt");
  await quota();
  await expect(sign(page)).toBeHidden({ timeout: 45_000 });
  await (await newTab(context, page.url())).board.is(await board.get("board"));
});

for (const [way, why] of [
  ["hangs", "storage is not answering"],
  ["refuses", "does not let the page use its storage"],
]) {
  test(`while storage ${way} the page says so, the address follows, and a reload loses nothing`, async ({
    page,
    context,
    open,
  }) => {
    await page.addInitScript(breakStorage, way);
    const board = await open("#board=1");
    await board.set({ board: large(1) });
    await expect(sign(page)).toContainText(why);
    await expect(page).toHaveURL(/saved=/);
    await board.set({ board: "12" });
    await expect(page).toHaveURL(/board=12$/);
    await expect(sign(page)).toBeHidden();
    await page.reload();
    await (await recent(page)).first().click();
    await board.is(large(1));
    await expect(page.locator("#recent")).toContainText(why);
    await page.reload();
    await board.is(large(1));
    await expect(sign(page)).toContainText(why);
    await page.evaluate(() => mendStorage());
    await expect(sign(page)).toBeHidden({ timeout: 20_000 });
    await page.evaluate(() => localStorage.clear());
    await (await newTab(context, page.url())).board.is(large(1));
  });
}

test("a saved link says that storage is not answering, and opens if it does, unless the page has moved on", async ({
  page,
  open,
}) => {
  const board = await open();
  await board.set({ board: large(1) });
  const { hash } = new URL(await addressSettles(page));
  await stored(page);
  await page.addInitScript(breakStorage, "hangs");
  for (const pasted of ["", "121"]) {
    await open(hash);
    await expect(page.locator("#broken")).toContainText("not answering");
    await expect(board.element).toBeHidden();
    if (pasted) await paste(page, pasted);
    await page.evaluate(() => mendStorage());
    await stored(page);
    await board.is(pasted || large(1));
    await expect(board.element).toBeVisible();
  }
});

test("with no storage at all, the browser asks before a large board is lost", async ({ page, open }) => {
  await page.addInitScript(breakStorage, "refuses");
  await page.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, { get: () => indexedDB.open() });
    }
  });
  const asked = [];
  page.on("dialog", (dialog) => asked.push(dialog.type()) && dialog.accept());
  const board = await open("#board=1");
  await board.click(0, 0);
  await addressSettles(page);
  await page.reload();
  await board.is("2");
  expect(asked).toEqual([]);
  await press(page, "Random 500×500");
  await addressSettles(page);
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
  await expect(page.locator("#broken")).toContainText("does not let the page use its storage");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 } });

  test("a returning visitor's last drawing is on the first screen", async ({ page, open }) => {
    const offer = page.getByRole("button", { name: "Your last drawing" });
    const board = await open();
    await expect(offer).toHaveCount(0);
    await board.click(0, 0);
    await open();
    await expect(offer).toBeInViewport({ ratio: 1 });
    await offer.tap();
    await board.is("22-21");
    await expect(offer).toHaveCount(0);
  });

  test("the sign is in sight, and clear of the board and its count", async ({ page, open }) => {
    await page.addInitScript(breakStorage, "refuses");
    const board = await open();
    await board.set({ board: large(1) });
    await expect(sign(page)).toBeInViewport();
    const [above, below] = [await board.element.boundingBox(), await sign(page).boundingBox()];
    expect(below.y).toBeGreaterThanOrEqual(above.y + above.height);
  });
});
