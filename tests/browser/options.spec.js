// A figure's options, as attributes and properties, and what they show.

import { steps, toSvg } from "stroke-regions";
import { DIAMOND_POINTS } from "../support/server.js";
import { expect, PHONE, test } from "./fixtures.js";

/** The accent, give or take the smoothing of a thin line. */
const ACCENT = expect.stringMatching(/^#1.3.c.$/);
const EVERY = {
  step: 7,
  method: "triangles-four-way",
  controls: true,
  code: "java",
  bySize: "on",
  compression: "off",
  pieceLabels: "side",
  joins: true,
  digits: true,
  mark: "cell:0,1 triangle:2",
  readonly: true,
};
const picture = (board) => board.canvas.evaluate((canvas) => canvas.toDataURL());

test("properties in any order, attributes and the whole set at once give one figure", async ({
  page,
  blog,
}) => {
  await page.setViewportSize({ width: 1280, height: 4000 });
  const attributes = `step=7 method=triangles-four-way controls code=java by-size=on compression=off
    piece-labels=side joins digits mark="cell:0,1 triangle:2" readonly board=12-21`;
  const boards = await blog(
    `<stroke-board ${attributes}></stroke-board>${"<stroke-board></stroke-board>".repeat(3)}`,
  );
  await boards(1).set({ ...EVERY, board: "12-21" });
  await boards(2).set(Object.fromEntries([["board", "12-21"], ...Object.entries(EVERY).reverse()]));
  await boards(3).set({ options: EVERY, board: "12-21" });
  for (const board of [1, 2, 3].map(boards)) {
    expect([await board.get("options"), await board.get("step")]).toEqual([EVERY, 7]);
    await expect(board.element).toHaveAttribute("piece-labels", "side");
    expect(await board.element.ariaSnapshot()).toBe(await boards(0).element.ariaSnapshot());
    await expect.poll(async () => (await picture(board)) === (await picture(boards(0)))).toBe(true);
  }
  await boards(3).set({ options: null });
  expect(await boards(3).element.evaluate((board) => board.getAttributeNames())).toEqual([]);
  await boards(3).showsDiamond();
});

test("what frameworks pass for on, off and nothing is understood", async ({ blog }) => {
  const board = (await blog('<stroke-board board="12-21" method="cells" numbers="false"></stroke-board>'))();
  await board.set({ readonly: "", board: null, method: undefined, step: null, bySize: false, mark: "" });
  expect(await board.get("options")).toEqual({ readonly: true, bySize: "off" });
  expect(await Promise.all(["numbers", "method", "board"].map(board.get))).toEqual([false, null, "12-21"]);
  await expect(board.part("message")).toBeEmpty();
});

test("a refused option changes nothing, and its error has a kind", async ({ page, blog }) => {
  const board = (await blog('<stroke-board board="12-21" method="triangles" step="3"></stroke-board>'))();
  await page.evaluate(() => {
    window.kinds = [];
    document.addEventListener("error", ({ error }) => kinds.push(error.kind), true);
  });
  await board.set({ method: "nope", step: -1, options: { numbers: true, code: "rust" }, board: "3" });
  expect(await board.get("options")).toEqual({ method: "triangles", step: 3 });
  await expect(board.element).toHaveAttribute("method", "triangles");
  await expect(board.count).toHaveText("13 components");
  expect(await page.evaluate(() => kinds)).toEqual(["option", "option", "option", "board"]);
  await board.set({
    method: "triangles",
    step: 4,
    options: { method: "triangles", step: 4 },
    board: "12-21",
  });
  await expect(board.part("message")).toBeEmpty();
});

test("events fire once the element shows the change, and tell every board and cell", async ({
  page,
  blog,
}) => {
  const board = (await blog('<stroke-board board="12-21" method="triangles" controls></stroke-board>'))();
  await board.element.evaluate((board) => {
    window.heard = [];
    const shown = (part) => board.shadowRoot.querySelector(`[part~=${part}]`).textContent;
    for (const type of ["open", "edit", "options", "step"])
      document.addEventListener(type, ({ detail }) => heard.push([type, detail, shown("count")]));
    board.addEventListener("step", () => heard.push(shown("caption").slice(0, 40)));
    board.next();
    board.method = null;
    board.board = "12-21";
  });
  await board.click(1, 0);
  await board.element.evaluate((board) => board.undo());
  const [taken] = steps("12-21", "triangles");
  expect(await page.evaluate(() => heard)).toEqual([
    ["options", null, "15 components"],
    taken.caption.slice(0, 40),
    ["step", { step: 1, steps: 12, taken }, "15 components"],
    ["options", null, "5 regions"],
    ["open", null, "5 regions"],
    ["edit", { cells: [[1, 0, 0]] }, "4 regions"],
    ["edit", { cells: [[1, 0, 2]] }, "5 regions"],
  ]);
});

test("children are the board, unless they are only words, whenever the script runs", async ({ blog }) => {
  const tags = ["12-21", "\n/\\\n\\/\n", "12-2?", "A board to draw on."].map(
    (text) => `<stroke-board>${text}</stroke-board>`,
  );
  for (const script of [undefined, '<script src="stroke-board.js"></script>']) {
    const boards = await blog(`${tags.join("")}<stroke-board board="1">0</stroke-board>`, script);
    await boards(0).showsDiamond();
    await boards(1).is("12-21");
    await expect(boards(2).part("message")).toContainText('is "?"');
    await boards(3).is("0000-0000-0000-0000");
    await boards(4).is("1");
    expect(await boards(0).get("canUndo")).toBe(false);
  }
});

test("numbers run from 1 to the count after edits", async ({ blog }) => {
  const board = (await blog('<stroke-board board="12-21" numbers></stroke-board>'))();
  for (const [row, col] of [
    [0, 0],
    [0, 0],
    [0, 1],
    [1, 0],
  ])
    await board.click(row, col);
  await board.is("00-01");
  for (const [at, text] of [
    [0.5, "Cell (0, 0) · Region 1 has area 3.5."],
    [1.9, "Cell (1, 1) · Region 2 has area 0.5."],
  ]) {
    await board.point(at, at);
    await expect(board.part("detail")).toHaveText(text);
  }
});

test("a hidden count shows in no colour and no word, and showing it leaves Space harmless", async ({
  page,
  blog,
}) => {
  const board = (await blog('<stroke-board board="21-12" numbers></stroke-board>'))();
  await board.set({ board: "12-21" });
  await board.set({ hideCount: true });
  expect(new Set(await board.colours(...DIAMOND_POINTS)).size).toBe(1);
  await board.point(1.9, 1.9);
  expect(await board.element.ariaSnapshot()).not.toMatch(/(?<![.\d])5/);
  await page.getByRole("button", { name: "Show the count" }).press("Space");
  await page.keyboard.press("Space");
  await expect(board.count).toHaveText("5 regions");
  await expect(board.count).toBeFocused();
  await expect(board.element).not.toHaveAttribute("hide-count");
});

test("a bare figure is the picture alone", async ({ blog }) => {
  const board = (
    await blog('<stroke-board board="12-21" method="triangles" controls bare></stroke-board>')
  )();
  expect(await board.element.boundingBox()).toMatchObject({ width: 360, height: 360 });
  await expect(board.element.locator("button:visible, .count:visible, [part~=caption]")).toHaveCount(0);
});

test("a mark is plain to see on a 64×64 board at 240 pixels, and one that names nothing says so", async ({
  blog,
}) => {
  const rows = Array(64).fill("0".repeat(64)).join("-");
  const board = (
    await blog(`<stroke-board board="${rows}" mark="cell:40,20" style="width:240px"></stroke-board>`)
  )();
  // Its ring is 30 pixels across, which is eight cells.
  await expect.poll(() => board.colours([20.5, 36.55], [16.55, 40.5])).toEqual([ACCENT, ACCENT]);
  await board.set({ mark: "region:2" });
  await expect(board.part("message")).toHaveText(/This board has no region:2/);
});

const PROSE = `<p><button data-figure="d" data-mark="cell:0,1">That cell</button> and
  <span data-figure="d" data-mark="region:4">that corner</span>. <b>Nothing.</b></p>
  <stroke-board id="d" board="12-21" mark="region:1"></stroke-board>`;
/** Which of the diamond's corners have their full colours. */
const lit = (board) =>
  expect.poll(async () => {
    const colours = await board.colours([0.15, 0.15], [1.85, 0.15], [0.15, 1.85]);
    return ["#ffe04a", "#f37a33", "#46b07c"].map((colour, index) => +(colours[index] === colour)).join("");
  });

test("prose marks a figure while it is pointed at or focused, and leaves the figure's own marks", async ({
  page,
  blog,
}) => {
  const board = (await blog(PROSE))();
  await lit(board).toBe("100");
  await page.getByText("that corner").hover();
  await lit(board).toBe("001");
  await page.getByText("Nothing.").hover();
  await lit(board).toBe("100");
  await page.keyboard.press("Tab");
  await lit(board).toBe("010");
  expect(await board.get("mark")).toBe("region:1");
  await page.keyboard.press("Tab");
  await lit(board).toBe("100");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on prose marks the figure and brings it into view, until the next touch", async ({
    page,
    blog,
  }) => {
    const board = (await blog(PROSE.replace("</p>", '</p><p style="margin-top:900px">Far below.</p>')))();
    await page.getByText("that corner").tap();
    await lit(board).toBe("001");
    await expect(board.canvas).toBeInViewport({ ratio: 1 });
    await page.getByText("Far below.").tap();
    await lit(board).toBe("100");
  });
});

test("the canvas and toSvg differ only along the edges of lines and letters", async ({ page, blog }) => {
  const board = (await blog('<stroke-board style="width:480px" bare></stroke-board>'))();
  for (const options of [
    { numbers: true, digits: true },
    { method: "pixels-3", step: 9 },
    { mark: "region:3" },
  ]) {
    await board.set({ board: "120-212-021", options: { ...options, bare: true } });
    const different = await page.evaluate(
      async (svg) => {
        const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
        await image.decode();
        const context = new OffscreenCanvas(480, 480).getContext("2d");
        context.drawImage(image, 0, 0);
        const canvas = document.querySelector("stroke-board").shadowRoot.querySelector("canvas");
        const [a, b] = [context, canvas.getContext("2d")].map((it) => it.getImageData(0, 0, 480, 480).data);
        return a.filter((value, index) => Math.abs(value - b[index]) > 40).length / a.length;
      },
      toSvg("120-212-021", options),
    );
    expect(different, JSON.stringify(options)).toBeLessThan(0.01);
  }
});
