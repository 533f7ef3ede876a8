// A small picture of a board, for a button that has its own name.

import { html } from "../element/dom.js";

export function thumbnail(svg: string): HTMLImageElement {
  return html("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}
