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
        for (const source of moduleIds) this.addWatchFile(source.replace(/\?.*/, ""));
        return { code: `export default ${JSON.stringify(code)};`, moduleType: "js" };
      },
    },
  };
}
