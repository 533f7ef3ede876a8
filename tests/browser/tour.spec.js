import { pathToFileURL } from "node:url";
import { DIST } from "../support/server.js";
import { boardOf, expect, PHONE, test, touch } from "./fixtures.js";

const slideBoard = (page) => boardOf(page, page.locator(".slides stroke-board"));
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Such as "8:15" for a count of 15 on the eighth slide, or "own:?" for the person's board with its count hidden. */
async function place(page) {
  const element = page.locator("stroke-board:visible");
  await element.evaluate((board) => board.ready);
  return element.evaluate((board) => {
    const slide = Number.parseInt(document.querySelector(".slides-place")?.textContent, 10) || "own";
    const count = board.shadowRoot.querySelector(".count")?.textContent.replaceAll(",", "");
    return `${slide}:${board.hideCount ? "?" : Number.parseInt(count, 10)}`;
  });
}

async function placesAfter(page, key, times) {
  const places = [];
  while (places.length < times) {
    await page.keyboard.press(key);
    places.push(await place(page));
  }
  return places.join(" ");
}

/** Opens each slide of the tour in turn, and gives its board. */
async function* slides(page) {
  const list = page.getByLabel("Go to a slide");
  await list.waitFor();
  for (const name of await list.locator("option").allTextContents()) {
    await list.selectOption(name);
    await slideBoard(page).element.evaluate((board) => board.ready);
    yield [name, slideBoard(page)];
  }
}

test("an edited slide's words follow its board, it can be reset, and Back returns to the open board", async ({
  page,
  open,
}) => {
  const own = await open("#board=102");
  await page.locator("#start-tour").click();
  const [board, slide] = [slideBoard(page), page.locator(".slide")];
  await expect(slide).toContainText("Make a guess");
  await expect(slide).not.toContainText("five");
  await press(page, "Show the count");
  await expect(slide).toContainText("There are five");
  await board.click(0, 0);
  await expect(slide).not.toContainText("five");
  await press(page, "Reset the board");
  await board.is("12-21");
  await expect(slide).toContainText("There are five");
  await page.goBack();
  await expect(own.count).toBeVisible();
  await own.is("102");

  await open("#tour=6");
  await board.click(0, 0);
  await expect(slide).toContainText("From 16 components down to 4");
});

test("the walk follows a drag, the arrow keys and an edit, and moving a point draws nothing", async ({
  page,
  blog,
}) => {
  const board = (await blog('<stroke-board board="12-21" method="triangles" points bare></stroke-board>'))();
  const point = (name) => page.getByRole("button", { name: `Point ${name}` });
  const caption = board.part("walk");
  await expect(caption).toHaveText("One region: walk through triangles 1 → 7 → 6 → 12.");
  await point("B").hover();
  await page.mouse.down();
  await board.point(0.5, 0.1);
  await page.mouse.up();
  await expect(caption).toContainText("Two regions");
  await expect(board.element.locator(".route")).toHaveAttribute("points", "");
  await point("B").press("Space");
  await board.is("12-21");
  await board.click(0, 0);
  await expect(caption).toHaveText("One region: walk through triangles 1 → 0.");
  for (let times = 0; times < 2; times++) await point("A").press("ArrowLeft");
  await expect(caption).toContainText("in the same triangle");
});

test("Page Down alone goes round the tour in the one-file page, offline, and Page Up goes back the same way", async ({
  page,
  context,
}) => {
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(`${DIST}stroke-regions.html`)}#board=102`);
  await page.getByRole("button", { name: "Present" }).press("Enter");
  const joins = [16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 6, 5].map((count) => `8:${count}`).join(" ");
  const before = "1:? 1:5 2:? 2:4 3:1 4:5 5:3 6:2 7:5";
  const after = "9:6 9:5 10:6 10:5 11:5 12:4 13:4 14:4009 15:5 15:4 15:3 15:2 16:5";
  const tour = `${before} ${joins} ${after}`.split(" ");
  expect(await placesAfter(page, "PageDown", tour.length + 1)).toBe(`${tour.join(" ")} own:3`);
  expect(await placesAfter(page, "PageUp", tour.length + 1)).toBe(`${tour.reverse().join(" ")} own:3`);
});

test("in Present a remote reveals the count and passes a lesson's ends, wherever the focus is", async ({
  page,
  open,
}) => {
  for (const control of ["button.primary", "[part=board]"]) {
    const board = await open("#board=1&method=triangles");
    await press(page, "Present");
    await board.element.locator(control).focus();
    expect(await placesAfter(page, "PageDown", 3), control).toBe("own:3 own:2 1:?");
    expect(await placesAfter(page, "PageUp", 4), control).toBe("own:2 own:3 own:4 16:5");
  }
  await open("#board=12-21&hide-count");
  await press(page, "Present");
  await expect(page.getByRole("tab", { name: "Draw" })).toBeHidden();
  expect(await placesAfter(page, "Space", 2)).toBe("own:5 1:?");
  expect(await placesAfter(page, "ArrowLeft", 1)).toBe("own:5");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tab", { name: "Draw" })).toBeVisible();
});

test("on the front page Page Down starts the tour, and its last slide leads back", async ({ page, open }) => {
  await open("#board=102");
  expect(await placesAfter(page, "PageDown", 1)).toBe("1:?");
  await open("#board=102&tour=9");
  await press(page, "Finish");
  expect(await place(page)).toBe("own:3");
});

const overflow = (page) =>
  page.locator(".slides-stage").evaluate((stage) => stage.scrollHeight - stage.clientHeight);

test("in Present at 1280×720 every slide fits, in large type", async ({ page, open }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await open("#tour=1");
  await press(page, "Present");
  for await (const [name, board] of slides(page)) {
    const sizes = await page
      .locator(".slide-words p, .slides [part=caption]")
      .evaluateAll((nodes) => nodes.map((node) => Number.parseFloat(getComputedStyle(node).fontSize)));
    expect.soft(await overflow(page), name).toBe(0);
    expect.soft(Math.min(...sizes), name).toBeGreaterThanOrEqual(16);
    expect.soft((await board.canvas.boundingBox()).width, name).toBeGreaterThan(300);
  }
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  test("each slide's words, board and caption are in view together", async ({ page, open }) => {
    await open("#tour=1");
    for await (const [name, board] of slides(page)) {
      expect.soft(await overflow(page), name).toBe(0);
      expect.soft((await board.canvas.boundingBox()).width, name).toBeGreaterThan(150);
    }
  });

  test("a finger moves a point, and draws nothing", async ({ page, open }) => {
    await open("#tour=5");
    const board = slideBoard(page);
    await touch(page, [await board.spot(1.78, 1.07), await board.spot(1.5, 1.9)]);
    await expect(board.part("walk")).toContainText("Two regions");
    await board.is("12-21");
  });
});
