// What the Share tab saves, in three browser engines, from a server and from file://.

import assert from "node:assert/strict";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { toSvg } from "stroke-regions";
import { DIST } from "../support/server.js";
import { inEachEngine } from "./each-engine.js";
import { eventually } from "./webdriver.js";

const LINK = "#board=21-12&method=triangles&step=3";

/** In the page: takes each file at the point where it would be handed to the browser. */
function catchDownloads() {
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  window.caught = {};
  HTMLAnchorElement.prototype.click = function () {
    const reader = new FileReader();
    reader.onload = () => Object.assign(window.caught, { [this.download]: reader.result.split(",")[1] });
    reader.readAsDataURL(blobs.get(this.href));
  };
}

inEachEngine(({ name, browser, site }) => {
  /** Clicks a button, and checks the bytes of the file that it saves. */
  async function saves(button, file, check) {
    const path = join(browser.downloads, file);
    rmSync(path, { force: true });
    await browser.press(button);
    await eventually(async () => {
      const caught = await browser.on("body", (_, file) => window.caught?.[file], file);
      if (caught) writeFileSync(path, caught, "base64");
      assert.ok(existsSync(path), `${file} was not saved`);
      check(readFileSync(path));
    }, 400);
  }

  for (const where of ["a server", "file://"]) {
    test(`from ${where}, each file is saved, and the saved page opens on the figure`, async () => {
      await browser.visit((where === "file://" ? pathToFileURL(`${DIST}site/index.html`) : site.url) + LINK);
      if (name === "WebKit") await browser.on("body", catchDownloads);
      await browser.press("Share");
      const picture = toSvg("21-12", { method: "triangles", step: 3 });
      await saves("Save SVG", "board.svg", (bytes) => assert.equal(`${bytes}`, picture));
      await saves("Save PNG", "board.png", (bytes) =>
        assert.deepEqual([`${bytes.subarray(1, 4)}`, bytes.readUInt32BE(16)], ["PNG", 960]),
      );
      await saves("Save GIF", "lesson.gif", (bytes) =>
        assert.deepEqual([`${bytes.subarray(0, 6)}`, bytes.readUInt16LE(6)], ["GIF89a", 640]),
      );
      await browser.press("As text or a file");
      await saves("Save the board file", "board.txt", (bytes) => assert.equal(`${bytes}`, "\\/\n/\\\n"));
      await saves("Save the script", "stroke-board.js", (bytes) =>
        assert.ok(bytes.equals(readFileSync(`${DIST}stroke-board.js`))),
      );
      await saves("Save as an offline page", "stroke-regions.html", (bytes) =>
        assert.match(`${bytes}`, /<\/html>\n$/),
      );

      await browser.visit(pathToFileURL(join(browser.downloads, "stroke-regions.html")).href);
      await eventually(async () =>
        assert.deepEqual(await browser.on("#board", (it) => [it.board, it.method, it.step]), [
          "21-12",
          "triangles",
          3,
        ]),
      );
    });
  }

  test("embed.html fits a lesson to its window", async () => {
    await browser.visit(`${site.url}embed.html${LINK}&controls&code=python`);
    const seen = ({ step, shadowRoot }) => [
      step,
      shadowRoot.querySelector("[part=canvas]").getBoundingClientRect().width > 100,
      shadowRoot.querySelector("[part=code]").getBoundingClientRect().bottom <= innerHeight,
    ];
    await eventually(async () => assert.deepEqual(await browser.on("stroke-board", seen), [3, true, true]));
  });
});
