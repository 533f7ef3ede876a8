// The tag that the Share tab writes, as it is pasted.

import { transform } from "sucrase";
import { post } from "../support/server.js";
import { expect, test } from "./fixtures.js";
import { share, snippet } from "./sharing.js";

const AFTER = '<p id="after">After</p>';

/** The tag, with a picture for readers who have no script. */
async function tagOf(page, open, link) {
  await open(link);
  await share(page);
  await page.getByLabel("Add a picture").check();
  return snippet(page, "Tag");
}

test("the tag is four short lines, unless its author asks for a picture", async ({ page, open }) => {
  await open("#board=12-21&numbers");
  await share(page);
  expect((await snippet(page, "Tag")).split("\n")).toEqual([
    '<script src="stroke-board.js"></script>',
    '<stroke-board board="12-21" numbers>',
    "A board of 2 by 2 cells, with 5 regions",
    "</stroke-board>",
  ]);
});

test("the tag is JSX, with no style and no attribute that React would warn of", async ({ page, open }) => {
  const tag = await tagOf(
    page,
    open,
    "#board=120-212&method=triangles&step=3&mark=cell:0,1+region:2&hide-count",
  );
  const { code } = transform(`<div>${tag}</div>`, { transforms: ["jsx"], production: true });
  const made = {};
  const createElement = (name, attributes) => Object.assign(made, { [name]: Object.keys(attributes ?? {}) });
  new Function("React", code)({ createElement });
  const { "stroke-board": own, ...others } = made;
  expect(own).toEqual(["board", "method", "step", "controls", "mark", "hide-count"]);
  expect(Object.keys(others)).toEqual(["script", "image", "svg", "div"]);
  expect(
    Object.values(others)
      .flat()
      .filter((name) => /^style|^(?!aria-).*-/.test(name)),
  ).toEqual([]);
  // A blank line would end Markdown's block of HTML, and MDX reads braces as code.
  expect(tag).not.toMatch(/\n\n|[{}]/);
});

test("a post's style sheet sets the tag's width", async ({ page, open, blog }) => {
  const tag = await tagOf(page, open, "#board=12-21");
  const board = (await blog(tag, "<style>stroke-board { width: 240px }</style>"))();
  expect((await board.canvas.boundingBox()).width).toBe(240);
});

test("without script the tag shows a picture, which tells no hidden count", async ({ page, open, blog }) => {
  for (const [link, name, colours] of [
    ["#board=12-21&numbers", "A board of 2 by 2 cells, with 5 regions", 5],
    ["#board=12-21&numbers&hide-count&method=triangles&step=end", "A board of 2 by 2 cells", 1],
  ]) {
    await blog((await tagOf(page, open, link)).replace(/.*\n/, ""), "");
    const picture = page.getByRole("img", { name, exact: true });
    await expect(picture).toBeVisible();
    const source = await picture
      .locator("image")
      .evaluate(async ({ href }) => (await fetch(href.baseVal)).text());
    expect(source.match(/<path fill=/g)).toHaveLength(colours);
    expect(source.includes("5 regions")).toBe(colours === 5);
  }
});

for (const width of [1280, 340]) {
  test(`at ${width} pixels nothing shifts while a slow script starts`, async ({ page, site, open }) => {
    const tags = [];
    for (const options of ["", "&bare", "&method=triangles&step=3&code=python", "&method=pixels-2&step=end"])
      tags.push(await tagOf(page, open, `#board=120-212${options}`));
    await page.setViewportSize({ width, height: 4000 });
    await page.route("**/stroke-board.js", (route) => setTimeout(() => route.continue(), 300));
    const shiftOf = async (body) => {
      await page.goto(site.add("post.html", post(`<h1>Before</h1>${body}${AFTER}`, "")));
      await page.waitForTimeout(400);
      return page.evaluate(() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
      });
    };
    expect(await shiftOf(tags.join(AFTER))).toBe(0);
    // The measure can fail: a lesson has no room until a deferred script has run.
    expect(await shiftOf(tags[2].replace("<script", "<script defer"))).toBeGreaterThan(0);
  });
}

test("with a deferred script, a plain figure's fallback holds its box", async ({ page, open, blog }) => {
  for (const link of [
    "#board=120-212",
    "#board=1-2-1&bare",
    `#board=${"1".repeat(12).concat("-").repeat(12).slice(0, -1)}`,
  ]) {
    const [, ...tag] = (await tagOf(page, open, link)).split("\n");
    await blog(tag.join("\n") + AFTER, "");
    await expect(page.locator("stroke-board > svg")).toBeVisible();
    const before = await page.locator("#after").boundingBox();
    await page.addScriptTag({ url: "stroke-board.js" });
    await expect(page.locator("stroke-board > svg")).toBeHidden();
    expect(await page.locator("#after").boundingBox()).toEqual(before);
  }
});
