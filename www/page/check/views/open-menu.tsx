// The ways to fill the editor, other than typing and pasting.

import { useRef } from "preact/hooks";
import { useMessages } from "../../../element/use-messages.js";
import { FileButton } from "../../controls.js";
import type { CheckModel } from "../model.js";

export function OpenMenu({ model }: { model: CheckModel }) {
  const t = useMessages();
  const menu = useRef<HTMLDetailsElement>(null);
  const drafts = model.otherDrafts;
  const close = () => {
    menu.current?.removeAttribute("open");
    menu.current?.querySelector("summary")?.focus();
  };
  const choose = (open: () => void) => () => {
    close();
    open();
  };
  const openFiles = (...files: File[]) => {
    close();
    model.openFiles(files);
  };
  return (
    <details ref={menu} class="open-menu" onKeyDown={({ key }) => key === "Escape" && close()}>
      <summary class="button">{t("check-open")}</summary>
      <div class="open-list">
        <button type="button" onClick={choose(() => model.openStarter())}>
          {t("check-starter")}
        </button>
        <button type="button" onClick={choose(() => model.openExample())}>
          {t("check-example")}
        </button>
        <FileButton multiple label={t("check-open-files")} onChoose={openFiles} />
        {drafts.length > 0 && <p class="hint">{t("check-drafts")}</p>}
        {drafts.map((draft) => {
          const start = draft.code.trim().split("\n", 1).join().slice(0, 80);
          return (
            <button key={draft.id} type="button" onClick={choose(() => model.open(draft))}>
              {draft.time ? t("check-draft", { start, time: new Date(draft.time) }) : start}
            </button>
          );
        })}
      </div>
    </details>
  );
}
