// Writes dist/site/, and the two files of it that also stand alone in dist/.

import { cpSync, readFileSync } from "node:fs";
import { write } from "./bundle.js";
import { buildEmbed } from "./embed.js";
import { licenceTexts } from "./licences.js";
import { buildManual } from "./manual.js";
import { buildPage } from "./page.js";
import { pythonLicence } from "./python.js";

/** A script that gives a file's text to the page, which can't fetch it on file://. */
function wrapped(name) {
  const text = readFileSync(`dist/${name}`, "utf8");
  return `(self.siteFiles ??= {})["${name}"] = ${JSON.stringify(text)};`;
}

export async function buildSite(mode) {
  const chunks = [
    ...(await buildEmbed("www/embed/script.ts", "dist/stroke-board.js", mode)),
    ...(await buildEmbed("www/embed/frame.ts", "dist/site/frame.js", mode)),
    ...(await buildPage(wrapped("stroke-board.js"), mode)),
  ];
  for (const name of ["stroke-board.js", "stroke-regions.html"]) {
    cpSync(`dist/${name}`, `dist/site/${name}`);
    write(`dist/site/wrapped/${name}.js`, wrapped(name));
  }
  cpSync("www/embed/embed.html", "dist/site/embed.html");
  cpSync("www/example", "dist/site/example", { recursive: true });
  buildManual();

  const licences = [readFileSync("LICENSE", "utf8"), ...licenceTexts(chunks), pythonLicence()];
  for (const folder of ["dist", "dist/site"])
    write(`${folder}/LICENSES.txt`, licences.join("\n----------\n\n"));
}
