// The checker's own wasm, which the page loads only when it is asked for.

import { base64 } from "../generated/bytes-check.js";
import { Checker, initSync, makeErrorsWith } from "../generated/check.js";
import { makeError } from "./errors.js";
import { unpack } from "./unpack.js";

export { type Checker, type FullVerdict, type Grouping, groupings, probe } from "../generated/check.js";

let started = false;

/** `isOneFile` if a person has to run each batch. */
export function newChecker(isOneFile = false): Checker {
  if (!started) {
    initSync({ module: unpack(base64) });
    makeErrorsWith(makeError);
    started = true;
  }
  return new Checker(isOneFile);
}
