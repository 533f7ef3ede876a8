// Presenting: the page fills the screen, hides its tools, and follows a remote.

import { useLayoutEffect } from "preact/hooks";
import { useBoardRemote } from "./remote.js";
import { useStore } from "./use-store.js";
import "./present.css";

export function PresentButton() {
  const store = useStore();
  const { isPresenting, t } = store;
  useBoardRemote(store);

  useLayoutEffect(() => {
    if (!isPresenting) return;
    const controller = new AbortController();
    const { signal } = controller;
    const stop = () => store.setPresenting(false);
    document.addEventListener("fullscreenchange", () => document.fullscreenElement || stop(), { signal });
    addEventListener("keydown", ({ key }) => key === "Escape" && stop(), { signal });
    return () => {
      controller.abort();
      if (document.fullscreenElement) document.exitFullscreen();
    };
  }, [isPresenting]);

  function start(button: HTMLElement): void {
    store.setPresenting(true);
    // Some remotes send Space, which would press this button again.
    button.blur();
    // Where full screen is refused, as on an iPhone, the page fills its window instead.
    document.documentElement.requestFullscreen?.().catch(() => {});
  }

  return (
    <button
      type="button"
      id="present"
      class={isPresenting ? "quiet" : "quiet wide-only"}
      hidden={store.mode === "check" && !isPresenting}
      onClick={({ currentTarget }) => (isPresenting ? store.setPresenting(false) : start(currentTarget))}
    >
      {t(isPresenting ? "slides-stop-presenting" : "slides-present")}
    </button>
  );
}
