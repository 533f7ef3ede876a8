// The script for posts, and the iframe's. They are classic scripts, which work from file:// too.

import { bundle, write } from "./bundle.js";
import { banner } from "./licences.js";
import { packedTexts } from "./packed-texts.js";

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

/** Asks Chrome to compile the whole script as it arrives, on another thread. It must be the first line. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad\n";

/** A script in ASCII reads the same in a post of any encoding. */
function toAscii(script) {
  return script.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export async function buildEmbed(entry, path, { quick }) {
  const lib = { entry, formats: ["iife"], name: "strokeBoard" };
  const texts = packedTexts();
  const chunks = await bundle({ lib, minify: !quick }, [embedWasm, texts.plugin]);
  write(path, toAscii(COMPILE_HINT + banner(chunks) + (await texts.fillIn(chunks[0].code))));
  return chunks;
}
