// The ways to hand slides on: a link, a file, a page that works offline, and paper.

import { useState } from "preact/hooks";
import { CopyButton } from "../../element/copy-button.js";
import { Dialog } from "../controls.js";
import { saveFile } from "../share/save-file.js";
import { saveOneFilePage } from "../share/site-files.js";
import { pageAddress } from "../share/snippets.js";
import { useStore } from "../use-store.js";
import type { SlidesPage } from "./slides-page.js";

/** Some chat and mail programs cut a longer link. */
const SAFE_LINK_LENGTH = 2000;

export function ShareButton({ page }: { page: SlidesPage }) {
  const { t } = useStore();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {t("slides-share")}
      </button>
      {isOpen && <ShareDialog page={page} onClose={() => setOpen(false)} />}
    </>
  );
}

function ShareDialog({ page, onClose }: { page: SlidesPage; onClose(): void }) {
  const store = useStore();
  const { t } = store;
  // Text that is past a limit makes no slides, but it can still be saved.
  const fragment = page.show && page.sharedLink;
  const link = fragment && pageAddress(fragment);

  const choice = (label: string, action: () => unknown) => (
    <button
      type="button"
      onClick={() => {
        onClose();
        store.attempt(action, 0);
      }}
    >
      {label}
    </button>
  );

  return (
    <Dialog title={t("slides-share-title")} onClose={onClose}>
      <div class="slides-choices">
        {link && <CopyButton label={t("slides-copy-link")} text={() => link} class="primary" />}
        {link && link.length > SAFE_LINK_LENGTH && (
          <p class="hint">{t("slides-long-link", { length: link.length })}</p>
        )}
        {choice(t("slides-save-file"), () => saveFile("slides.md", page.markdown, "text/markdown"))}
        {fragment && choice(t("slides-save-page"), () => saveOneFilePage(fragment))}
        {fragment && choice(t("slides-print"), () => print())}
        {!page.draft && choice(t("slides-edit-copy"), () => page.edit())}
        <button type="button" class="quiet" onClick={onClose}>
          {t("slides-close")}
        </button>
      </div>
    </Dialog>
  );
}
