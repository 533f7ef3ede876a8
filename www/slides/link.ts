// Slides in a link: the Markdown as UTF-8, raw deflate, base64url. Stored links must open for ever.

import { deflateSync, Inflate } from "fflate";
import { isStrokeError, refusal } from "../wasm/errors.js";
import { checkBytes } from "./limits.js";

/** Deflate expands at most 1,032 times, so this much input cannot go far past the limit. */
const CHUNK_BYTES = 256;

export function packSlides(markdown: string): string {
  const bytes = new TextEncoder().encode(markdown);
  checkBytes(bytes.length);
  const binary = Array.from(deflateSync(bytes, { level: 9 }), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpackSlides(packed: string): string {
  // Base64 makes a text a third longer, and deflate adds very little at worst.
  checkBytes(packed.length / 2);
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    return inflate(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  } catch (error) {
    throw isStrokeError(error) ? error : refusal("board", "slides-broken-link");
  }
}

function inflate(deflated: Uint8Array): string {
  if (!deflated.length) throw refusal("board", "slides-broken-link");
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let length = 0;
  const inflater = new Inflate((bytes, isLast) => {
    length += bytes.length;
    checkBytes(length);
    text += decoder.decode(bytes, { stream: !isLast });
  });
  for (let start = 0; start < deflated.length; start += CHUNK_BYTES) {
    const end = start + CHUNK_BYTES;
    inflater.push(deflated.subarray(start, end), end >= deflated.length);
  }
  return text;
}
