import { pathToFileURL } from "node:url";
import { countRegions, countWith, solve } from "../../dist/modules/package/index.js";
import { DIST } from "../support/server.js";
import { boardOf, expect, PHONE, test, touch } from "./fixtures.js";

const tourBoard = (page) => boardOf(page, page.locator("#tour stroke-board"));
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Goes through the tour by Page Down, and gives its board before each press. */
async function* presses(page) {
  while (await page.locator("#tour").isVisible()) {
    await tourBoard(page).element.evaluate((board) => board.ready);
    yield tourBoard(page);
    await page.keyboard.press("PageDown");
  }
}

/** Such as "6:15" for 15 groups at the sixth stop, or "own:?" for the person's board with its count hidden. */
const place = (page) =>
  page.evaluate(() => {
    const board = document.querySelector("main:not([hidden]) stroke-board");
    const stop = board.closest("#tour")
      ? Number.parseInt(document.getElementById("tour-place").textContent, 10)
      : "own";
    return board.ready.then(
      () => `${stop}:${Number.parseInt(board.shadowRoot.querySelector(".count").textContent, 10) || "?"}`,
    );
  });

async function placesAfter(page, key, times) {
  const places = [];
  while (places.length < times) {
    await page.keyboard.press(key);
    places.push(await place(page));
  }
  return places.join(" ");
}

test("a link keeps its stop, wherever that stands in the tour", async ({ page, open }) => {
  const titles = [
    "How many regions?",
    "Flip every stroke",
    "A cell can't be one element",
    "Enlarge it into pixels",
    "Four triangles are enough",
    "From 16 down to 5",
    "Two joins are easy to get backwards",
    "What it costs",
    "The idea to take away",
    "Find, and path compression",
    "How many regions?",
  ];
  for (const [index, title] of titles.entries()) {
    await open(`#tour=${index + 1}`);
    await expect(page.locator("#tour-title")).toHaveText(title);
  }
});

test("Back returns from the tour to the open board, and an edited stop can be reset", async ({
  page,
  open,
}) => {
  const board = await open("#board=102");
  await press(page, "Diamond tour");
  await tourBoard(page).click(0, 0);
  await press(page, "Reset the board");
  await tourBoard(page).is("12-21");
  await expect(page.locator("#tour-text")).toContainText("Four cells, four strokes");
  await expect(page).toHaveURL(/tour=1$/);
  await page.goBack();
  await expect(board.count).toBeVisible();
  await board.is("102");
});

test("a stop's words follow its board", async ({ page, open }) => {
  const [board, words] = [tourBoard(page), page.locator("#tour-words")];
  await open("#tour=1");
  await press(page, "Show the count");
  await expect(words).toContainText("Five: the four corners");
  await open("#tour=2");
  await board.click(0, 0);
  await expect(words).not.toContainText(/cross|\d/);
  await page.keyboard.press("PageDown");
  await expect(words).toContainText(`Your board has ${countRegions("01-12")} regions.`);

  await open("#tour=4");
  await expect(words).toContainText("The diamond comes out right.");
  await board.click(0, 1, { button: "right" });
  await expect(words).toContainText(
    `gives ${countWith("11-21", "pixels-2")}, but the truth is ${countRegions("11-21")}.`,
  );
  await expect(words).not.toContainText("diamond");
  await open("#tour=3");
  await board.click(0, 0, { button: "right" });
  await expect(words).toContainText("On your board that gives 1, which happens to be right.");
  await open("#tour=6");
  await board.click(0, 0);
  await expect(words).toContainText("From 16 down to 4");
});

test.describe("the walk between two points", () => {
  const point = (page, name) => page.getByRole("button", { name: `Point ${name}` });
  const route = async (page) => {
    const points = await page.locator("#walk polyline").last().getAttribute("points");
    return points ? points.split(" ").map((pair) => pair.split(",").map(Number)) : [];
  };
  async function drag(page, name, x, y) {
    await point(page, name).hover();
    await page.mouse.down();
    await tourBoard(page).point(x, y);
    await page.mouse.up();
  }

  test("follows a drag, the arrow keys and an edit, and moving a point draws nothing", async ({
    page,
    open,
  }) => {
    await open("#tour=5");
    const [board, caption] = [tourBoard(page), page.locator("#walk-caption")];
    await expect(caption).toHaveText("One region: walk 1 → 7 → 6 → 12.");
    await drag(page, "B", 0.5, 0.1);
    await expect(caption).toHaveText("Two regions: every way from triangle 1 to 0 crosses a stroke.");
    expect(await route(page)).toEqual([]);
    await board.is("12-21");
    await board.click(0, 0);
    await expect(caption).toHaveText("One region: walk 1 → 0.");
    for (let times = 0; times < 2; times++) await point(page, "A").press("ArrowLeft");
    await expect(caption).toHaveText("One region: A and B are both in triangle 0.");
    await drag(page, "A", 2.5, 1.5);
    await expect(caption).toContainText("triangle 13 to 0");
  });

  test("exists just where the solver finds one region, and never leaves it", async ({ page, open }) => {
    await open("#tour=5");
    for (const notation of ["00-00", "01-00", "02-10", "21-12", "11-11", "10-02"]) {
      await tourBoard(page).set({ board: notation });
      const { labels } = solve(notation);
      const regionAt = (x, y) => {
        const distances = [y % 1, 1 - (x % 1), 1 - (y % 1), x % 1];
        return labels[8 * Math.floor(y) + 4 * Math.floor(x) + distances.indexOf(Math.min(...distances))];
      };
      for (const to of [
        [0.1, 0.5],
        [1.5, 0.1],
        [1.9, 1.5],
        [0.5, 1.9],
      ]) {
        await drag(page, "B", ...to);
        const [points, region] = [await route(page), regionAt(0.93, 0.22)];
        expect(points.length > 0, `${notation} to ${to}`).toBe(regionAt(...to) === region);
        for (const [index, [x, y]] of points.slice(1).entries()) {
          const between = (share) =>
            regionAt(x + share * (points[index][0] - x), y + share * (points[index][1] - y));
          expect([0.1, 0.5, 0.9].map(between)).toEqual([region, region, region]);
        }
      }
    }
  });
});

test("Page Down alone goes round the tour in the one-file page, offline, and Page Up goes back the same way", async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(`${DIST}stroke-regions.html`)}#board=102`);
  await expect(page.getByRole("link", { name: "Essay" })).toHaveCount(0);
  await page.getByRole("button", { name: "Present" }).press("Enter");
  const joins = [16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 6, 5, 5].map((groups) => `6:${groups}`).join(" ");
  const tour = `1:? 1:5 2:? 2:4 3:1 4:5 4:3 4:2 5:5 ${joins} 7:4 7:4 8:25 9:5 9:4 9:3 9:2 10:5`.split(" ");
  expect(await placesAfter(page, "PageDown", tour.length + 1)).toBe(`${tour.join(" ")} own:3`);
  expect(await placesAfter(page, "PageUp", tour.length + 1)).toBe(`${tour.reverse().join(" ")} own:3`);
});

test("in Present a remote reveals the count and passes a lesson's ends, wherever the focus is", async ({
  page,
  open,
}) => {
  await open("#board=12-21&hide-count");
  await press(page, "Present");
  expect(await placesAfter(page, "PageDown", 2)).toBe("own:5 1:?");
  for (const control of ["[type=range]", "select", "[part=board]"]) {
    const board = await open("#board=1&method=triangles");
    await press(page, "Present");
    await board.element.locator(control).first().focus();
    expect(await placesAfter(page, "PageDown", 3), control).toBe("own:3 own:2 1:?");
    expect(await placesAfter(page, "PageUp", 4), control).toBe("own:2 own:3 own:4 10:5");
  }
  await open("#board=12-21&hide-count");
  await press(page, "Present");
  expect(await placesAfter(page, "Space", 2)).toBe("own:5 1:?");
  expect(await placesAfter(page, "ArrowLeft", 1)).toBe("own:5");
});

test("on the front page Page Down starts the tour, and its last stop leads back", async ({ page, open }) => {
  await open("#board=102");
  expect(await placesAfter(page, "PageDown", 1)).toBe("1:?");
  await open("#board=102&tour=9");
  await press(page, "Finish");
  expect(await place(page)).toBe("own:3");
});

/** The sizes on screen, in pixels, of all the type in the figure that is showing. */
const typeSizes = (board) =>
  board.element.evaluate((board) => {
    const root = board.shadowRoot.querySelector(".root");
    const scale = root.getBoundingClientRect().width / root.offsetWidth;
    const isSeen = (node) =>
      node.checkVisibility() && [...node.childNodes].some((child) => child.data?.trim());
    return [...root.querySelectorAll(".count, .lesson *, .workings *")]
      .filter(isSeen)
      .map((node) => scale * Number.parseFloat(getComputedStyle(node).fontSize));
  });

test("in Present at 1280×720 every stop fits, in large type", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open("#tour=1");
  await press(page, "Present");
  for await (const board of presses(page)) {
    const at = await place(page);
    const overflow = await page.evaluate(() => document.documentElement.scrollHeight - innerHeight);
    expect.soft(overflow, at).toBe(0);
    expect.soft(Math.min(...(await typeSizes(board))), at).toBeGreaterThanOrEqual(16);
    expect.soft((await board.canvas.boundingBox()).width, at).toBeGreaterThan(200);
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  test("each stop's words, board and caption are in view together, above the buttons", async ({
    page,
    open,
  }) => {
    await open("#tour=1");
    for await (const board of presses(page)) {
      const at = await place(page);
      const { y: floor } = await page.getByRole("navigation", { name: "Tour" }).boundingBox();
      for (const part of await page
        .locator("#tour :is(#tour-words, #walk-caption), #tour [part=canvas], #tour [part=caption]")
        .all()) {
        const { y, height } = await part.boundingBox();
        expect.soft(y >= 0 && y + height <= floor, `${at}: ${part}`).toBe(true);
      }
      expect.soft((await board.canvas.boundingBox()).width, at).toBeGreaterThan(150);
    }
  });

  test("a swipe beside a stop's board scrolls and draws nothing, and a finger moves a point", async ({
    page,
    open,
  }) => {
    await open("#tour=6");
    const board = tourBoard(page);
    const { x, y } = await board.spot(-0.2, 1.8);
    await touch(page, [
      { x, y },
      { x, y: y - 150 },
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await board.is("12-21");
    await open("#tour=5");
    await touch(page, [await board.spot(1.78, 1.07), await board.spot(1.5, 1.9)]);
    await expect(page.locator("#walk-caption")).toContainText("from triangle 1 to 14");
    await board.is("12-21");
  });
});
