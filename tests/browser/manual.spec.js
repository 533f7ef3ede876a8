// The manual, as it is built into the site.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DIST } from "../support/server.js";
import { boardOf, expect, test } from "./fixtures.js";

const FOLDER = `${DIST}site/manual/`;
const pages = () => readdirSync(FOLDER).filter((name) => name.endsWith(".html"));

test("every page of docs/ is in it, and every link leads to a file and a heading", () => {
  const sources = readdirSync(new URL("../../docs", import.meta.url)).filter((name) => name.endsWith(".md"));
  expect(pages()).toEqual(expect.arrayContaining(sources.map((name) => name.replace(".md", ".html"))));

  const broken = [];
  for (const name of pages()) {
    for (const [, href] of readFileSync(FOLDER + name, "utf8").matchAll(/<(?:a href|img src)="(.*?)"/g)) {
      const target = new URL(href, pathToFileURL(FOLDER + name));
      if (target.protocol !== "file:") continue;
      const path = fileURLToPath(target);
      const id = path.startsWith(FOLDER) && decodeURIComponent(target.hash.slice(1));
      const isThere = existsSync(path) && (!id || readFileSync(path, "utf8").includes(`id="${id}"`));
      if (!isThere) broken.push(`${name}: ${href}`);
    }
  }
  expect(broken).toEqual([]);
});

test("a reader edits the first figure, and finds a page through the contents", async ({ page, site }) => {
  await page.goto(`${site.url}manual/`);
  const board = boardOf(page, page.locator("stroke-board"));
  await board.click(0, 0);
  await expect(board.count).toHaveText("4 regions");
  await page.locator("nav a[href='performance.html']").click();
  await expect(page.locator("h1")).toHaveText("Performance");
  await expect(page.locator("[aria-current=page]")).toHaveAttribute("href", "performance.html");
});

test("each page fits a phone, and each of its figures comes alive with no complaint", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const name of pages()) {
    await page.goto(`${site.url}manual/${name}`);
    const fences = readFileSync(FOLDER + name, "utf8").split('class="language-stroke').length - 1;
    await expect(page.locator("stroke-board:defined"), name).toHaveCount(fences);
    await expect(page.locator("[part=message]:not(:empty)"), name).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(390);
  }
});
