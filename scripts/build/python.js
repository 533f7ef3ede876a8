// Pyodide, which the site serves itself so that the checker asks no other host for anything.

import { cpSync, readFileSync, statSync } from "node:fs";

const SOURCE = "node_modules/pyodide";
const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

export function pythonSizes() {
  return Object.fromEntries(FILES.map((name) => [name, statSync(`${SOURCE}/${name}`).size]));
}

export function copyPython(folder) {
  for (const name of FILES) cpSync(`${SOURCE}/${name}`, `${folder}/${name}`);
}

export function pythonLicence() {
  const { version } = JSON.parse(readFileSync(`${SOURCE}/package.json`, "utf8"));
  return `Pyodide ${version}, unchanged, in the site's check/python/

It is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/, and its source is at
https://github.com/pyodide/pyodide. It includes CPython, under the Python Software Foundation
License, https://docs.python.org/3/license.html.
`;
}
