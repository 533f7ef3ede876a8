// A student's results outlast a reload, and go when the tab is closed, since the next student may use this browser.

import type { Results } from "../../slides/results.js";
import { storedTexts } from "../storage/stored-texts.js";

const stored = storedTexts("sessionStorage", "slide-results");

/** Slides are known by their text, which is too long for a key. */
function keyOf(name: string): string {
  let hash = 0;
  for (let index = 0; index < name.length; index++) hash = (Math.imul(hash, 31) + name.charCodeAt(index)) | 0;
  return `${name.length}:${hash}`;
}

export function storedResults(name: string): Results {
  return JSON.parse(stored.get(keyOf(name)) ?? "{}");
}

export function storeResults(name: string, results: Results): void {
  if (Object.keys(results).length) stored.set(keyOf(name), JSON.stringify(results));
}
