// Writes the site's pages and the one-file page, from the bundles that are in dist/.

import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

/** A script that gives a file's text to www/page/share/site-files.ts. @param {string} name */
const wrapped = (name) => `(self.siteFiles ??= {})["${name}"] = ${JSON.stringify(read(`dist/${name}`))};`;

/** HTML would take these two for markup. They occur only in a script's strings. @param {string} script */
const inline = (script) => `<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;

export function buildSite() {
  const page = read("www/page/index.html").replace(/<!-- include (\S+) -->/g, (_, name) =>
    read(`www/page/${name}`),
  );
  const scripts = inline(read("dist/site/page.js")) + inline(wrapped("stroke-board.js"));
  const oneFile = page
    .replace(/<!-- site only -->.*?<!-- end -->/gs, "")
    .replace('<link rel="stylesheet" href="page.css">', () => `<style>${read("dist/site/page.css")}</style>`)
    .replace('<script src="page.js"></script>', () => scripts);
  writeFileSync("dist/stroke-regions.html", oneFile);

  writeFileSync("dist/site/index.html", page);
  cpSync("www/embed/embed.html", "dist/site/embed.html");
  cpSync("www/example", "dist/site/example", { recursive: true });
  mkdirSync("dist/site/wrapped");
  for (const name of ["stroke-board.js", "stroke-regions.html"]) {
    cpSync(`dist/${name}`, `dist/site/${name}`);
    writeFileSync(`dist/site/wrapped/${name}.js`, wrapped(name));
  }
}
