// Turns a file, or an address, into text, refusing one that is over the limit before it is loaded.

import { engine } from "../wasm/engine.js";
import { refusal } from "../wasm/errors.js";

export function textOfFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    engine().checkTextLength(file.size);
    // Unlike Blob.text(), this heeds a UTF-16 byte-order mark.
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, "utf-8");
  });
}

export async function textOfAddress(address: string, signal: AbortSignal): Promise<string> {
  const values = { address: address.slice(0, 80) };
  const response = await fetch(address, { signal }).catch(() => {
    const isLocal = location.protocol === "file:";
    throw refusal("board", isLocal ? "figure-load-from-file" : "figure-load-failed", values);
  });
  if (!response.ok) throw refusal("board", "figure-load-status", { ...values, status: response.status });
  const chunks: BlobPart[] = [];
  let length = 0;
  const write = (chunk: Uint8Array<ArrayBuffer>) => {
    length += chunk.length;
    engine().checkTextLength(length);
    chunks.push(chunk);
  };
  await response.body?.pipeTo(new WritableStream({ write }));
  return textOfFile(new Blob(chunks));
}
