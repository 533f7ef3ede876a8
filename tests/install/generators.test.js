// The post in docs/platforms.md, built by each generator with the files that the manual gives it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { expect } from "@playwright/test";
import { boardOf } from "../browser/fixtures.js";
import { filesUnder } from "../support/manual.js";
import { expectCounts, outside, ROOT, visit } from "../support/outside.js";

const SCRIPT = readFileSync(`${ROOT}dist/stroke-board.js`);
const CODE = '```html\n<stroke-board board="1"></stroke-board>\n```\n';
const POST = `${filesUnder("Fenced blocks")["post.md"]}\n${CODE}`;
const COUNTS = ["5 regions", "4 regions", "16 components"];
/** For the generators that keep a block's language. */
const STROKES = "\n```strokes\nreadonly\n21\n12\n```\n";
const WITH_STROKES = [...COUNTS, "4 regions"];

/** The boards are alive with their options, and the only code that shows is the block about the tag. */
async function expectPost(page, counts = COUNTS) {
  await expectCounts(page, counts);
  await expect(page.locator("#cross")).toHaveJSProperty("options", {
    numbers: true,
    mark: "region:2 cell:0,1",
  });
  await expect(page.locator("pre:visible", { hasNotText: /^\s*1\s*$/ })).toHaveText([/<stroke-board board/]);
  await expect(page.locator("pre:visible", { hasText: /^\s*1\s*2/ })).toHaveCount(0);
}

const visitPost = ({ folder }, built, path, counts) =>
  visit(join(folder, built), path, (page) => expectPost(page, counts));

for (const [name, highlight, counts] of [
  ["by default", "", WITH_STROKES],
  ["with guessSyntax", "guessSyntax = true", COUNTS],
  ["with line numbers in a table", "lineNos = true", WITH_STROKES],
  ["with line numbers in the lines", "lineNos = true\nlineNumbersInTable = false", WITH_STROKES],
]) {
  test(`Hugo ${name}`, async (t) => {
    const site = outside(t, {
      ...filesUnder("Hugo"),
      "config.toml": `[markup.highlight]\n${highlight}`,
      "content/post.md": `---\ntitle: Post\n---\n${POST}${counts === COUNTS ? "" : STROKES}`,
      "static/stroke-board.js": SCRIPT,
    });
    site.run("hugo");
    await visitPost(site, "public", "post/", counts);
  });
}

test("Eleventy", async (t) => {
  const site = outside(t, {
    ...filesUnder("Eleventy"),
    "package.json": "{}",
    "post.md": `---\nlayout: post.html\n---\n${POST}${STROKES}`,
    "stroke-board.js": SCRIPT,
  });
  site.run("npm install @11ty/eleventy@3 && npx @11ty/eleventy");
  await visitPost(site, "_site", "post/", WITH_STROKES);
});

test("Astro", async (t) => {
  const post = `---\nlayout: ../layouts/Post.astro\n---\n${POST}`;
  const site = outside(t, {
    ...filesUnder("Astro"),
    "package.json": '{ "type": "module" }',
    "src/pages/post.md": post,
    "public/stroke-board.js": SCRIPT,
  });
  site.run("npm install astro@5 astro-expressive-code@0.41 && npx astro build");
  await visitPost(site, "dist", "post/");

  await t.test("with Expressive Code", async () => {
    site.write({
      "astro.config.js":
        'import code from "astro-expressive-code"; export default { integrations: [code()] };',
      "src/pages/post.md": post + STROKES,
    });
    site.run("npx astro build");
    await visit(join(site.folder, "dist"), "post/", async (page) => {
      await expectPost(page, WITH_STROKES);
      await expect(page.locator(".expressive-code:visible")).toHaveCount(1);
    });
  });
});

test("MkDocs Material", async (t) => {
  const site = outside(t, {
    "mkdocs.yml": `${filesUnder("MkDocs Material")["mkdocs.yml"]}
site_name: Site
theme: { name: material, font: false, features: [content.code.copy] }
markdown_extensions: [pymdownx.superfences, pymdownx.highlight: { linenums: true }]`,
    "docs/post.md": POST,
    "docs/stroke-board.js": SCRIPT,
  });
  site.run("python3 -m venv venv && venv/bin/pip install --no-compile 'mkdocs-material==9.*'");
  site.run("venv/bin/mkdocs build");
  await visitPost(site, "site", "post/");
});

test("Hexo", async (t) => {
  const site = outside(t, {
    ...filesUnder("Hexo"),
    "package.json": '{ "hexo": { "version": "7.3.0" } }',
    "_config.yml": "theme: plain",
    "themes/plain/layout/page.njk": "<!doctype html><head></head><body>{{ page.content }}</body>",
    "source/post.md": `---\ntitle: Post\n---\n${POST}`,
    "source/stroke-board.js": SCRIPT,
  });
  site.run("npm install hexo@7 hexo-renderer-marked@7 && npx hexo generate");
  await visitPost(site, "public", "post.html");
});

test("Sphinx", async (t) => {
  const files = filesUnder("Sphinx");
  const site = outside(t, {
    "source/conf.py": `${files["conf.py"]}extensions = ["myst_parser"]`,
    "source/index.rst": `${files["index.rst"]}\n${files["index.rst"].replace("\n", "\n   :linenos:\n")}`,
    "source/post.md": POST,
    "source/_static/stroke-board.js": SCRIPT,
  });
  site.run("python3 -m venv venv && venv/bin/pip install --no-compile 'sphinx==8.*' 'myst-parser==4.*'");
  site.run("venv/bin/sphinx-build source site");
  await visitPost(site, "site", "post.html");
  await visit(join(site.folder, "site"), "", (page) => expectCounts(page, ["5 regions", "5 regions"]));
});

test("Docusaurus hydrates, and navigates both ways, with blocks and with the Share tab's tag", async (t) => {
  let tag;
  await visit(`${ROOT}dist/site`, "#board=1&numbers", async (page) => {
    await page.getByRole("tab", { name: "Share" }).click();
    await expect(page.locator("#snippet")).toHaveValue(/<stroke-board/);
    tag = await page.locator("#snippet").inputValue();
  });
  const settings = `title: "Site", url: "http://localhost", baseUrl: "/",
    plugins: ["@docusaurus/plugin-content-pages"], themes: ["@docusaurus/theme-classic"],`;
  const site = outside(t, {
    "docusaurus.config.js": filesUnder("Docusaurus")["docusaurus.config.js"].replace(/\/\/.*/, settings),
    "package.json": "{}",
    "src/pages/index.mdx": `[To the post](/post/)\n\n${tag}`,
    "src/pages/post.md": `[To the tag](/)\n\n${POST.replace("```text", "$& showLineNumbers")}${STROKES}`,
    "static/stroke-board.js": SCRIPT,
  });
  const parts = ["core", "plugin-content-pages", "theme-classic"].map((name) => `@docusaurus/${name}@3`);
  site.run(`npm install ${parts.join(" ")} react@19 react-dom@19 && npx docusaurus build --no-minify`);

  const expectTag = (page) => expectCounts(page, ["2 regions"]);
  const expectBlocks = (page) => expectPost(page, WITH_STROKES);
  for (const [path, here, link, there] of [
    ["post/", expectBlocks, "To the tag", expectTag],
    ["", expectTag, "To the post", expectBlocks],
  ]) {
    await visit(join(site.folder, "build"), path, async (page) => {
      await page.locator("html[data-has-hydrated=true]").waitFor();
      await here(page);
      const sameWindow = await page.evaluateHandle("window");
      await page.getByText(link).click();
      await there(page);
      await page.goBack();
      await here(page);
      // It would be gone if a page had been loaded.
      await sameWindow.evaluate(() => {});
    });
  }
});

test("in reveal.js a lesson fits its slide, and takes clicks and keys at the deck's scale", async (t) => {
  const deck = filesUnder("reveal.js")["index.html"].replace("</section>", "$&<section>The end</section>");
  const site = outside(t, { "index.html": deck, "package.json": "{}", "stroke-board.js": SCRIPT });
  site.run("npm install reveal.js@5");
  await visit(site.folder, "", async (page) => {
    const board = boardOf(page, page.locator("stroke-board"));
    for (const [width, height] of [
      [1920, 1080],
      [800, 600],
    ]) {
      await page.setViewportSize({ width, height });
      await expectCounts(page, [/components/]);
      expect(
        await page.locator("section.present").evaluate((slide) => slide.scrollHeight),
      ).toBeLessThanOrEqual(700);
      await expect(page.getByRole("heading", { name: "Triangles" })).toBeInViewport({ ratio: 0.99 });
      for (const part of ["canvas", "controls", "forest"]) {
        await expect(board.part(part)).toBeInViewport({ ratio: 0.99 });
      }
    }
    await board.click(1, 1);
    await board.is("12-22");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
    await board.is("12-20");
    expect(await page.evaluate("Reveal.getIndices().h")).toBe(0);
  });
});
