// Runs some tests in each engine, against the built site.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe } from "node:test";
import { serve } from "../support/server.js";
import { ENGINES, start } from "./webdriver.js";

export function inEachEngine(tests) {
  for (const [name, engine] of Object.entries(ENGINES)) {
    describe(name, () => {
      // They are filled in before the first test.
      const [browser, site] = [{}, {}];
      before(async () => {
        browser.downloads = mkdtempSync(join(tmpdir(), "downloads-"));
        Object.assign(site, await serve());
        Object.assign(browser, await start(engine, browser.downloads));
        console.log(`${name} ${browser.version}`);
      });
      after(async () => {
        site.close?.();
        await browser.stop?.();
        rmSync(browser.downloads, { recursive: true });
      });
      tests({ name, browser, site });
    });
  }
}
