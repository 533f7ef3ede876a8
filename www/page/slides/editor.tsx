// Writing slides: their Markdown, beside a preview of the slide that holds the cursor.

import { useRef } from "preact/hooks";
import { Picture } from "../../element/picture.js";
import { fitsLink, MAX_LINK_SIDE } from "../../model/link.js";
import type { Draft } from "../../slides/drafts.js";
import { errorText } from "../../wasm/errors.js";
import { CLOSE_ICON, IconButton } from "../controls.js";
import { fenceOf } from "../share/snippets.js";
import { useStore } from "../use-store.js";
import { DraftsButton } from "./drafts.js";
import { ShareButton } from "./share.js";
import { problemText, SlideView } from "./slide.js";
import type { SlidesPage } from "./slides-page.js";

const STATUS_MESSAGES = { saved: "slides-saved", copied: "slides-copied", unsaved: "slides-unsaved" };

const lineAt = (text: string, offset: number) => text.slice(0, offset).split("\n").length;
const cursorLine = (box: HTMLTextAreaElement) => lineAt(box.value, box.selectionStart);

export function Editor({ page, draft }: { page: SlidesPage; draft: Draft }) {
  const store = useStore();
  const { t, figure } = store;
  const { show, error } = page;
  const box = useRef<HTMLTextAreaElement>(null);
  const followCursor = () => box.current && page.showLine(cursorLine(box.current));

  function goToLine(line: number): void {
    if (!box.current) return;
    const offset = box.current.value.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
    // A box scrolls to its cursor when it gets the focus.
    box.current.blur();
    box.current.setSelectionRange(offset, offset);
    box.current.focus();
    followCursor();
  }

  function addFigure(): void {
    if (!fitsLink(figure.state)) {
      store.warn("slides-board-too-large", { side: MAX_LINK_SIDE });
      return;
    }
    const hasFigure = show?.deck.slides.at(-1)?.figures.length && !/\n---\s*$/.test(draft.text);
    const before = `${draft.text.trimEnd()}\n\n${hasFigure ? "---\n\n" : ""}`.trimStart();
    const text = `${before}${fenceOf(figure, { ...store.linkOptions, controls: store.hasLesson })}\n`;
    const line = lineAt(text, text.length);
    page.write(text, line);
    requestAnimationFrame(() => goToLine(line));
  }

  return (
    <div class="slides slides-editor">
      <div class="slides-writing">
        <textarea
          ref={box}
          aria-label={t("slides-text")}
          spellcheck={false}
          autocapitalize="off"
          value={draft.text}
          onInput={({ currentTarget }) => page.write(currentTarget.value, cursorLine(currentTarget))}
          onKeyUp={followCursor}
          onClick={followCursor}
        />
        <ul class="slides-problems">
          {show?.deck.figures
            .filter(({ problem }) => problem)
            .map((bad) => (
              <li key={bad.line}>
                <button type="button" class="slide-mark" onClick={() => goToLine(bad.line)}>
                  {problemText(bad, t)}
                </button>
              </li>
            ))}
        </ul>
        <p class={draft.status === "saved" ? "hint" : "slide-problem"} role="status">
          {t(STATUS_MESSAGES[draft.status])}
        </p>
      </div>
      <section class="slides-stage" aria-label={t("slides-preview")}>
        {show?.slide && <SlideView key={show.index} show={show} slide={show.slide} />}
        {!show?.slide && <p class="instead">{error ? errorText(error, t) : t("slides-none")}</p>}
      </section>
      <nav class="slides-bar" aria-label={t("slides-bar")}>
        <IconButton label={t("slides-leave")} path={CLOSE_ICON} onClick={() => store.close()} />
        <div class="slides-steps">
          <button type="button" class="slides-add" title={t("slides-add-figure-hint")} onClick={addFigure}>
            {fitsLink(figure.state) && (
              <Picture board={figure.notation()} options={{ hideCount: figure.state.hidesCount }} size={28} />
            )}
            {t("slides-add-figure")}
          </button>
          <button type="button" class="primary" onClick={() => page.view()}>
            {t("slides-view")}
          </button>
        </div>
        <div class="slides-extras">
          <DraftsButton page={page} />
          <ShareButton page={page} />
        </div>
      </nav>
    </div>
  );
}
