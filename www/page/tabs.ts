// The Draw, Learn and Share tabs.

import { part } from "./parts.js";

const tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];

/** Shows one panel, which then gets a `show` event. */
export function showPanel(id: string): void {
  for (const tab of tabs) {
    const panel = part(tab.getAttribute("aria-controls") ?? "");
    panel.hidden = panel.id !== id;
    tab.setAttribute("aria-selected", String(!panel.hidden));
    tab.tabIndex = panel.hidden ? -1 : 0;
  }
  part(id).dispatchEvent(new Event("show"));
}

export function setUpTabs(): void {
  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => showPanel(tab.getAttribute("aria-controls") ?? ""));
    tab.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs.length, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      tabs.at(to)?.focus();
      tabs.at(to)?.click();
    });
  }
}
