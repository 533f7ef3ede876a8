// The checker's model in Node. Its runtimes are the real ones, with no frame or worker round them.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import "../../www/language/page-messages.ts";
import { english } from "../../www/language/messages.ts";
import { CheckModel } from "../../www/page/check/model.ts";
import { javaScript } from "../../www/page/check/sandbox/javascript/runtime.ts";
import { python } from "../../www/page/check/sandbox/python/runtime.ts";
import { perform } from "../../www/page/check/sandbox/serve.ts";
import { messageText } from "../../www/wasm/errors.ts";
import { WebStorage } from "../support/web-storage.js";

const WHEEL = "src/check/harness/vendor/sortedcontainers-2.4.0-py2.py3-none-any.whl";

let pythonRuntime;

export async function startSandbox(name) {
  if (name === "python") {
    pythonRuntime ??= loadPyodide().then((pyodide) => python(pyodide, new Uint8Array(readFileSync(WHEEL))));
  }
  const runtime = name === "python" ? await pythonRuntime : javaScript;
  return {
    end() {},
    async ask(job, _seconds, stop, hear = () => {}) {
      stop.throwIfAborted();
      return perform(runtime, job, hear);
    },
  };
}

export const storage = (items) => Object.assign(new WebStorage(), items);

/** A tab of a browser. Give it the same `tab` again to reload it. */
export function openChecker({ shared = storage(), tab = storage(), ...services } = {}) {
  const stores = { shared: () => shared, tab: () => tab };
  return new CheckModel({
    startSandbox,
    stores,
    backUp() {},
    readText: (file) => file.text(),
    lanes: 2,
    ...services,
  });
}

/** Pastes the code, and presses Check. */
export async function checked(code, services) {
  const model = openChecker(services);
  model.edit(code, true);
  await model.check();
  return model;
}

export function wordsOf({ result: { verdict } }) {
  return [verdict.headline, ...verdict.notes].map((message) => messageText(message, english)).join("\n");
}
