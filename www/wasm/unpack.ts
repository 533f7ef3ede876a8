// The wasm travels inside the scripts, in base64, so that they need no second request. The embed's is
// compressed too: that makes it a quarter smaller to fetch, and a little slower to start.

import { inflateSync } from "fflate";

export function unpack(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  if (text.startsWith("\0asm")) return bytes;
  // The browser's own DecompressionStream is asynchronous, and our calls are not.
  return inflateSync(bytes);
}
