// The Rust core. Only this folder imports the generated code; others take only its types.

import { base64 } from "../generated/bytes-core.js";
import * as glue from "./bindings.js";
import { makeError } from "./errors.js";
import { unpack } from "./unpack.js";

export type { Board, Editor, LessonSnapshot, Painted, Snapshot, Spot, Trace } from "../generated/core.js";

let started = false;

/** Starts the one wasm instance on first use. Throws where WebAssembly is refused. */
export function engine(): typeof glue {
  if (!started) {
    glue.initSync({ module: unpack(base64) });
    glue.makeErrorsWith(makeError);
    started = true;
  }
  return glue;
}
