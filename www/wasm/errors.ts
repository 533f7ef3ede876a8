// The errors that the package and the element give. Each is data, and can be put into any language.

import type { ErrorData, ErrorKind, Message } from "../generated/core.js";
import { english, PlainNumber, type Translate, type Values } from "../language/messages.js";
import type { StrokeError } from "./stroke-error.js";

export type { Message, StrokeError };

/** Puts a message from Rust into words. A value may be another message. */
export function messageText({ id, values }: Message, t: Translate): string {
  const variables: Values = {};
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "object") variables[name] = messageText(value, t);
    // As in the command, a size is 4096×4096 and not 4,096×4,096.
    else if (typeof value === "number") variables[name] = new PlainNumber(value);
    else variables[name] = value;
  }
  return t(id, variables);
}

function describe({ reason, position }: ErrorData, t: Translate): string {
  const placed = { id: "error-at", values: { ...position, reason } };
  return messageText(position ? placed : reason, t);
}

export function makeError(data: ErrorData): StrokeError {
  return Object.assign(new Error(describe(data, english)), data);
}

export function refusal(kind: ErrorKind, id: string, values: Message["values"] = {}): StrokeError {
  return makeError({ kind, reason: { id, values } });
}

export function isStrokeError(error: unknown): error is StrokeError {
  return error instanceof Error && "kind" in error && "reason" in error;
}

/** What to tell a person about anything that was thrown. An error from the browser keeps its own words. */
export function errorText(error: unknown, t: Translate): string {
  if (isStrokeError(error)) return describe(error, t);
  return t("error-unexpected", { details: error instanceof Error ? error.message : String(error) });
}
