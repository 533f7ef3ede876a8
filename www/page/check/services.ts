// What the checker's models need from a browser. Tests in Node give their own.

import type { Stores } from "./drafts.js";
import type { StartSandbox } from "./runner.js";

const MAX_FILE_BYTES = 2 ** 20;

export interface Services {
  startSandbox: StartSandbox;
  stores: Stores;
  readText(file: File): Promise<string>;
  /** Saves the page's board at once, in case the code takes the page down. */
  backUp(): void;
  /** How many of a class's files may run at once. */
  lanes: number;
}

/** Gives nothing for a file that is too large, is not text, or cannot be read. */
export async function readCode(file: File, { readText }: Services): Promise<string | undefined> {
  if (file.size > MAX_FILE_BYTES) return undefined;
  const text = await readText(file).catch(() => undefined);
  return text?.includes("\0") ? undefined : text;
}
