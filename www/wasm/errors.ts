// The errors that the package and the element give.

import type { ErrorKind, Position } from "../generated/core.js";
import type { Reading } from "../model/types.js";

export interface StrokeError extends Error {
  kind: ErrorKind;
  /** Where, if one place in a text is at fault. */
  position?: Position;
  /** The ways in which an ambiguous text can be read, from `parseBoards`. */
  readings?: Reading[];
}

export function refusal(kind: ErrorKind, message: string): StrokeError {
  return Object.assign(new Error(message), { kind });
}

/** An error's message, with a capital letter and a full stop. */
export function errorSentence(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return message.replace(/^./, (first) => first.toUpperCase()).replace(/\.?$/, ".");
}
