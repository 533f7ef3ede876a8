// Pyodide, which the site serves itself so that the checker asks no other host for anything.

import { readFileSync } from "node:fs";

const SOURCE = "node_modules/pyodide";

export function pythonLicence() {
  const { version } = JSON.parse(readFileSync(`${SOURCE}/package.json`, "utf8"));
  return `Pyodide ${version}, unchanged, in the site's check/python/

It is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/, and its source is at
https://github.com/pyodide/pyodide. It includes CPython, under the Python Software Foundation
License, https://docs.python.org/3/license.html.

sortedcontainers 2.4.0, unchanged, in the same folder

Copyright 2014-2019 Grant Jenks. It is under the Apache License 2.0,
https://www.apache.org/licenses/LICENSE-2.0.
`;
}
