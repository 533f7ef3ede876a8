// The headings of the screens in Learn.

import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useStore } from "../use-store.js";

/** The button that opened a screen is removed with the screen before. So this heading takes the lost focus. */
export function ScreenHeading({ text }: { text: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || !focused?.getClientRects().length) heading.current?.focus();
  }, []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {text}
    </h2>
  );
}

/** A row that starts with the way back to the list of methods. */
export function TitleRow({ children }: { children: ComponentChildren }) {
  const store = useStore();
  return (
    <div class="learn-title">
      <button type="button" class="quiet to-methods" onClick={() => store.setPlace({ methods: "" })}>
        {store.t("learn-methods")}
      </button>
      {children}
    </div>
  );
}
