// The wasm travels inside the scripts, deflated and in base64, so that they need no second request.

import { inflateSync } from "fflate";

export function unpack(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  // The browser's own DecompressionStream is asynchronous, and our calls are not.
  return inflateSync(bytes);
}
