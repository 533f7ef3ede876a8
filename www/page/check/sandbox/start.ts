// Starts the sandbox for each language that runs in a browser.

import pyodideModule from "pyodide/pyodide.asm.mjs?url";
import pyodideWasm from "pyodide/pyodide.asm.wasm?url";
import pyodide from "pyodide/pyodide.mjs?url";
import pyodideLock from "pyodide/pyodide-lock.json?url";
import pythonLibrary from "pyodide/python_stdlib.zip?url";
import wheel from "../../../../src/check/harness/vendor/sortedcontainers-2.4.0-py2.py3-none-any.whl?url";
import type { RuntimeName } from "../languages.js";
import type { StartSandbox } from "../runner.js";
import { FrameSandbox } from "./frame.js";
import javaScriptWorker from "./javascript/worker.ts?script";
import { type Files, Unavailable } from "./jobs.js";
import pythonWorker from "./python/worker.ts?script";

/** A worker's script, and the address of each file that it needs. */
const WORKERS: Record<RuntimeName, { script: string; files: Record<string, string> }> = {
  javascript: { script: javaScriptWorker, files: {} },
  python: {
    script: pythonWorker,
    files: {
      "pyodide.mjs": pyodide,
      "pyodide.asm.mjs": pyodideModule,
      "pyodide.asm.wasm": pyodideWasm,
      "pyodide-lock.json": pyodideLock,
      "python_stdlib.zip": pythonLibrary,
      "sortedcontainers.whl": wheel,
    },
  },
};

async function download(address: string, stop: AbortSignal, count: (bytes: number) => void) {
  const response = await fetch(address, { signal: stop });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const write = (chunk: Uint8Array<ArrayBuffer>) => {
    chunks.push(chunk);
    count(chunk.length);
  };
  await response.body?.pipeTo(new WritableStream({ write }));
  return new Blob(chunks).arrayBuffer();
}

async function downloadAll(
  addresses: Record<string, string>,
  stop: AbortSignal,
  show: (bytes: number) => void,
) {
  let loaded = 0;
  const count = (bytes: number) => {
    loaded += bytes;
    show(loaded);
  };
  const named = async ([name, address]: [string, string]) => [name, await download(address, stop, count)];
  try {
    return Object.fromEntries(await Promise.all(Object.entries(addresses).map(named))) as Files;
  } catch (error) {
    stop.throwIfAborted();
    if (location.protocol === "file:") throw new Unavailable("check-python-from-file");
    throw new Unavailable("check-python-not-loaded", (error as Error).message);
  }
}

/** The function that it gives downloads each language's files once. */
export function sandboxStarter(): StartSandbox {
  const downloads = new Map<RuntimeName, Promise<Files>>();
  return async (runtime, stop, show) => {
    const { script, files } = WORKERS[runtime];
    const showBytes = (bytes: number) => show({ stage: "loading", count: Math.round(bytes / 1e6) });
    const download = downloads.get(runtime) ?? downloadAll(files, stop, showBytes);
    downloads.set(runtime, download);
    download.catch(() => downloads.delete(runtime));
    const loaded = await download;
    show({ stage: "starting" });
    return FrameSandbox.start(script, loaded, stop);
  };
}
