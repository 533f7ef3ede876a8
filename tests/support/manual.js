// Reads the manual, so that tests can run what it shows.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";

const DOCS = new URL("../../docs/", import.meta.url);

export const manual = (name) => readFileSync(new URL(name, DOCS), "utf8");

/** Every fenced block in one language, of which there must be some. */
export function snippets(language) {
  const pages = ["../README.md", ...readdirSync(DOCS).filter((name) => name.endsWith(".md"))];
  const blocks = pages.flatMap((name) => [
    ...manual(name).matchAll(new RegExp(`^(\`{3,})${language}\n(.*?)^\\1$`, "gms")),
  ]);
  assert.ok(blocks.length, `there are no ${language} snippets`);
  return blocks.map((block) => block[2]);
}
