// The top of the page: its name, the tour, the language and the tabs.

import { useEffect, useRef } from "preact/hooks";
import { LANGUAGES, translator } from "../../language/messages.js";
import { PresentButton } from "../present.js";
import { useStore } from "../use-store.js";
import { Tabs } from "./tabs.js";

export function Header() {
  const store = useStore();
  const { t, isOnOtherPage } = store;
  const isFront = store.mode === "front" && !store.figure.state.options.task;
  const header = useRef<HTMLElement>(null);

  // Leaving the slides or the checker removes the control that had the focus, so the header takes it.
  useEffect(() => {
    if (isOnOtherPage) return () => header.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [isOnOtherPage]);

  return (
    <header ref={header} class="site-header">
      <h1>{t("page-title")}</h1>
      {isFront && <p class="lede">{t("page-lede")}</p>}
      <div class="site-tools">
        {isFront && (
          <button
            type="button"
            id="start-tour"
            class="primary"
            onClick={() => store.open("slides", { tour: "1" })}
          >
            {t("page-tour")}
          </button>
        )}
        <PresentButton />
        <LanguageSwitch />
      </div>
      {!isOnOtherPage && <Tabs />}
    </header>
  );
}

/** Each other language is offered by its own name. */
export function LanguageSwitch() {
  const store = useStore();
  const others = LANGUAGES.filter((language) => language !== store.language);
  return others.map((language, index) => (
    <button
      // The key is the place, so that the button keeps the focus as its language changes.
      key={index}
      type="button"
      class={store.mode === "front" || store.isOnOtherPage ? "quiet language" : "quiet language wide-only"}
      lang={language}
      onClick={() => store.setLanguage(language)}
    >
      {translator(language)("page-language")}
    </button>
  ));
}
