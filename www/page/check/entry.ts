// The way in to "Check my code". All the rest is loaded only when it is asked for.

import { byId } from "../elements.js";

export function setUpCheck(): void {
  const [open, news] = [document.getElementById("open-check"), byId("check-news")];
  if (!open) {
    news.textContent =
      "This one-file page has no editor and no Python, so it can't run code in any language. " +
      "Use Check my code on the full site, or the command stroke-regions check.";
  }
  open?.addEventListener("click", async () => {
    news.textContent = "Loading the editor…";
    try {
      await import("./dialog.js");
      news.textContent = "";
      byId<HTMLDialogElement>("checker").showModal();
    } catch {
      news.textContent = "The editor could not be loaded. Check the connection, and try again.";
    }
  });
}
