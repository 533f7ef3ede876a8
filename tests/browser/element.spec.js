// The element's life and its API.

import { chromium } from "@playwright/test";
import { steps } from "stroke-regions";
import { launchOptions } from "../../scripts/browser.js";
import { post } from "../support/server.js";
import { boardOf, expect, test } from "./fixtures.js";

const SCRIPT = '<script src="stroke-board.js"></script>';
const DIAMOND = '<stroke-board board="12-21"></stroke-board>';

/** Counts wasm instances, paints and timers from before any script runs. */
const spy = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { memories: [], work: 0 });
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...parts) {
        super(...parts);
        memories.push(this.exports.memory);
      }
    };
    const watched = [
      [CanvasRenderingContext2D.prototype, "putImageData"],
      [window, "requestAnimationFrame"],
      [window, "setTimeout"],
    ];
    for (const [owner, name] of watched) {
      const real = owner[name];
      owner[name] = function (...parts) {
        work++;
        return real.apply(this, parts);
      };
    }
  });

test("100 boards share one wasm instance, and cost nothing off screen or idle", async ({ page, blog }) => {
  await spy(page);
  const boards = await blog(DIAMOND.repeat(100) + SCRIPT, SCRIPT);
  await boards(0).showsDiamond();
  const painted = await page.evaluate(
    () =>
      [...document.querySelectorAll("stroke-board")].filter(
        (board) => board.shadowRoot.querySelector("canvas").width !== 300,
      ).length,
  );
  expect(painted).toBe(3);
  await boards(99).element.scrollIntoViewIfNeeded();
  await boards(99).showsDiamond();
  await boards(99).click(0, 0);
  expect([await boards(99).get("count"), await boards(98).get("count")]).toEqual([4, 5]);
  await page.waitForTimeout(300);
  const before = await page.evaluate(() => work);
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => [memories.length, work])).toEqual([1, before]);
});

test("adding and removing 1,000 boards leaves memory level", async ({ page, blog }) => {
  await spy(page);
  await blog("");
  const churn = (times) =>
    page.evaluate(async (times) => {
      window.gone ??= [];
      for (let time = 0; time < times; time++) {
        const board = document.body.appendChild(document.createElement("stroke-board"));
        board.board = Array(40).fill("120".repeat(13)).join("-");
        await board.ready;
        board.remove();
        gone.push(new WeakRef(board));
      }
      return memories[0].buffer.byteLength;
    }, times);
  expect(await churn(20)).toBe(await churn(1000));
  const alive = () =>
    page.requestGC().then(() => page.evaluate(() => gone.filter((board) => board.deref()).length));
  await expect.poll(alive).toBeLessThan(3);
});

test("a board that is moved, or removed and put back later, keeps its cells and its step", async ({
  page,
  blog,
}) => {
  const board = (
    await blog('<stroke-board board="12-21" method="triangles" step="2"></stroke-board><div></div>')
  )();
  await board.click(0, 0);
  await board.element.evaluate((board) => document.querySelector("div").append(board));
  expect(await board.get("canUndo")).toBe(true);
  await board.element.evaluate(async (board) => {
    board.next();
    board.remove();
    await new Promise((resolve) => setTimeout(resolve, 50));
    document.body.append(board);
  });
  await expect(board.count).toHaveText("13 components");
  await board.click(1, 1);
  await board.is("22-22");
  expect(await page.locator("stroke-board").count()).toBe(1);
});

test("properties set before the upgrade hold", async ({ blog }) => {
  const early =
    'Object.assign(document.querySelector("stroke-board"), { board: "21-12", method: "corners", step: 3, readonly: true })';
  const board = (await blog(`${DIAMOND}<script>${early}</script>${SCRIPT}`, ""))();
  await board.click(0, 0);
  await board.stage.press("1");
  expect(
    await board.element.evaluate((it) => [
      it.board,
      it.count,
      it.method,
      it.step,
      it.hasAttribute("readonly"),
    ]),
  ).toEqual(["21-12", 4, "corners", 3, true]);
});

test("events follow changes, and a listener may change the board from inside one", async ({ page, blog }) => {
  const board = (await blog(DIAMOND))();
  await board.element.evaluate((board) => {
    window.heard = [];
    for (const type of ["change", "step"])
      document.addEventListener(type, ({ detail }) => heard.push(detail));
    board.addEventListener("change", () => board.flip(), { once: true });
  });
  await board.click(0, 0);
  await board.is("11-12");
  await board.element.evaluate((board) => {
    board.undo();
    board.undo();
    board.undo();
    board.redo();
    board.method = "triangles";
    board.prev();
    board.next();
  });
  expect(await page.evaluate(() => heard)).toEqual([
    { count: 4 },
    { count: 4 },
    { count: 5 },
    { count: 4 },
    { step: 1, steps: 12, taken: steps("22-21", "triangles")[0] },
  ]);
  await expect(board.element.getByRole("status")).toHaveText("4 regions");
});

test("a bad attribute shows a message as text, fires error, and leaves other boards alone", async ({
  page,
  blog,
}) => {
  const listen =
    '<script>heard = []; document.addEventListener("error", (event) => heard.push(event.message), true)</script>';
  const tags = [
    'board="12-2x"',
    'board="1" method="<img src=x>"',
    'board="1" method="cells" step="soon"',
    'src="missing.txt"',
  ];
  const boards = await blog(
    listen + tags.map((tag) => `<stroke-board ${tag}>Fallback</stroke-board>`).join("") + DIAMOND,
  );
  const messages = [
    /line 1, column 5/,
    /no method "<img src=x>". The methods are triangles/,
    /step.*not "soon"/,
    /missing\.txt.*404/,
  ];
  for (const [index, message] of messages.entries())
    await expect(boards(index).part("message")).toHaveText(message);
  expect(await page.evaluate(() => heard.length)).toBe(4);
  await expect(page.locator("img")).toHaveCount(0);
  await expect(boards(0).stage).toBeHidden();
  expect(await Promise.all([0, 1, 4].map((index) => boards(index).get("count")))).toEqual([0, 2, 5]);

  await boards(4).set({ board: "3" });
  await boards(4).is("12-21");
  await boards(0).set({ board: "12-21" });
  await boards(0).showsDiamond();
  await expect(boards(0).part("message")).toBeEmpty();
});

test("src loads a file, and a board set meanwhile wins", async ({ site, blog }) => {
  site.add("wide.txt", Buffer.from("\ufeff/\\\r\n\\/\r\n", "utf16le"));
  const board = (await blog('<stroke-board src="wide.txt"></stroke-board>'))();
  await board.showsDiamond();
  await board.set({ src: "wide.txt?again", board: "1" });
  await board.is("1");
});

test("a board that memory can't hold is refused in plain words, and the open board lives on", async ({
  site,
}) => {
  const { executablePath, args } = await launchOptions();
  const pages = (80 * 2 ** 20) / 2 ** 16;
  const browser = await chromium.launch({
    executablePath,
    args: [...args, `--js-flags=--wasm-max-mem-pages=${pages}`],
  });
  for (const address of [site.add("post.html", post(DIAMOND)), site.url]) {
    const page = await browser.newPage();
    await page.goto(address);
    const board = boardOf(page, page.locator("stroke-board").first());
    await board.showsDiamond();
    await board.click(0, 0);
    const refusal = await board.element.evaluate((board) => {
      try {
        board.resize(4096, 4096);
      } catch ({ kind, message }) {
        return [kind, message];
      }
    });
    expect(refusal).toEqual(["memory", expect.stringContaining("not enough memory")]);
    await board.element.evaluate((board) => {
      board.board = Array(4096).fill("12".repeat(2048)).join("-");
    });
    await expect(board.part("message")).toContainText("not enough memory");
    await board.click(1, 1);
    await board.is("22-22");
    await board.element.evaluate((board) => [board.undo(), board.undo(), board.resize(1000, 1000)]);
    await expect(board.count).toHaveText("3 regions");
  }
  await browser.close();
});
