// The script for posts and the one-file page. A page on file:// may neither fetch a file nor link
// to save one, but it may run a script, so scripts/build/site.js wraps each of them in one.

import { refusal } from "../../wasm/errors.js";
import { saveFile } from "./save-file.js";

/** Whether this is the one-file page, which has no other file beside it. */
export function isOneFile(): boolean {
  return document.documentElement.hasAttribute("data-one-file");
}

/** Whether an address of this site opens only on this computer. */
export function isLocal(): boolean {
  return location.protocol === "file:" || ["localhost", "127.0.0.1"].includes(location.hostname);
}

function wrapped(name: string): string | undefined {
  return (globalThis as { siteFiles?: Record<string, string> }).siteFiles?.[name];
}

async function siteFile(name: string): Promise<string> {
  if (!wrapped(name)) {
    const script = document.createElement("script");
    script.src = `wrapped/${name}.js`;
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  const text = wrapped(name);
  if (!text) throw refusal("board", "share-file-missing", { name });
  return text;
}

export async function saveScript(): Promise<void> {
  saveFile("stroke-board.js", await siteFile("stroke-board.js"), "text/javascript");
}

/** The saved page opens on `fragment`, which may be longer than any link. */
export async function saveOneFilePage(fragment: string): Promise<void> {
  const meta = document.createElement("meta");
  meta.name = "figure";
  meta.content = fragment;
  const page = await siteFile("stroke-regions.html");
  const withFigure = page.replace("<title>", (title) => meta.outerHTML + title);
  saveFile("stroke-regions.html", withFigure, "text/html");
}
