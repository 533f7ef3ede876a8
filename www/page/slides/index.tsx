// The page's slides mode. It is loaded when slides are first opened.

import { useEffect } from "preact/hooks";
import { errorText } from "../../wasm/errors.js";
import { askBeforeLeaving } from "../browser.js";
import { useModeModel, useStore } from "../use-store.js";
import { Editor } from "./editor.js";
import { SlidesPage } from "./slides-page.js";
import { Viewer } from "./viewer.js";
import { useWorksheet } from "./worksheet.js";
import "./slides.css";
import "./words.css";
import "./worksheet.css";

export default function Slides() {
  const store = useStore();
  const page = useModeModel(SlidesPage);
  const { draft, show, hasUnsavedText } = page;
  useWorksheet(show, store.language);

  // The text is still at risk after the person leaves the slides, so the listener outlives this view.
  useEffect(() => {
    if (hasUnsavedText) addEventListener("beforeunload", askBeforeLeaving);
    else removeEventListener("beforeunload", askBeforeLeaving);
  }, [hasUnsavedText]);

  if (draft && (page.isEditing || !show)) return <Editor page={page} draft={draft} />;
  if (show) return <Viewer page={page} show={show} />;
  return (
    <div class="instead">
      <p role="alert">{errorText(page.error, store.t)}</p>
      <button type="button" onClick={() => store.close()}>
        {store.t("page-back-to-board")}
      </button>
    </div>
  );
}
