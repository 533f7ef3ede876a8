// The npm package's modules and types.

import { cpSync } from "node:fs";
import { run, TSC } from "../tools.js";
import { bundle, write } from "./bundle.js";

export async function buildModules() {
  const entry = { "package/index": "www/package/index.ts", "element/index": "www/element/index.ts" };
  const chunks = await bundle({ lib: { entry, formats: ["es"] }, minify: false });
  for (const { fileName, code } of chunks) write(`dist/modules/${fileName}`, code);
  return chunks;
}

export function buildTypes() {
  run([...TSC, "--project", "tsconfig.package.json"]);
  for (const name of ["core", "full", "check"])
    cpSync(`www/generated/${name}.d.ts`, `dist/types/generated/${name}.d.ts`);
}
