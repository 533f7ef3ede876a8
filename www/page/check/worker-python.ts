// Runs Python in the worker, on Pyodide. The page hands its files in, since the worker can fetch nothing.

import solve from "../../../src/check/harness/solve.py?raw";
import { MAX_OUTPUT_CHARS, WATCH_SECONDS } from "./messages.js";
import watch from "./watch.py?raw";
import type { Runtime } from "./worker.js";

const NOWHERE = "https://python.invalid/";

export async function startPython(files: Record<string, ArrayBuffer>): Promise<Runtime> {
  const script = async (name: string) =>
    import(
      /* @vite-ignore */ `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files[name]))}`
    );
  const realFetch = fetch;
  self.fetch = async (address) => {
    const bytes = files[String(address).slice(NOWHERE.length)];
    return new Response(bytes, { headers: { "content-type": "application/wasm" } });
  };
  const load = (await script("pyodide.mjs")).loadPyodide;
  const createPyodideModule = (await script("pyodide.asm.mjs")).default;
  const pyodide = await load({
    indexURL: NOWHERE,
    createPyodideModule,
    stdin: () => null,
    stdout() {},
    stderr() {},
  });
  self.fetch = realFetch;

  pyodide.FS.writeFile("solve.py", solve);
  pyodide.FS.writeFile("watch.py", watch);
  const harness = pyodide.pyimport("watch");
  return {
    answer: harness.answer_silently,
    watch: (code, board, probe) =>
      JSON.parse(harness.watch(code, board, probe, WATCH_SECONDS, MAX_OUTPUT_CHARS)),
  };
}
