// Ties the store to the browser: the address, the page's coming and going, and the document's language.

import { fitsLink } from "../model/link.js";
import { AddressBar } from "./storage/address-bar.js";
import type { PageStore } from "./store.js";

function followAddress(store: PageStore): void {
  const addressBar = new AddressBar();
  addressBar.subscribe(() => store.setAddressRefused(addressBar.isRefused));
  store.subscribe((linkChange) => {
    if (linkChange) addressBar[linkChange](store.link);
  });
  addressBar.follow((fragment) => store.openLink(fragment));
}

export function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
}

function followVisits({ storage, figure }: PageStore): void {
  function askIfBoardWouldBeLost(event: BeforeUnloadEvent): void {
    const isSafe = storage.backUp() || fitsLink(figure.state);
    if (!isSafe) askBeforeLeaving(event);
  }
  // It listens only while it must, since Firefox does not cache a page with such a listener for its Back button.
  storage.subscribe(() => {
    if (storage.isSaved) removeEventListener("beforeunload", askIfBoardWouldBeLost);
    else addEventListener("beforeunload", askIfBoardWouldBeLost);
  });
  // A phone may close a hidden page without any further event.
  document.addEventListener("visibilitychange", () =>
    document.hidden ? storage.backUp() : storage.resume(),
  );
  addEventListener("pageshow", ({ persisted }) => persisted && storage.resume());
  addEventListener("pagehide", () => storage.leave());
}

function followLanguage(store: PageStore): void {
  const page = document.documentElement;
  store.subscribe(() => {
    if (page.lang === store.language) return;
    page.lang = store.language;
    document.title = store.t("page-title");
  });
}

/** This opens the first board. */
export function connectToBrowser(store: PageStore): void {
  followVisits(store);
  followLanguage(store);
  followAddress(store);
  store.storage.start();
}
