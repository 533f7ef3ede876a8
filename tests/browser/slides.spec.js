import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import markdownIt from "markdown-it";
import { boardOf, expect, test } from "./fixtures.js";

const block = (options, board = "12-21") => `\`\`\`text\nstroke-board ${options}\n${board}\n\`\`\`\n`;
const linkTo = (markdown) => `#slides=${deflateRawSync(markdown).toString("base64url")}`;
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const textBox = (page) => page.getByRole("textbox", { name: "The text of your slides" });

const QUIZ = [
  `# A quiz\nIt has {count} regions.\n${block("task=count")}\n> [!ANSWER]\n> All {count} are easy to see.\n`,
  `## Draw\n${block("task=make goal=2", "00")}\n> [!TIP] Stuck?\n> One stroke is enough.\n`,
].join("\n---\n");

async function saved(page, name) {
  const download = page.waitForEvent("download");
  await press(page, name);
  return download;
}

test("slides from a stranger run nothing and request nothing, and a bad block leaves the rest working", async ({
  page,
  open,
  site,
}) => {
  const target = `${site.url}asked-for`;
  const hostile = [
    "<script>document.title = 'ran'</script>",
    `<img src="${target}" onerror="document.title = 'ran'">`,
    "[Press me](javascript:document.title='ran')",
    `![A picture](${target})`,
    block(`src=${target}`, ""),
    block("id=board"),
  ];
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open(linkTo(hostile.join("\n\n")));
  const slide = page.locator(".slide");
  await expect(slide).toContainText(hostile.slice(0, 3).join(""));
  await expect(slide).toContainText("The figure on line 9 cannot be shown.");
  await expect(slide.getByRole("link")).toHaveText(["A picture"]);
  await boardOf(page, slide.locator("stroke-board")).showsDiamond();
  await expect(page.locator("#board")).toHaveCount(1);
  expect(requests).not.toContain(target);
  expect(await page.title()).not.toBe("ran");
});

test("a student's answers give results that outlast a reload and can be saved", async ({ page, open }) => {
  await open(linkTo(QUIZ));
  const slide = page.locator(".slide");
  await expect(slide).toContainText("It has ? regions.");
  for (const answer of ["4", "5"]) {
    await expect(slide).not.toContainText("easy to see");
    await slide.getByRole("textbox").fill(answer);
    await page.keyboard.press("Enter");
  }
  await expect(slide).toContainText("All 5 are easy to see.");
  await press(page, "Next");
  await press(page, "Next");
  await page.reload();
  await expect(slide).toContainText("You solved 1 of 2.");
  const file = await saved(page, "Save the results");
  expect(readFileSync(await file.path(), "utf8")).toContain(
    "1. A quiz: Solved after 2 tries\n2. Draw: Not answered",
  );
});

test("the preview follows the typing, Add this figure appends the open board, and a reload keeps both", async ({
  page,
  open,
}) => {
  await open("#board=21-12&numbers");
  await press(page, "Write slides");
  await textBox(page).fill("# One\n---\n# Two has {count}");
  await expect(page.locator(".slide")).toHaveText("Two has ?");
  await press(page, "Add this figure");
  await expect(page.locator(".slide h2")).toHaveText("Two has 4");
  await page.reload();
  await expect(textBox(page)).toHaveValue(/^# One.*stroke-board numbers\n/s);
  await textBox(page).pressSequentially(" x");
  await press(page, "View the slides");
  await expect(page.locator(".slides-place span")).toContainText("of 2");
});

test("two tabs that change the same slides keep both texts", async ({ page, context, open }) => {
  await open("#draft");
  await textBox(page).fill("# Ours");
  await expect(page).toHaveURL(/draft=\w/);
  const other = await context.newPage();
  await other.goto(page.url());
  await textBox(other).fill("# Theirs");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("Theirs");
  await textBox(page).fill("# Mine");
  await expect(page.locator(".slides")).toContainText("saved as a separate copy");
  for (const tab of [page, other]) await tab.reload();
  await expect(textBox(page)).toHaveValue("# Mine");
  await expect(textBox(other)).toHaveValue("# Theirs");
  await press(page, "My slides");
  await page.getByRole("button", { name: /^Theirs/ }).click();
  await expect(textBox(page)).toHaveValue("# Theirs");
});

test("a dropped file opens, and comes back whole as a link, a file and a page that works offline", async ({
  page,
  context,
  open,
}, { outputDir }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const own = await open("#board=102");
  await own.is("102");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "quiz.md"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, QUIZ);
  await expect(page.locator(".slide h2")).toHaveText("A quiz");

  await press(page, "Share");
  await press(page, "Copy link");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const file = await saved(page, "Save as a Markdown file");
  expect(readFileSync(await file.path(), "utf8")).toBe(QUIZ);
  await press(page, "Share");
  await (await saved(page, "Save as an offline page")).saveAs(`${outputDir}/quiz.html`);

  await open(new URL(link).hash);
  await press(page, "Share");
  await press(page, "Edit a copy");
  await expect(textBox(page)).toHaveValue(QUIZ);
  await context.setOffline(true);
  await page.goto(pathToFileURL(`${outputDir}/quiz.html`).href);
  await expect(page.locator(".slide h2")).toHaveText("A quiz");
});

test("printing gives a worksheet with no answer on it, and the key on a page of its own", async ({
  page,
  open,
}) => {
  await open(linkTo(`${QUIZ}\n---\n${block("random=300x300 numbers method=triangles", "")}`));
  await page.locator(".slide").getByRole("textbox").fill("5");
  await page.keyboard.press("Enter");
  const text = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf(), encoding: "utf8" });
  const [worksheet, key] = text.split("\fAnswer key");
  expect(worksheet).toMatch(/Name:.*It has \? regions.*Question 1.*Answer:.*Question 2/s);
  expect(worksheet).not.toMatch(/5|enough|Next/);
  expect(key).toMatch(/5 regions.*All 5 are easy to see.*One stroke is enough/s);
});

test("marked words mark their figure, and the course leads to the checker and back", async ({
  page,
  open,
}) => {
  await open("#course=2");
  const board = boardOf(page, page.locator(".slide stroke-board"));
  await board.element.evaluate((element) => element.ready);
  const plain = await board.colours([0.3, 0.3]);
  await page.getByRole("button", { name: "grid[1][1]" }).hover();
  await expect.poll(() => board.colours([0.3, 0.3])).not.toEqual(plain);

  await open("#course=8");
  await page.getByRole("link", { name: "the checker" }).click();
  await expect(page.getByRole("button", { name: "Check", exact: true })).toBeVisible();
  await page.goBack();
  await expect(page.locator(".slide h2")).toHaveText("Now write it");
});

test("a remote scrolls through a long slide before it leaves it", async ({ page, open }) => {
  await open(linkTo(`# Long\n${"\nA line.\n".repeat(20)}\nThe last line.\n---\n# Short`));
  const last = page.getByText("The last line.");
  await expect(last).toBeAttached();
  await expect(last).not.toBeInViewport();
  await page.keyboard.press("PageDown");
  await expect(last).toBeInViewport();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".slide")).toHaveText("Short");
});

test("the course also works as a post", async ({ page, blog }) => {
  const markdown = readFileSync(new URL("../../www/language/en/course.md", import.meta.url), "utf8");
  await blog(markdownIt({ html: true }).render(markdown));
  const figures = markdown.match(/^stroke-board/gm).length;
  await expect(page.locator("stroke-board")).toHaveCount(figures);
  await expect(page.locator("stroke-board [part=message]")).toHaveText(Array(figures).fill(""));
  await expect(page.locator("button[data-figure=input]")).toHaveCount(2);
});

test("a task that is set in Share goes into slides, where adding it can be undone", async ({
  page,
  open,
}) => {
  await open("#board=000-000");
  await page.getByRole("tab", { name: "Share" }).click();
  await page.getByText("Give the reader a task").click();
  await page.getByRole("combobox", { name: "Task" }).selectOption("break");
  await expect(page.getByRole("combobox", { name: "Mistaken method" })).toBeInViewport();
  await page.getByRole("combobox", { name: "Mistaken method" }).selectOption("cells");
  await press(page, "Write slides");
  const before = await textBox(page).inputValue();
  await press(page, "Add this figure");
  await expect(textBox(page)).toHaveValue(/stroke-board method=cells task=break\n/);
  await expect(page.locator(".slide")).toContainText("The method counts 1.");
  await page.keyboard.press("Control+z");
  await expect(textBox(page)).toHaveValue(before);
});

test("the editor warns of a goal that cannot be reached", async ({ page, open }) => {
  await open("#draft");
  await textBox(page).fill(`# One\n${block("task=make goal=50")}`);
  await expect(page.locator(".slides-problems")).toContainText(
    "line 2. No board of this size has 50 regions",
  );
  await textBox(page).fill(`# One\n${block("task=make goal=4")}`);
  await expect(page.locator(".slides-problems")).toBeEmpty();
});

test("a slide says why its answer is gone when its board is changed", async ({ page, open }) => {
  await open(linkTo(`${block("numbers")}\n> [!ANSWER]\n> A diamond.`));
  const slide = page.locator(".slide");
  await boardOf(page, slide.locator("stroke-board")).click(0, 0);
  await expect(slide).toContainText("Reset the board to see the answer.");
  await press(page, "Reset the board");
  await expect(slide).toContainText("A diamond.");
});

test("a phone can change the language of slides, and stays on its slide", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open("#course=2");
  await page.locator(".slides-bar").getByRole("button", { name: "中文" }).click();
  await expect(page.locator(".slide h2")).toHaveText("程序得到的输入");
});
