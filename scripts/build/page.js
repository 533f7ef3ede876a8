// The page, from index.html: once for the site, and once as a single file.

import { readFileSync } from "node:fs";
import { bundle, write } from "./bundle.js";
import { banner } from "./licences.js";

const MAIN = "page.js";
const STYLES = "page.css";
/** The checker is large and needs the site's Python, so the one-file page leaves it out. */
const CHECKER = "check/";

const OUTPUT = {
  format: "cjs",
  dynamicImportInCjs: false,
  entryFileNames: MAIN,
  assetFileNames: ({ names }) => (names[0].endsWith(".css") ? STYLES : `${CHECKER}python/[name][extname]`),
  chunkFileNames: ({ facadeModuleId }) =>
    facadeModuleId?.includes("www/page/check/") ? `${CHECKER}check.js` : "parts/[name].js",
};

/** A chunk as a classic script, in the form that part-loader.js reads. */
function part({ fileName, imports, code }) {
  const entry = `{ imports: ${JSON.stringify(imports)}, run(require, exports) {\n${code}\n} }`;
  return `(self.pageParts ??= {})["${fileName}"] = ${entry};\n`;
}

/** A script that holds these chunks and starts the page. */
function mainScript(chunks) {
  const loader = readFileSync("scripts/build/part-loader.js", "utf8");
  return `${banner(chunks)}${chunks.map(part).join("")}(() => {\n${loader}})();\nrequirePart("${MAIN}");\n`;
}

/** The chunks that run as the page opens. */
function neededAtOnce(chunks) {
  const names = new Set([MAIN]);
  const named = (name) => chunks.find(({ fileName }) => fileName === name);
  for (const name of names) for (const imported of named(name).imports) names.add(imported);
  return [...names].map(named);
}

/** Puts our own tags in place of Vite's, whose `module` and `crossorigin` fail on file://. */
function withTags(html, styles, scripts) {
  return html
    .replace(/ *<script type="module".*\n/, "")
    .replace(/ *<link rel="stylesheet".*\n/, "")
    .replace("</head>", (end) => `${styles}\n${end}`)
    .replace(/<\/body>\s*<\/html>/, (end) => `${scripts}\n${end}`);
}

/** HTML would take these two for markup. They occur only in a script's strings. */
function inline(script) {
  return `<script>${script.replace(/<(?=\/script|!--)/gi, "\\x3c")}</script>`;
}

/** `extraScript` goes into the one-file page alone. */
export async function buildPage(extraScript, { quick }) {
  const files = await bundle({
    minify: !quick,
    modulePreload: false,
    cssCodeSplit: false,
    assetsInlineLimit: (path) => !/pyodide|\.whl$/.test(path),
    // Only Vite's preloading of modules reads import.meta, and that is off.
    rolldownOptions: { output: OUTPUT, checks: { emptyImportMeta: false } },
  });
  const source = (name) => files.find(({ fileName }) => fileName === name).source;
  const chunks = files.filter(({ type }) => type === "chunk");
  const first = neededAtOnce(chunks);

  write(`dist/site/${MAIN}`, mainScript(first));
  for (const asset of files.filter(({ type }) => type === "asset")) {
    write(`dist/site/${asset.fileName}`, asset.source);
  }
  for (const chunk of chunks.filter((chunk) => !first.includes(chunk))) {
    write(`dist/site/${chunk.fileName}`, banner([chunk]) + part(chunk));
  }
  const link = `<link rel="stylesheet" href="${STYLES}">`;
  write("dist/site/index.html", withTags(source("index.html"), link, `<script src="${MAIN}"></script>`));

  const html = source("index.html").replace("<html", "<html data-one-file");
  const script = mainScript(chunks.filter(({ fileName }) => !fileName.startsWith(CHECKER)));
  const scripts = inline(extraScript) + inline(script);
  write("dist/stroke-regions.html", withTags(html, `<style>${source(STYLES)}</style>`, scripts));
  return chunks;
}
