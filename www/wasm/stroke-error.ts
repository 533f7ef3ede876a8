// It is apart from errors.ts, so that the package's types do not need Fluent's.

import type { ErrorKind, Message, Position } from "../generated/core.js";

/** Its `message` is in English. */
export interface StrokeError extends Error {
  kind: ErrorKind;
  /** The id of the sentence that explains it, and the values in that sentence. */
  reason: Message;
  /** Where, if one place in a text is at fault. */
  position?: Position;
}
