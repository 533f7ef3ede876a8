// The one call of Vite's bundler.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { build } from "vite";

/** Gives the chunks and assets, and writes nothing. `options` are added to vite.config.js's `build`. */
export async function bundle(options, plugins = []) {
  const result = await build({
    logLevel: "warn",
    plugins,
    // Vite rewrites CSS for older browsers only when it minifies it.
    build: { write: false, cssMinify: true, chunkSizeWarningLimit: Infinity, ...options },
  });
  return [result].flat().flatMap(({ output }) => output);
}

export function write(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
