// Lets words point at a figure. `<span data-figure="ID" data-mark="region:2">` marks it while the words
// are pointed at or have the focus. After a click or a tap, the mark stays until the next one.

import type { StrokeBoard } from "./stroke-board.js";

type Words = HTMLElement | null | undefined;

function wordsAt(target: EventTarget | null): Words {
  return target instanceof Element ? target.closest<HTMLElement>("[data-figure][data-mark]") : null;
}

function figureFor(words: Words): Partial<StrokeBoard> | null | undefined {
  return words && document.getElementById(words.dataset.figure ?? "");
}

export function followProse(): void {
  // A click may scroll the words away from the pointer, so the mark cannot depend on the pointer alone.
  let chosen: Words;
  let shown: Words;

  function show(words: Words): void {
    if (words === shown) return;
    figureFor(shown)?.highlight?.();
    figureFor(words)?.highlight?.(words?.dataset.mark);
    shown = words;
  }

  function choose(words: Words): void {
    chosen = words;
    show(words);
  }

  document.addEventListener("pointerover", ({ target }) => show(wordsAt(target) ?? chosen));
  document.addEventListener("pointerout", () => show(chosen));
  document.addEventListener("pointerdown", ({ target }) => choose(wordsAt(target)));
  document.addEventListener("focusin", ({ target }) => choose(wordsAt(target)));
  document.addEventListener("focusout", ({ target }) => wordsAt(target) === chosen && choose(null));
  document.addEventListener("click", ({ target }) => {
    choose(wordsAt(target));
    figureFor(chosen)?.scrollIntoView?.({ block: "nearest" });
  });
}
