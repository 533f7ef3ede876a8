// The script for posts and the one-file page. A page on file:// may neither fetch a file nor link
// to save one, but it may run a script, so scripts/build/site.js wraps each in one.

import { html } from "../../element/dom.js";
import { writeLink } from "../../model/link.js";
import { save } from "../copy-and-save.js";
import { board } from "../elements.js";
import { linkedOptions } from "../keeping/post-options.js";

const wrapped = (name: string) => (globalThis as { siteFiles?: Record<string, string> }).siteFiles?.[name];

async function siteFile(name: string): Promise<string> {
  if (!wrapped(name)) {
    const script = html("script", { src: `wrapped/${name}.js` });
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    script.remove();
  }
  const text = wrapped(name);
  if (!text) throw new Error(`${name} could not be loaded; check the connection and try again`);
  return text;
}

export async function saveScript(): Promise<void> {
  save("stroke-board.js", await siteFile("stroke-board.js"), "text/javascript");
}

/** The saved page opens on the figure that is open now, of whatever size. */
export async function savePage(): Promise<void> {
  const content = writeLink(board, { board: board.board }, linkedOptions());
  const figure = html("meta", { name: "figure", content }).outerHTML;
  const page = await siteFile("stroke-regions.html");
  save(
    "stroke-regions.html",
    page.replace("<title>", (title) => figure + title),
    "text/html",
  );
}
