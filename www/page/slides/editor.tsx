// Writing slides: their Markdown, beside a preview of the slide that holds the cursor.

import { useMemo, useRef } from "preact/hooks";
import { IconButton } from "../../element/icon-button.js";
import { Picture } from "../../element/picture.js";
import type { Translate } from "../../language/messages.js";
import { FigureModel } from "../../model/figure.js";
import { fitsLink, MAX_LINK_SIDE } from "../../model/link.js";
import type { Draft } from "../../slides/drafts.js";
import type { SlideFigure } from "../../slides/figure.js";
import { taskWarning } from "../../task/warning.js";
import { errorText } from "../../wasm/errors.js";
import { CLOSE_ICON } from "../controls.js";
import { ShareModel } from "../share/share-model.js";
import { fenceOf } from "../share/snippets.js";
import { useStore } from "../use-store.js";
import { DraftsButton } from "./drafts.js";
import { ShareButton } from "./share.js";
import { problemText, SlideView } from "./slide.js";
import type { SlidesPage } from "./slides-page.js";

const STATUS_MESSAGES = { saved: "slides-saved", copied: "slides-copied", unsaved: "slides-unsaved" };

const cursorLine = (box: HTMLTextAreaElement) => box.value.slice(0, box.selectionStart).split("\n").length;

export function Editor({ page, draft }: { page: SlidesPage; draft: Draft }) {
  const store = useStore();
  const { t } = store;
  const share = store.modelOf(ShareModel);
  const { figure } = share;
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
    const { length } = draft.text.trimEnd();
    const hasFigure = show?.deck.slides.at(-1)?.figures.length && !/\n---\s*$/.test(draft.text);
    const gap = hasFigure ? "\n\n---\n\n" : "\n\n";
    box.current?.focus();
    box.current?.setSelectionRange(length, draft.text.length);
    // This is the only way to change the box's text that Ctrl+Z can undo.
    document.execCommand("insertText", false, `${length ? gap : ""}${fenceOf(figure, share.options)}\n`);
    requestAnimationFrame(() => box.current?.scrollTo(0, box.current.scrollHeight));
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
          {show?.deck.figures.map((each, order) => (
            <Problem key={order} figure={each} onClick={() => goToLine(each.line)} />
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

/** A figure that is random, or that shares another's board, has no board to check. */
function warningOf({ board, options }: SlideFigure, t: Translate): string | undefined {
  if (!board || !options.task) return undefined;
  const model = new FigureModel(board, options);
  const warning = taskWarning(model, t);
  model.close();
  return warning;
}

/** What is wrong with a figure or with its task, if anything. */
function Problem({ figure, onClick }: { figure: SlideFigure; onClick(): void }) {
  const { t, language } = useStore();
  // The search for a goal is too slow to repeat at each key.
  const reason = useMemo(() => warningOf(figure, t), [figure.text, language]);
  const warning = reason && t("slides-task-warning", { line: String(figure.line), reason });
  const text = figure.problem ? problemText(figure, t) : warning;
  if (!text) return null;
  return (
    <li>
      <button type="button" class="slide-mark" onClick={onClick}>
        {text}
      </button>
    </li>
  );
}
