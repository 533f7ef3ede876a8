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

function followVisits({ storage, figure }: PageStore): void {
  function askIfBoardWouldBeLost(event: BeforeUnloadEvent): void {
    if (storage.backUp() || fitsLink(figure.state)) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = true;
  }
  // It listens only while it must, since Firefox keeps no page with such a listener for Back.
  storage.subscribe(() => {
    if (storage.isSaved) removeEventListener("beforeunload", askIfBoardWouldBeLost);
    else addEventListener("beforeunload", askIfBoardWouldBeLost);
  });
  // A phone may end a hidden page with no further word.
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
