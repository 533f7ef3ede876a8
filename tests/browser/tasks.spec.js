// Tasks in a post, by keyboard and by touch. Their rules are tested in tests/model/tasks.test.js.

import { expect, PHONE, test } from "./fixtures.js";

async function taskIn(page, blog, attributes) {
  const board = (await blog(`<stroke-board ${attributes}></stroke-board>`))();
  await page.evaluate(() => {
    window.answers = [];
    document.addEventListener("answer", ({ detail }) => window.answers.push(detail));
  });
  return {
    ...board,
    feedback: board.element.locator(".task-feedback"),
    button: (name) => board.element.getByRole("button", { name, exact: true }),
    answers: () => page.evaluate(() => window.answers),
  };
}

const IN_EACH_REGION = [
  [0.2, 0.1],
  [1.8, 0.1],
  [0.8, 0.9],
  [0.2, 1.9],
  [1.8, 1.9],
];

test("count gives nothing away, and is answered with the keyboard", async ({ page, blog }) => {
  const task = await taskIn(page, blog, 'board="12-21" task="count" numbers');
  const differentColours = async () => new Set((await task.colours(...IN_EACH_REGION)).map(String)).size;
  await task.click(0, 0);
  await task.point(0.8, 0.9);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await task.is("12-21");
  expect(await differentColours()).toBe(1);
  expect(await task.element.evaluate((board) => board.shadowRoot.innerHTML)).not.toMatch(
    /5 regions|has area/,
  );

  await page.keyboard.press("Tab");
  for (const key of ["4", "Enter"]) await page.keyboard.press(key);
  await expect(task.feedback).toContainText("4 is too few");
  for (const key of ["5", "Enter"]) await page.keyboard.press(key);
  await expect(task.feedback).toHaveText("Correct! There are 5 regions.");
  await expect(task.feedback).toBeFocused();
  await expect.poll(differentColours).toBe(5);
  expect(await task.answers()).toEqual([
    { task: "count", correct: false, tries: 1 },
    { task: "count", correct: true, tries: 2 },
  ]);
});

test("the button that shows the answer keeps the focus from region to region", async ({ page, blog }) => {
  const task = await taskIn(page, blog, 'board="12-21" task="count"');
  await task.button("Show the answer").focus();
  for (const number of [1, 2, 3, 4]) {
    await page.keyboard.press("Enter");
    await expect(task.feedback).toContainText(`This is region ${number}.`);
  }
  await page.keyboard.press("Enter");
  await expect(task.count).toHaveText("5 regions");
  expect(await task.answers()).toEqual([]);
});

test("join is done by typing, and the parent array follows", async ({ page, blog }) => {
  const task = await taskIn(page, blog, 'board="1" task="join"');
  await task.element.getByLabel("First triangle").focus();
  for (const key of ["0", "Tab", "3", "Enter"]) await page.keyboard.press(key);
  await expect(task.part("parents").locator(".now")).toHaveText(["0", "1", "2", "0"]);
  for (const key of ["1", "Enter", "2", "Enter"]) await page.keyboard.press(key);
  await expect(task.feedback).toContainText("There are 2 components");
  expect(await task.answers()).toEqual([{ task: "join", correct: true, tries: 1 }]);
});

test("a random task has the board of its seed, whatever the order of its attributes", async ({ blog }) => {
  const orders = ['task="make" goal="9" random="5x6" seed="1"', 'seed="1" random="5x6" goal="9" task="make"'];
  const boardAt = await blog(orders.map((order) => `<stroke-board ${order}></stroke-board>`).join(""));
  for (const board of [boardAt(0), boardAt(1)]) {
    await board.is("221112-120111-222011-210020-001102");
    await expect(board.element.getByRole("button", { name: "Start again" })).toHaveCount(0);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  async function tap(page, board, ...points) {
    for (const point of points) {
      const { x, y } = await board.spot(...point);
      await page.touchscreen.tap(x, y);
    }
  }

  test("join refuses two triangles across a stroke, and says why", async ({ page, blog }) => {
    const task = await taskIn(page, blog, 'board="1" task="join"');
    await tap(page, task, [0.5, 0.2], [0.8, 0.5]);
    await expect(task.feedback).toContainText("The stroke / is between triangles 0 and 1");
    await tap(page, task, [0.5, 0.2], [0.2, 0.5], [0.8, 0.5], [0.5, 0.8]);
    await expect.poll(task.answers).toEqual([{ task: "join", correct: true, tries: 2 }]);
  });

  test("make and break are answered by tapping cells", async ({ page, blog }) => {
    for (const [kind, rest] of [
      ["make", 'goal="3" moves="2"'],
      ["break", 'method="backslash-ignored"'],
    ]) {
      const task = await taskIn(page, blog, `board="00-00" task="${kind}" ${rest}`);
      await tap(page, task, [0.5, 0.5], [1.5, 0.5], [1.5, 0.5]);
      await expect.poll(task.answers).toEqual([{ task: kind, correct: true, tries: 1 }]);
      await task.button("Start again").tap();
      await task.is("00-00");
    }
  });

  test("on the full page the board keeps its size while a task gives feedback", async ({ page, open }) => {
    const board = await open("#board=12-21&task=join");
    await board.spot(0, 0);
    const before = await board.canvas.boundingBox();
    await tap(page, board, [0.5, 0.2], [0.2, 0.5]);
    await expect(board.element.locator(".task-feedback")).toContainText("their trees merge");
    expect(await board.canvas.boundingBox()).toEqual(before);
    // A figure that overflows is scaled down as a whole.
    expect((await board.element.getByRole("button", { name: "Hint" }).boundingBox()).height).toBe(44);
  });
});
