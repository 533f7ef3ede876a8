// The full page: one store, tied to the browser, and the views of it.

import "./styles/index.css";
import "../element/define.js";
import "../language/page-messages.js";
import { render } from "preact";
import { chooseLanguage } from "../language/messages.js";
import { connectToBrowser } from "./browser.js";
import { MODES } from "./modes.js";
import { App } from "./shell/app.js";
import { PageStore } from "./store.js";

// Where wasm is refused the element is not defined, and the words in index.html stay.
if (customElements.get("stroke-board")) {
  const store = new PageStore(MODES, {
    language: chooseLanguage(navigator.languages),
    // A page that was saved as one file has its figure in it.
    firstLink: document.querySelector<HTMLMetaElement>("meta[name=figure]")?.content,
  });
  connectToBrowser(store);
  document.getElementById("needs")?.remove();
  render(<App store={store} />, document.getElementById("page") as HTMLElement);
}
