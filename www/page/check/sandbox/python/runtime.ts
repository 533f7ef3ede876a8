// Runs Python on Pyodide, with the harness that the command uses.

import type { PyodideInterface } from "pyodide";
import solve from "../../../../../src/check/harness/solve.py?raw";
import { MAX_CAPTURED_VALUES, MAX_OUTPUT_CHARS, type Runtime } from "../jobs.js";
import arrays from "./arrays.py?raw";
import watch from "./watch.py?raw";

/** `wheel` is that of sortedcontainers, which Python imports from as it is. */
export function python(pyodide: PyodideInterface, wheel: Uint8Array): Runtime {
  const files = { "solve.py": solve, "watch.py": watch, "captured_arrays.py": arrays, "judge.whl": wheel };
  for (const [name, content] of Object.entries(files)) pyodide.FS.writeFile(name, content);
  pyodide.runPython("import os, sys; sys.path.append(os.path.abspath('judge.whl'))");
  const harness = pyodide.pyimport("watch");
  return {
    answer: ({ code }, boards, say) => harness.answer_silently(code, boards, say),
    watch: ({ code }, board, seconds) =>
      JSON.parse(harness.watch(code, board, seconds, MAX_OUTPUT_CHARS, MAX_CAPTURED_VALUES)),
  };
}
