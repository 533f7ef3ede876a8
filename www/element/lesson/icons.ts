// Buttons that show a small drawing and carry their name for screen readers.

import { button, svg } from "../dom.js";

const PATHS = {
  Undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  "Zoom in": "M5 12h14M12 5v14",
  "Zoom out": "M5 12h14",
  Fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  "First step": "M6 6v12M17 6l-6 6 6 6",
  "Previous step": "M15 6l-6 6 6 6",
  Play: "M8 5v14l11-7z",
  Pause: "M9 6v12M15 6v12",
  "Next step": "M9 6l6 6-6 6",
  "Last step": "M18 6v12M7 6l6 6-6 6",
};

type Name = keyof typeof PATHS;

export function setIcon(element: HTMLButtonElement, name: Name): HTMLButtonElement {
  if (element.title !== name) {
    element.title = name;
    element.setAttribute("aria-label", name);
    element.replaceChildren(
      svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] })),
    );
  }
  return element;
}

export function iconButton(name: Name, act: () => void): HTMLButtonElement {
  return setIcon(button("", act, { class: "icon", part: "button" }), name);
}
