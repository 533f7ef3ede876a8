// Packs the embed's texts as its wasm is packed: the catalogues, the listings and the styles. Gzip does
// badly on them, and worst on Chinese that is escaped into ASCII.

import { readdirSync } from "node:fs";
import { relative } from "node:path";
import { deflate } from "../wasm.js";

const TEXT_IMPORT = /\.(ftl|mustache|css)\?(raw|inline)$/;
const WASM_MODULE = /generated\/bytes-core_embed\.js$/;
const PLACEHOLDER = "THE-PACKED-TEXTS";
/** No text has a form feed. */
const SEPARATOR = "\f";

/** Gives a Vite plugin, and the function that then puts the texts into the bundled code. */
export function packedTexts() {
  // A text's number is its place here, so that every build gives the same script.
  const paths = readdirSync("www", { recursive: true }).filter((path) => /\.(ftl|mustache|css)$/.test(path));
  paths.sort();
  const texts = [];

  function takeText(code, id) {
    const path = relative("www", id.split("?")[0]);
    const text = JSON.parse(code.slice(code.indexOf('"'), code.lastIndexOf('"') + 1));
    const number = paths.indexOf(path);
    // A catalogue's comments and empty lines are for translators.
    texts[number] = path.endsWith(".ftl") ? text.replace(/^(#.*)?\n/gm, "") : text;
    return `import { packedText } from "/www/generated/bytes-core.js"; export default packedText(${number});`;
  }

  // They go next to the wasm, since gzip also does badly wherever base64 meets code.
  const reader = `
    import { unpack } from "../wasm/unpack.js";
    let texts;
    export function packedText(number) {
      texts ??= new TextDecoder().decode(unpack("${PLACEHOLDER}")).split("${SEPARATOR}");
      return texts[number];
    }`;

  const plugin = {
    name: "packed-texts",
    enforce: "post",
    transform: {
      filter: { id: [TEXT_IMPORT, WASM_MODULE] },
      handler: (code, id) => (WASM_MODULE.test(id) ? code + reader : takeText(code, id)),
    },
  };

  async function fillIn(code) {
    const packed = await deflate(Buffer.from(texts.join(SEPARATOR)));
    return code.replace(PLACEHOLDER, packed.toString("base64"));
  }
  return { plugin, fillIn };
}
