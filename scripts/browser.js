// Finds a Chromium for the tests and the benchmark.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, run } from "./tools.js";

/** Chromium without its windows and toolbars. It opens a page in half the time. */
const SHELLS = ["chromium-headless-shell", "chrome-headless-shell"];
const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";

/** Playwright's options for launching the browser in CHROMIUM, or on PATH, or else its own. */
export async function launchOptions({ wholeBrowser = false } = {}) {
  const { CHROMIUM, PATH = "" } = process.env;
  if (CHROMIUM && !existsSync(CHROMIUM)) fail(`CHROMIUM names ${CHROMIUM}, which does not exist.`);
  const own = (await import("@playwright/test")).chromium.executablePath();
  const names = wholeBrowser ? BROWSERS : [...SHELLS, ...BROWSERS];
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = CHROMIUM || [...onPath, MAC_CHROME, own].find((path) => existsSync(path));
  if (!found) {
    const advice = "Install Chromium or Chrome (Debian: apt install chromium), or set CHROMIUM to its path.";
    run(["npx", "playwright", "install", "--no-shell", "chromium"], advice);
  }
  return { executablePath: found ?? own, args: ["--disable-quic"] };
}
