// Writes dist/: the embed, the site, the one-file page and the package's modules.

import { appendFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { buildCheckPage } from "./build-check.js";
import { buildSite } from "./build-site.js";
import { licences } from "./licences.js";
import { fail, run, setUp, TSC } from "./tools.js";
import { buildWasm } from "./wasm.js";

setUp();
await buildWasm();
rmSync("dist", { recursive: true, force: true });
const esbuild = await import("esbuild");

/** The element's style sheets are imported as strings. @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(build) {
    build.onLoad({ filter: /www.element\b.*\.css$/ }, async ({ path }) => {
      const { code } = await esbuild.transform(readFileSync(path), { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/** @type {import("esbuild").Plugin} */
const embedWasm = {
  name: "embed-wasm",
  setup(build) {
    build.onResolve({ filter: /generated.[\w-]+\.js$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\.js$/, "_embed.js")),
    }));
  },
};

/** @param {import("esbuild").BuildOptions} options */
const bundle = (options) =>
  esbuild.build({ bundle: true, target: "es2022", plugins: [cssAsText], ...options });

// Classic scripts, since browsers refuse modules from file://.
const banner = { js: "/*! stroke-regions, MIT licence */" };
const small = { minify: true, banner, plugins: [cssAsText, embedWasm] };
await bundle({ entryPoints: ["www/embed/script.ts"], outfile: "dist/stroke-board.js", ...small });
await bundle({ entryPoints: ["www/embed/frame.ts"], outfile: "dist/site/frame.js", ...small });
const page = { entryPoints: ["www/page/main.ts"], outfile: "dist/site/page.js" };
const { metafile } = await bundle({ ...page, minify: true, banner, metafile: true });
appendFileSync(page.outfile, `/*! ${licences("This script", metafile)}*/\n`);
await bundle({ entryPoints: ["www/page/page.css"], outfile: "dist/site/page.css", minify: true });
await bundle({
  entryPoints: ["www/package/index.ts", "www/element/index.ts"],
  outdir: "dist/modules",
  format: "esm",
  splitting: true,
});
await buildCheckPage(esbuild);
run(TSC);
cpSync("www/generated/core.d.ts", "dist/types/generated/core.d.ts");

const embed = readFileSync("dist/stroke-board.js", "utf8");
if (/\P{ASCII}/u.test(embed)) fail("The embed must be ASCII, to read the same in a page of any encoding.");
buildSite();

console.log(`dist/stroke-board.js: ${embed.length} bytes, ${gzipSync(embed).length} gzipped`);
