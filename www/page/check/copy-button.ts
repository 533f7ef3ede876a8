// A button that copies text, and says so itself: the page's notices lie behind the dialog.

import { button } from "../../element/dom.js";

const SAID_MILLISECONDS = 2500;

export function copyButton(label: string, text: string): HTMLButtonElement {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      element.textContent = "Copied";
    } catch {
      element.textContent = "The browser would not copy";
    }
    setTimeout(() => element.replaceChildren(label), SAID_MILLISECONDS);
  };
  const element = button(label, copy, { "aria-live": "polite" });
  return element;
}
