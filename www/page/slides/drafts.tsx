// The list of the drafts in this browser, with the ways to start another.

import { useRef, useState } from "preact/hooks";
import { Dialog } from "../controls.js";
import { useStore } from "../use-store.js";
import type { SlidesPage } from "./slides-page.js";

export function DraftsButton({ page }: { page: SlidesPage }) {
  const { t } = useStore();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {t("slides-drafts")}
      </button>
      {isOpen && <DraftsDialog page={page} onClose={() => setOpen(false)} />}
    </>
  );
}

function DraftsDialog({ page, onClose }: { page: SlidesPage; onClose(): void }) {
  const store = useStore();
  const { t, language } = store;
  const picker = useRef<HTMLInputElement>(null);
  const titleOf = (text: string) => /^#+ +(.{1,60})/m.exec(text)?.[1] ?? t("slides-no-title");
  const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

  function choose(action: () => unknown): void {
    onClose();
    store.attempt(action, 0);
  }

  return (
    <Dialog title={t("slides-drafts")} onClose={onClose}>
      <div class="slides-choices">
        {page.drafts.map(({ id, text, time }) => (
          <div key={id} class="slides-draft">
            <button
              type="button"
              aria-current={id === page.draft?.id}
              onClick={() => choose(() => store.setPlace({ draft: id }))}
            >
              {titleOf(text)}
              <span class="hint">{dates.format(time)}</span>
            </button>
            <button
              type="button"
              class="quiet"
              aria-label={t("slides-delete-named", { title: titleOf(text) })}
              onClick={() =>
                confirm(t("slides-confirm-delete", { title: titleOf(text) })) && page.deleteDraft(id)
              }
            >
              {t("slides-delete")}
            </button>
          </div>
        ))}
        <button type="button" class="primary" onClick={() => choose(() => page.startDraft())}>
          {t("slides-new")}
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          {t("slides-open-file")}
        </button>
        <input
          ref={picker}
          type="file"
          accept=".md,.markdown,.txt"
          hidden
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) choose(() => page.openFile(file));
          }}
        />
        <button type="button" class="quiet" onClick={onClose}>
          {t("slides-close")}
        </button>
      </div>
    </Dialog>
  );
}
