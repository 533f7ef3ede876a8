// The checker's own wasm, which the page loads only when it is asked for.

import { base64 } from "../generated/bytes-check.js";
import * as wasm from "../generated/check.js";
import { makeError } from "./errors.js";
import { unpack } from "./unpack.js";

export type * from "../generated/check.js";

let started = false;

/** The bindings in src/wasm/check, ready to call. */
export function checking(): typeof wasm {
  if (!started) {
    wasm.initSync({ module: unpack(base64) });
    wasm.makeErrorsWith(makeError);
    started = true;
  }
  return wasm;
}

/** `isOneFile` if a person has to run each batch. */
export function newChecker(isOneFile = false): wasm.Checker {
  return new (checking().Checker)(isOneFile);
}
