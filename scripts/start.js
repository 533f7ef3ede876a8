// Builds the site and serves it to this computer only. The page reloads when a source changes.

import { spawnSync } from "node:child_process";
import { basename, resolve } from "node:path";

await import("./build.js");
const { createServer } = await import("vite");

/** Vite serves the page from its sources. The wasm and the rest of the site need a quick build. */
const rebuild = {
  name: "rebuild",
  configureServer({ watcher, middlewares }) {
    let isStale = false;
    const build = () => {
      isStale = false;
      // In a process of its own, so that an error in the sources does not end the server.
      spawnSync("node", ["scripts/build.js", "--quick"], { stdio: "inherit" });
    };
    watcher.on("change", (path) => {
      if (path.startsWith(resolve("www/generated"))) return;
      isStale = true;
      if (path.startsWith(resolve("src"))) build();
    });
    middlewares.use((request, _response, next) => {
      if (isStale && /^\/(example|manual|wrapped|embed\.html|stroke-)/.test(request.url)) build();
      next();
    });
  },
};

/** Vite would rewrite Pyodide's scripts as it serves them, so the built site's copies are used. */
const builtPython = {
  name: "built-python",
  enforce: "pre",
  load: {
    filter: { id: /pyodide\/.*\?url$/ },
    handler(id) {
      const address = `check/python/${basename(id, "?url")}`;
      return { code: `export default ${JSON.stringify(address)};`, moduleType: "js" };
    },
  },
};

const server = await createServer({
  plugins: [rebuild, builtPython],
  publicDir: "dist/site",
  appType: "mpa",
  optimizeDeps: { entries: "index.html" },
  server: {
    host: "127.0.0.1",
    // With no PORT, the first free one from 8000 is taken.
    port: Number(process.env.PORT ?? 8000),
    strictPort: "PORT" in process.env,
    watch: { ignored: ["**/target/**", "**/dist/**"] },
  },
});
await server.listen();
console.log(`\nOpen ${server.resolvedUrls.local[0]} (Ctrl+C stops it)`);
