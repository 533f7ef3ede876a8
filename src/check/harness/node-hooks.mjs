// Lets Node's own import() load a solution that is an ES module, and the files that it imports.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { INSTALLABLE, isEsModule, locate, withoutTypes } from "./node-modules.cjs";

/** The solution's address and its text. */
let solution;

export function initialize(data) {
  solution = data;
}

export async function resolve(specifier, context, nextResolve) {
  if (specifier === solution.url) return { url: specifier, shortCircuit: true };
  const located = () => pathToFileURL(locate(specifier, dirname(fileURLToPath(context.parentURL)))).href;
  if (INSTALLABLE.test(specifier)) return { url: `${located()}?names`, shortCircuit: true };
  try {
    return await nextResolve(specifier, context);
  } catch {
    return { url: located(), shortCircuit: true };
  }
}

/** Node cannot tell what lodash exports without running it, so this module lists the names. */
function withNames(path) {
  const names = Object.keys(createRequire(path)(path));
  return `import all from ${JSON.stringify(pathToFileURL(path))};
    export default all;
    export const { ${names.join()} } = all;`;
}

export function load(url, context, nextLoad) {
  const asModule = (source) => ({ format: "module", source, shortCircuit: true });
  if (url === solution.url) return asModule(solution.source);
  if (url.endsWith("?names")) return asModule(withNames(fileURLToPath(url)));
  const isHelper = /^file:.*\.(js|m?ts)$/.test(url) && !url.includes("/node_modules/");
  if (!isHelper) return nextLoad(url, context);

  const path = fileURLToPath(url);
  const text = readFileSync(path, "utf8");
  if (path.endsWith("ts")) return asModule(withoutTypes(text, dirname(path)));
  return isEsModule(text) ? asModule(text) : nextLoad(url, { ...context, format: "commonjs" });
}
