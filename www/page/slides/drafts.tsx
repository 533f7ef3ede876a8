// The list of the drafts in this browser, with the ways to start another.

import { FileButton } from "../controls.js";
import { useStore } from "../use-store.js";
import { type Choose, Menu } from "./menu.js";
import type { SlidesPage } from "./slides-page.js";

const FIRST_HEADING = /^#+ +(.{1,60})/m;

export function DraftsButton({ page }: { page: SlidesPage }) {
  const store = useStore();
  const { t, language } = store;

  function choices(choose: Choose) {
    const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
    return (
      <>
        {page.drafts.map(({ id, text, time }) => {
          const title = FIRST_HEADING.exec(text)?.[1] ?? t("slides-no-title");
          const open = () => choose(() => store.setPlace({ draft: id }));
          const remove = () => confirm(t("slides-confirm-delete", { title })) && page.deleteDraft(id);
          return (
            <div key={id} class="slides-draft">
              <button type="button" aria-current={id === page.draft?.id} onClick={open}>
                {title}
                <span class="hint">{dates.format(time)}</span>
              </button>
              <button
                type="button"
                class="quiet"
                aria-label={t("slides-delete-named", { title })}
                onClick={remove}
              >
                {t("slides-delete")}
              </button>
            </div>
          );
        })}
        <button type="button" class="primary" onClick={() => choose(() => page.startDraft())}>
          {t("slides-new")}
        </button>
        <FileButton
          label={t("slides-open-file")}
          accept=".md,.markdown,.txt"
          onChoose={(file) => choose(() => page.openFile(file))}
        />
      </>
    );
  }

  return <Menu label={t("slides-drafts")} choices={choices} />;
}
