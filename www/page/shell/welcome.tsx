// The front page's panel: how to draw, and the ways to the rest of the site.

import { LastDrawing } from "../draw/presets.js";
import { isOneFile } from "../files/site-files.js";
import { DIAMOND, type PageStore } from "../store.js";
import { useStore } from "../use-store.js";

/** Whether the board is the diamond as it first opens, with nothing asked of it. */
export function isUntouched({ figure, mode }: PageStore): boolean {
  const { canUndo, canRedo, rows, cols, options } = figure.state;
  const hasOptions = Object.keys(options).some((name) => name !== "controls" && name !== "hideCount");
  if (mode !== "front" || canUndo || canRedo || hasOptions) return false;
  return rows * cols === 4 && figure.notation() === DIAMOND;
}

export function Welcome() {
  const store = useStore();
  const { t } = store;
  // A task has its own instructions.
  if (store.figure.state.options.task) return null;
  return (
    <>
      {isUntouched(store) && <LastDrawing />}
      <div class="how-to">
        <p>{t("page-how-to-click")}</p>
        <svg viewBox="0 0 160 38" role="img" aria-label={t("page-how-to-picture")}>
          <path class="fill" d="M1 1h36v36H1zM62 1h36L62 37zM123 1l36 36h-36z" />
          <path class="other-fill" d="M98 1v36H62zM123 1h36v36z" />
          <path class="stroke" d="M1 1h36v36H1zM62 1h36v36H62zM98 1 62 37M123 1h36v36h-36zl36 36" />
          <path d="m47.5 14 5 5-5 5m61-10 5 5-5 5" />
        </svg>
        <p>{t("page-how-to-drag")}</p>
      </div>
      <nav class="site-links" aria-label={t("page-site")}>
        <button type="button" class="quiet" onClick={() => store.open("slides", { course: "1" })}>
          {t("page-course")}
        </button>
        <button type="button" class="quiet" onClick={() => store.open("slides", { draft: "" })}>
          {t("page-write-slides")}
        </button>
        {!isOneFile() && (
          <>
            <a class="button quiet" href="example/index.html">
              {t("page-article")}
            </a>
            <a class="button quiet" href="manual/index.html">
              {t("page-manual")}
            </a>
          </>
        )}
      </nav>
    </>
  );
}
