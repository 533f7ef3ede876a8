// The article in www/example/: its figures work, and what it says is true.

import { countRegions, countWith, methods, randomBoard, solve, steps } from "stroke-regions";
import { boardOf, expect, test } from "./fixtures.js";

const SMALL = Array.from({ length: 3 ** 9 }, (_, index) =>
  index.toString(3).padStart(9, "0").match(/.../g).join("-"),
);
const numeral = (number) => number.toLocaleString("en");
const errors = (method) => SMALL.map((board) => countWith(board, method) - countRegions(board));
const wrong = (method, sign) => errors(method).filter((error) => Math.sign(error) === sign).length;
const enclosedAreas = (board) => {
  const { areas, enclosed } = solve(board);
  return [...areas.filter((_, region) => enclosed[region])];
};
const figure = (page, id) => boardOf(page, page.locator(`#${id}`));

/** Definitions and names, and a sample of public code, which nothing here can work out. */
const GIVEN = [
  "0 for a blank cell, 1 for / and 2 for",
  "up to 500 cells",
  "LeetCode 959",
  "0 top, 1 right, 2 bottom and 3 left",
  "At S = 1 a stroke blocks its whole cell",
  "S = 2 is more dangerous",
  "30 public solutions, labelled by a language model, 14 used pixels, 9 triangles and 5 corners",
];

/** The article's phrases, with each number worked out. */
function facts(maze, cycles) {
  const joins = steps("12-21", "triangles");
  const [merges, idle] = [
    joins.filter(({ merged }) => merged).length,
    joins.findIndex(({ merged }) => !merged),
  ];
  const start = joins[0].count + 1;
  const pairs = (board) => steps(board, "triangles").map(({ a, b }) => `${a}–${b}`);
  const strokes = steps(cycles, "corners");
  const tally = [];
  for (const count of SMALL.map(countRegions)) tally[count] = (tally[count] ?? 0) + 1;
  const areas = enclosedAreas(maze);
  const scale = [1, 2, 3, 4, 5].findLast((scale) => errors(`pixels-${scale}`).some(Boolean)) + 1;
  const density = enclosedAreas(randomBoard(2000, 2000, { blanks: 0, seed: 1 })).length / 2000 ** 2;
  expect(density).toBeCloseTo((3 * Math.sqrt(3) - 5) / 2, 3);
  return [
    `which makes ${countRegions("12-21")}`,
    `has only ${countRegions("21-12")} regions`,
    `wrong on ${numeral(errors("cells").filter(Boolean).length)} of the ${numeral(SMALL.length)} boards`,
    `The board 1 has one cell and ${countRegions("1")} regions`,
    `A blank cell joins ${pairs("0").slice(0, 2).join(", ")} and ${pairs("0")[2]}`,
    `A / joins ${pairs("1").join(" and ")}`,
    `A \\ joins ${pairs("2").join(" and ")}`,
    `starts as ${start} components and takes ${joins.length} joins`,
    `Join ${idle + 1} finds triangles ${joins[idle].a} and ${joins[idle].b} in the same component`,
    `the other ${merges} joins merge two components, and ${start} − ${merges} = ${countRegions("12-21")}`,
    `00-11 has ${countRegions("00-11")} regions. At S = 2, on the left, the fill finds ${countWith("00-11", "pixels-2")}`,
    `too many on ${((100 * wrong("pixels-2", 1)) / SMALL.length).toFixed(1)}% of the boards`,
    `From S = ${scale} on`,
    `An empty board has ${countRegions("00-00")} region`,
    `${strokes.length} strokes, ${strokes.filter(({ merged }) => !merged).length} close a cycle, so there are ${countRegions(cycles)}`,
    `give ${countWith("12-21", "right-meets-right")} for the diamond`,
    `${areas.length} enclosed regions, with areas of ${areas.join(" and ")}`,
    `from ${tally.findIndex(Boolean)} to ${tally.length - 1}, most often ${tally.indexOf(Math.max(...tally.flat()))}`,
    `just ${tally.at(-1)} boards`,
    `(3√3 − 5) / 2 for each cell, or about ${density.toFixed(3)}`,
  ];
}

test("every number in the article's prose is true", async ({ page, open }) => {
  await open("example/");
  const boards = await Promise.all(["maze", "cycles"].map((id) => figure(page, id).get("board")));
  await expect(figure(page, "cycles").count).toHaveText(`${countRegions(boards[1])} regions`);
  const enclosed = [...solve(boards[0]).enclosed].flatMap((is, label) => (is ? `region:${label + 1}` : []));
  expect(await figure(page, "maze").get("mark")).toBe(enclosed.join(" "));
  let prose = (await page.locator("main > p, main > figure > figcaption").allTextContents())
    .join(" ")
    .replace(/\s+/g, " ");
  for (const phrase of [...facts(...boards), ...GIVEN]) {
    expect(prose).toContain(phrase);
    prose = prose.replace(phrase, "");
  }
  expect(prose.replace(/3×3|12-21|4 \* \(i \* cols/g, "").match(/.{0,30}\d.{0,30}/g)).toBeNull();
});

test("the article's table of mistakes, and what it says of mistakes, are true", async ({ page, open }) => {
  await open("example/");
  const rows = await page.locator(".counts tbody tr").all();
  const saidOfDiamond = [];
  for (const row of rows) {
    const link = new URLSearchParams((await row.getByRole("link").getAttribute("href")).split("#")[1]);
    const [method, cells] = [link.get("method"), await row.getByRole("cell").allTextContents()];
    const { failsOn } = methods().find(({ name }) => name === method);
    expect(cells.slice(1)).toEqual([numeral(wrong(method, -1)), numeral(wrong(method, 1)), failsOn]);
    expect(link.get("board")).toBe(cells[3]);
    saidOfDiamond.push(countWith("12-21", method));
  }
  expect([rows.length, saidOfDiamond.filter((count) => count === 4).length]).toEqual([6, 3]);

  expect(["12-21", "21-12"].map((board) => countWith(board, "pixels-2"))).toEqual([5, 4]);
  expect(errors("corners-frame-only").some(Boolean)).toBe(false);
  const large = Array.from({ length: 100 }, (_, seed) => randomBoard(40, 40, { seed }));
  const tooHigh = large.filter((board) => countWith(board, "right-meets-right") > countRegions(board));
  expect(tooHigh.length).toBeGreaterThan(95);
});

test("in the article's forest, each cure that it names makes the trees lower", async ({ page, open }) => {
  await open("example/");
  const { element } = figure(page, "forest");
  await element.getByRole("button", { name: "More" }).click();
  const tallest = async () => Number((await element.getByText("tallest tree").textContent()).match(/\d+/));
  const heights = [await tallest()];
  for (const name of ["Union by size", "Path compression"]) {
    await element.getByLabel(name).check();
    heights.push(await tallest());
    await element.getByLabel(name).uncheck();
  }
  expect(Math.max(...heights.slice(1))).toBeLessThan(heights[0]);
});

for (const width of [1280, 320]) {
  test(`at ${width} pixels every figure of the article comes alive and fits`, async ({ page, open }) => {
    await page.setViewportSize({ width, height: 800 });
    await open("example/");
    const figures = await page.locator("stroke-board").all();
    expect(figures.length).toBeGreaterThan(20);
    for (const element of figures) {
      const board = boardOf(page, element);
      await board.get("ready");
      expect(await board.colours([0.5, 0.2])).not.toEqual(["unpainted"]);
      await expect(board.part("message")).toHaveText("");
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

test("each of the article's pointers changes its figure, and no style reaches one", async ({
  page,
  open,
}) => {
  await open("example/");
  for (const words of await page.locator("[data-mark]").all()) {
    const board = figure(page, await words.getAttribute("data-figure"));
    const picture = () =>
      board.get("ready").then(() => board.canvas.evaluate((canvas) => canvas.toDataURL()));
    const before = await picture();
    await words.focus();
    expect((await picture()) === before, await words.textContent()).toBe(false);
    await words.blur();
  }
  await expect(page.locator("stroke-board:is([style], [class]), script:not([src])")).toHaveCount(0);
  expect(await page.evaluate(async () => (await fetch("post.css")).text())).not.toMatch(
    /stroke-board|::part/,
  );
});
