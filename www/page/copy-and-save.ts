// Gives text and files to the person.

import { html } from "../element/dom.js";
import { tell } from "./notice.js";

export const BOARD_FILE = "board.txt";
const DOWNLOAD_MILLISECONDS = 60_000;
/** A text field that held more characters would hold the page up. */
const MAX_SHOWN = 300_000;

/** Where the browser refuses, as it does on plain HTTP, the text is shown selected. */
export async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    tell(`Copied the ${what}.`);
  } catch {
    if (text.length > MAX_SHOWN) throw new Error(`the browser would not copy the ${what}; save the file`);
    showSelected(text, what);
  }
}

function showSelected(text: string, what: string): void {
  const words = `The browser would not copy the ${what}. Copy it from here.`;
  const field = html("textarea", { readonly: "", rows: 6 }, text);
  const dialog = html(
    "dialog",
    { id: "copy-by-hand", "aria-label": `Copy the ${what}` },
    html("form", { method: "dialog" }, html("label", {}, words, field), html("button", {}, "Done")),
  );
  dialog.addEventListener("close", () => dialog.remove());
  // The page's own keys would act on the board behind it.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  field.select();
}

export function save(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
