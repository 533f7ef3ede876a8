// The worker that runs Python. The page hands Pyodide's files in, since the worker can fetch nothing.

import type { Files } from "../jobs.js";
import { serve } from "../serve.js";
import { python } from "./runtime.js";

const NOWHERE = "https://python.invalid/";
/** Past this, Python gets a MemoryError, and the browser keeps enough memory for the page. */
const MAX_BYTES = 512 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;

function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MAX_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

async function loadPyodide(files: Files) {
  const importFile = (name: string) => {
    const text = new TextDecoder().decode(files[name]);
    return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(text)}`);
  };
  const realFetch = fetch;
  self.fetch = async (address) => {
    const bytes = files[String(address).slice(NOWHERE.length)];
    return new Response(bytes, { headers: { "content-type": "application/wasm" } });
  };
  const pyodide = await (await importFile("pyodide.mjs")).loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule: (await importFile("pyodide.asm.mjs")).default,
    stdin: () => null,
    stdout() {},
    stderr() {},
  });
  self.fetch = realFetch;
  return pyodide;
}

serve(async (files) => {
  limitMemory();
  return python(await loadPyodide(files), new Uint8Array(files["sortedcontainers.whl"] ?? []));
});
