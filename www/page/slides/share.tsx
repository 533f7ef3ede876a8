// The ways to hand slides on: a link, a file, a page that works offline, and paper.

import { CopyButton } from "../../element/copy-button.js";
import { useMessages } from "../../element/use-messages.js";
import { saveFile } from "../files/save-file.js";
import { saveOneFilePage } from "../files/site-files.js";
import { pageAddress, SAFE_LINK_LENGTH } from "../share/snippets.js";
import { type Choose, Menu } from "./menu.js";
import type { SlidesPage } from "./slides-page.js";

export function ShareButton({ page }: { page: SlidesPage }) {
  const t = useMessages();

  function choices(choose: Choose) {
    // Text that is past a limit makes no slides, but it can still be saved.
    const fragment = page.show && page.sharedLink;
    const link = fragment && pageAddress(fragment);
    const choice = (label: string, action: () => unknown) => (
      <button type="button" onClick={() => choose(action)}>
        {label}
      </button>
    );
    return (
      <>
        {link && <CopyButton label={t("slides-copy-link")} text={() => link} class="primary" />}
        {link && link.length > SAFE_LINK_LENGTH && (
          <p class="hint">{t("slides-long-link", { length: link.length })}</p>
        )}
        {choice(t("slides-save-file"), () => saveFile("slides.md", page.markdown, "text/markdown"))}
        {fragment && choice(t("slides-save-page"), () => saveOneFilePage(fragment))}
        {fragment && choice(t("slides-print"), () => print())}
        {!page.draft && choice(t("slides-edit-copy"), () => page.edit())}
      </>
    );
  }

  return <Menu label={t("slides-share")} title={t("slides-share-title")} choices={choices} />;
}
