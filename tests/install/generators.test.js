// The Markdown post in docs/embedding.md, built by two site generators with their default settings.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { snippets } from "../support/manual.js";
import { assertBoardsAlive, outside, ROOT } from "../support/outside.js";

const [POST] = snippets("markdown");
const SCRIPT = readFileSync(`${ROOT}dist/stroke-board.js`);
const TAG = '<script src="/stroke-board.js" defer></script>';
const COUNTS = ["5 regions", "4 regions", "16 groups"];

test("Hugo", async (t) => {
  const { folder, run } = outside(t, {
    "config.toml": "",
    "content/post.md": `---\ntitle: Post\n---\n${POST}`,
    "layouts/_default/single.html": `<!doctype html>${TAG}{{ .Content }}`,
    "static/stroke-board.js": SCRIPT,
  });
  run("hugo");
  await assertBoardsAlive(join(folder, "public"), "post/", COUNTS);
});

test("Eleventy", async (t) => {
  const { folder, run } = outside(t, {
    "package.json": "{}",
    "post.md": `${TAG}\n\n${POST}`,
    "stroke-board.js": SCRIPT,
  });
  run("npm install @11ty/eleventy@3");
  run("npx @11ty/eleventy && cp stroke-board.js _site/");
  await assertBoardsAlive(join(folder, "_site"), "post/", COUNTS);
});
