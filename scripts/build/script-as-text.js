// `import text from "./worker.ts?script"` gives a bundle as text. Vite's own `?worker` gives only a
// constructor, and the checker must start its worker inside a sandboxed frame.

import { build } from "vite";

const QUERY = /\?script$/;

export function scriptAsText() {
  return {
    name: "script-as-text",
    load: {
      filter: { id: QUERY },
      async handler(id) {
        const lib = { entry: id.replace(QUERY, ""), formats: ["es"] };
        const [{ output }] = await build({ logLevel: "warn", build: { lib, write: false } });
        const [{ code, moduleIds }] = output;
        // The bundler's own modules start with a NUL, and are not files.
        const sources = moduleIds.filter((source) => !source.startsWith("\0"));
        for (const source of sources) this.addWatchFile(source.replace(/\?.*/, ""));
        return { code: `export default ${JSON.stringify(code)};`, moduleType: "js" };
      },
    },
  };
}
