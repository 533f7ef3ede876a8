// The lists of named and recent boards.

import { useEffect } from "preact/hooks";
import { IconButton } from "../../element/icon-button.js";
import { useModel } from "../../element/use-model.js";
import { errorText } from "../../wasm/errors.js";
import { Dialog } from "../controls.js";
import type { Session } from "../storage/session.js";
import { Thumbnail } from "../thumbnail.js";
import { useListener } from "../use-listener.js";
import { useModeModel, useStore } from "../use-store.js";
import { Library } from "./library.js";
import { showBoard } from "./show-board.js";

const MORE_ICON = "M5 12h.5M12 12h.5M19 12h.5";
const MAX_TITLE_LENGTH = 80;

const sizeOf = ({ rows, cols }: Session) => `${rows}×${cols}`;

function when(time: number, language: string): string {
  const date = new Date(time);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(language, isToday ? { timeStyle: "short" } : { month: "short", day: "numeric" });
}

interface TitleFormProps {
  title?: string;
  action: string;
  onSubmit(title: string, form: HTMLFormElement): void;
}

function TitleForm({ title, action, onSubmit }: TitleFormProps) {
  const label = useStore().t("draw-title");
  function submit(event: Event): void {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    onSubmit(String(new FormData(form).get("title")).trim(), form);
  }
  return (
    <form class="row" onSubmit={submit}>
      <input
        type="text"
        name="title"
        required
        pattern=".*\S.*"
        maxLength={MAX_TITLE_LENGTH}
        autocomplete="off"
        aria-label={label}
        placeholder={label}
        defaultValue={title}
      />
      <button type="submit">{action}</button>
    </form>
  );
}

export function NamedBoards() {
  const { t, storage, language } = useStore();
  const library = useModeModel(Library);
  const save = async (title: string, form: HTMLFormElement) =>
    (await library.saveCopy(title)) && form.reset();
  return (
    <section id="named">
      <h2>{t("draw-named")}</h2>
      <TitleForm action={t("draw-keep")} onSubmit={save} />
      {useModel(storage).named.map((session) => (
        <div key={session.id} class="named-board">
          <button type="button" class="quiet" onClick={() => library.open(session).then(showBoard)}>
            <Thumbnail board={session.picture || "0"} size={112} />
            <b>{session.title}</b> {sizeOf(session)} <time>{when(session.time, language)}</time>
          </button>
          <IconButton
            label={t("draw-more-for", { title: session.title ?? "" })}
            path={MORE_ICON}
            onClick={() => library.edit(session)}
          />
        </div>
      ))}
      {library.editing && <NamedBoardDialog session={library.editing} />}
    </section>
  );
}

function NamedBoardDialog({ session }: { session: Session }) {
  const store = useStore();
  const { t } = store;
  const library = store.modelOf(Library);
  const { title = "" } = session;

  return (
    <Dialog title={title} onClose={() => library.edit(undefined)}>
      <TitleForm
        title={title}
        action={t("draw-rename")}
        onSubmit={(title) => library.rename(session, title)}
      />
      <div class="row">
        <button type="button" onClick={() => library.saveAsFile(session)}>
          {t("storage-save-file")}
        </button>
        <button
          type="button"
          onClick={() => confirm(t("draw-delete-question", { title })) && library.delete(session)}
        >
          {t("draw-delete")}
        </button>
        <button type="button" class="quiet" onClick={() => library.edit(undefined)}>
          {t("draw-cancel")}
        </button>
      </div>
    </Dialog>
  );
}

export function RecentBoards() {
  const { t, storage, language } = useStore();
  const library = useModeModel(Library);
  const { recent, recentProblem } = useModel(storage);

  const refresh = () => void storage.refresh();
  useEffect(refresh, []);
  useListener("focus", refresh);
  useListener("pageshow", refresh);
  // Another tab changes its mark in localStorage whenever it leaves a board.
  useListener("storage", refresh);

  if (!recent.length) return null;
  return (
    <section id="recent">
      <h2>{t("draw-recent")}</h2>
      {recentProblem && (
        <p class="hint">{t("storage-recent-not-safe", { reason: errorText(recentProblem, t) })}</p>
      )}
      <div id="recent-boards">
        {recent.slice(0, library.recentShown).map((session, index) => (
          // The key is the place, so that the focus stays there when its board is opened and leaves the list.
          <button
            key={index}
            type="button"
            class="quiet"
            onClick={() => library.open(session).then(showBoard)}
          >
            <Thumbnail board={session.picture} size={112} />
            <span>{sizeOf(session)}</span> <time>{when(session.time, language)}</time>
          </button>
        ))}
      </div>
      <div class="row">
        {recent.length > library.recentShown && (
          <button type="button" class="quiet" onClick={() => library.showMore()}>
            {t("draw-show-more")}
          </button>
        )}
        <button
          type="button"
          class="quiet"
          onClick={() => confirm(t("draw-forget-question")) && library.forgetRecent()}
        >
          {t("draw-forget")}
        </button>
      </div>
    </section>
  );
}
