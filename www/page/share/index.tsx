// The Share mode: a link, a preview, and each way to take the figure elsewhere.

import { CopyButton } from "../../element/copy-button.js";
import { pngOfFigure } from "../../element/png.js";
import { useMessages } from "../../element/use-messages.js";
import { fitsLink, MAX_LINK_SIDE } from "../../model/link.js";
import { formatBoard } from "../../package/boards.js";
import { saveBoardFile, saveFile } from "../files/save-file.js";
import { isLocal, isOneFile, saveOneFilePage } from "../files/site-files.js";
import { useModeModel, useStore } from "../use-store.js";
import { lessonGif } from "./lesson-gif.js";
import { Post } from "./post.js";
import { FigureSettings, Preview } from "./preview.js";
import { ShareModel } from "./share-model.js";
import { fragmentOf, pageAddress, SAFE_LINK_LENGTH } from "./snippets.js";
import "./share.css";

/** About how many pixels a cell of a large board has in a PNG. The work of saving one grows with its pixels. */
const PIXELS_A_CELL = 64;

export function Share() {
  return (
    <div id="share">
      <Link />
      {/* The fields come first, so that they stay still when the preview changes its size. */}
      <FigureSettings />
      <Preview />
      <Pictures />
      <Post />
      <InSlides />
      <OtherWays />
    </div>
  );
}

/** A button whose work may be slow on a large board, or may fail. `size` is as in `store.attempt`. */
function ActionButton({ label, action, size }: { label: string; action: () => unknown; size?: number }) {
  const store = useStore();
  return (
    <button type="button" onClick={() => store.attempt(action, size)}>
      {label}
    </button>
  );
}

function SaveBoardFile() {
  const t = useMessages();
  const { figure } = useModeModel(ShareModel);
  return <ActionButton label={t("share-save-board")} action={() => saveBoardFile(figure.grid())} />;
}

function Link() {
  const t = useMessages();
  const share = useModeModel(ShareModel);
  const { figure } = share;
  if (!fitsLink(figure.state)) {
    return (
      <section>
        <p class="hint">{t("share-no-link", { side: MAX_LINK_SIDE })}</p>
        <SaveBoardFile />
      </section>
    );
  }
  const link = pageAddress(fragmentOf(figure, share.linkOptions));
  const isLong = link.length > SAFE_LINK_LENGTH;
  return (
    <section>
      <div class="row">
        <input
          type="text"
          id="link"
          readOnly
          aria-label={t("share-link")}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <CopyButton label={t("share-copy-link")} text={() => link} />
      </div>
      {isLocal() && <p class="hint">{t("share-local")}</p>}
      {isLong && <p class="hint">{t("share-long-link", { length: link.length })}</p>}
      {isLong && <SaveBoardFile />}
    </section>
  );
}

function Pictures() {
  const { t, hasLesson, cellCount } = useStore();
  const share = useModeModel(ShareModel);
  const { figure, gifProgress } = share;

  async function savePng(): Promise<void> {
    saveFile("board.png", await pngOfFigure(figure), "image/png");
  }

  async function saveGif(): Promise<void> {
    if (share.gifProgress !== undefined) return;
    try {
      const gif = await lessonGif(figure, t, (progress) => share.setGifProgress(progress));
      saveFile("lesson.gif", gif, "image/gif");
    } finally {
      share.setGifProgress(undefined);
    }
  }

  const percent = Math.round(100 * (gifProgress ?? 0));
  const gifLabel = gifProgress === undefined ? t("share-save-gif") : t("share-gif-progress", { percent });
  return (
    <section>
      <h2>{t("share-picture")}</h2>
      <div class="row">
        <ActionButton label={t("share-save-png")} action={savePng} size={PIXELS_A_CELL * cellCount} />
        <ActionButton
          label={t("share-save-svg")}
          action={() => saveFile("board.svg", figure.svg(), "image/svg+xml")}
        />
        {hasLesson && <ActionButton label={gifLabel} action={saveGif} />}
      </div>
    </section>
  );
}

function InSlides() {
  const store = useStore();
  const { t } = store;
  return (
    <section>
      <h2>{t("share-slides")}</h2>
      <p class="hint">{t("share-slides-note")}</p>
      <button type="button" onClick={() => store.open("slides", { draft: "" })}>
        {t("page-write-slides")}
      </button>
    </section>
  );
}

function OtherWays() {
  const t = useMessages();
  const share = useModeModel(ShareModel);
  const { figure } = share;
  const savePage = () => saveOneFilePage(fragmentOf(figure, share.linkOptions));
  return (
    <details>
      <summary>{t("share-other-ways")}</summary>
      <div class="row">
        <CopyButton label={t("share-copy-digits")} text={() => figure.notation()} />
        <CopyButton label={t("share-copy-literal")} text={() => formatBoard(figure.grid(), "literal")} />
        <SaveBoardFile />
        {/* The one-file page holds no copy of itself. */}
        {!isOneFile() && <ActionButton label={t("share-save-page")} action={savePage} />}
      </div>
    </details>
  );
}
