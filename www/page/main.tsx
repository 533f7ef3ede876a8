// The full page: one store, tied to the browser, and the views of it.

import "./styles/index.css";
import "../language/page-messages.js";
import { render } from "preact";
import { defineStrokeBoard } from "../element/define.js";
import { chooseLanguage } from "../language/messages.js";
import { connectToBrowser } from "./browser.js";
import { MODES } from "./modes.js";
import { App } from "./shell/app.js";
import { PageStore } from "./store.js";

/** Lets the browser answer the person between two steps. Unlike a timer, it is not slowed in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** Each step takes a slow phone about a tenth of a second, so each has a task of its own. */
async function start(): Promise<void> {
  const fallback = document.getElementById("needs") as HTMLElement;
  fallback.hidden = true;

  await nextTask();
  if (!defineStrokeBoard()) {
    fallback.hidden = false;
    return;
  }

  await nextTask();
  const store = new PageStore(MODES, {
    language: chooseLanguage(navigator.languages),
    // A page that was saved as one file has its figure in it.
    firstLink: document.querySelector<HTMLMetaElement>("meta[name=figure]")?.content,
  });
  connectToBrowser(store);

  await nextTask();
  // The first message with a number in it parses the catalogue, and makes the browser load its number formats.
  store.t("figure-count", { count: 0 });

  await nextTask();
  render(<App store={store} />, document.getElementById("page") as HTMLElement);
  fallback.remove();
}

start();
