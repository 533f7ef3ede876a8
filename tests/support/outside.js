// A temporary folder outside the checkout, in which to use the product as others would.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.js";
import { serve } from "./server.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** Makes the folder with some files in it, for as long as the test `t` runs. */
export function outside(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "stroke-regions-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const run = (command, options) =>
    execSync(command, { cwd: folder, encoding: "utf8", stdio: "pipe", ...options }).trim();
  return { folder, run };
}

/** Opens a built site's page, and checks what each of its boards says. */
export async function assertBoardsAlive(folder, path, expected) {
  const [site, browser] = [await serve(folder, "/"), await chromium.launch(await launchOptions())];
  try {
    const page = await browser.newPage();
    await page.goto(site.url + path);
    await page.locator(".count").last().waitFor();
    assert.deepEqual(await page.locator(".count").allTextContents(), expected);
  } finally {
    site.close();
    await browser.close();
  }
}
