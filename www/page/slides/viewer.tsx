// Slides to read or present: the open slide, and one row of buttons.

import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../../element/icon-button.js";
import { slideName } from "../../slides/results.js";
import type { SlideShow } from "../../slides/show.js";
import type { Direction } from "../../slides/step.js";
import { CLOSE_ICON } from "../controls.js";
import { useRemote } from "../remote.js";
import { LanguageSwitch } from "../shell/header.js";
import { useStore } from "../use-store.js";
import { ResultsView } from "./results.js";
import { ShareButton } from "./share.js";
import { SlideView } from "./slide.js";
import type { SlidesPage } from "./slides-page.js";

/** In pixels. No more than this is only the empty edge of a slide. */
const SLIDE_PADDING = 16;

/** A remote has no other way to the rest of a long slide. It says whether there was more to see. */
function scrollOn(stage: HTMLElement | null, by: Direction): boolean {
  if (!stage) return false;
  const { scrollTop, scrollHeight, clientHeight } = stage;
  const unseen = by > 0 ? scrollHeight - clientHeight - scrollTop : scrollTop;
  if (unseen <= SLIDE_PADDING) return false;
  stage.scrollBy(0, 0.8 * by * clientHeight);
  return true;
}

export function Viewer({ page, show }: { page: SlidesPage; show: SlideShow }) {
  const store = useStore();
  const { t, isPresenting } = store;
  const { slide, index } = show;
  const stage = useRef<HTMLElement>(null);
  const steps = useRef<HTMLDivElement>(null);

  // A presenter has no other way to show a task's answer. A student's Next must not give it away.
  const move = (by: Direction) => (by > 0 && isPresenting && show.revealTask()) || page.move(by);
  useRemote(store, (by) => scrollOn(stage.current, by) || move(by));

  useLayoutEffect(() => {
    if (!steps.current?.matches(":focus-within")) stage.current?.focus({ preventScroll: true });
    stage.current?.scrollTo(0, 0);
  }, [index]);

  const names = show.deck.slides.map((each, order) => slideName(each, order, t));
  if (show.length > names.length) names.push(t("slides-results"));
  const isLast = index >= show.length - 1;

  return (
    <div class="slides">
      <section ref={stage} class="slides-stage" tabIndex={-1} aria-label={names[index]}>
        {slide && <SlideView key={index} show={show} slide={slide} />}
        {!slide && (show.length ? <ResultsView show={show} /> : <p class="instead">{t("slides-none")}</p>)}
      </section>
      <nav class="slides-bar" aria-label={t("slides-bar")}>
        <IconButton label={t("slides-leave")} path={CLOSE_ICON} onClick={() => store.close()} />
        <div ref={steps} class="slides-steps">
          <button type="button" onClick={() => move(-1)}>
            {t("slides-back")}
          </button>
          <div class="slides-place">
            <span aria-hidden="true">
              {t("slides-place", { number: index + 1, total: show.length || 1 })}
            </span>
            <select
              aria-label={t("slides-go-to")}
              value={index}
              onChange={(event) => show.goTo(event.currentTarget.selectedIndex)}
            >
              {names.map((name, order) => (
                <option key={order} value={order}>
                  {name}
                </option>
              ))}
            </select>
          </div>
          <button
            type="button"
            class="primary"
            onClick={() => (isLast ? show.move(1) || store.close() : move(1))}
          >
            {t(isLast ? "slides-finish" : "slides-next")}
          </button>
        </div>
        {!isPresenting && (
          <div class="slides-extras">
            {page.draft ? (
              <button type="button" class="quiet" onClick={() => page.edit()}>
                {t("slides-edit")}
              </button>
            ) : (
              <LanguageSwitch />
            )}
            <ShareButton page={page} />
          </div>
        )}
      </nav>
      <p class="slides-spoken" role="status">
        {names[index]}
      </p>
    </div>
  );
}
