// The script for posts, and the iframe's. They are classic scripts, which work from file:// too.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { zstandard } from "../wasm.js";
import { bundle, write } from "./bundle.js";
import { banner } from "./licences.js";

/** Takes the small build of the wasm in place of the full one. */
const embedWasm = {
  name: "embed-wasm",
  enforce: "pre",
  resolveId: {
    filter: { id: /generated\/(bytes-)?core\.js$/ },
    handler(id, importer) {
      return this.resolve(id.replace(/\.js$/, "_embed.js"), importer);
    },
  },
};

/** The files that element-files.ts names, without the comments and empty lines that are for translators. */
function bareCatalogues(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((path) => path.replaceAll(sep, "/"));
  const bare = (path) => readFileSync(join(folder, path), "utf8").replace(/^(#.*)?\n/gm, "");
  const elementPaths = paths.filter((path) => /^[^/]+\/[^/]+\.ftl$/.test(path)).sort();
  return Object.fromEntries(elementPaths.map((path) => [`./${path}`, bare(path)]));
}

/** Packs the catalogues as the wasm is packed. Gzip does badly on Chinese that is escaped into ASCII. */
const packedCatalogues = {
  name: "packed-catalogues",
  enforce: "pre",
  // They go next to the wasm, since gzip also does badly wherever base64 meets code.
  transform: {
    filter: { id: /generated\/bytes-core_embed\.js$/ },
    async handler(code, id) {
      const files = bareCatalogues(join(dirname(id), "../language"));
      const packed = await zstandard(Buffer.from(JSON.stringify(files)));
      return `${code}export const catalogues = { base64: "${packed.toString("base64")}" };`;
    },
  },
  load: {
    filter: { id: /language\/element-files\.ts$/ },
    handler: () => `
      import { catalogues } from "../generated/bytes-core.js";
      import { unpack } from "../wasm/unpack.js";
      export const files = JSON.parse(new TextDecoder().decode(unpack(catalogues.base64)));`,
  },
};

/** A script in ASCII reads the same in a post of any encoding. */
function toAscii(script) {
  return script.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export async function buildEmbed(entry, path, { quick }) {
  const lib = { entry, formats: ["iife"], name: "strokeBoard" };
  const chunks = await bundle({ lib, minify: !quick }, [embedWasm, packedCatalogues]);
  write(path, toAscii(banner(chunks) + chunks[0].code));
  return chunks;
}
