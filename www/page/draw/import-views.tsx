// The ways to bring a board in, and the questions that a text may raise.

import { useEffect, useRef } from "preact/hooks";
import type { Translate } from "../../language/messages.js";
import type { Reading } from "../../model/types.js";
import { errorText } from "../../wasm/errors.js";
import { Dialog, FileButton } from "../controls.js";
import { Thumbnail } from "../thumbnail.js";
import { useListener } from "../use-listener.js";
import { useModeModel, useStore } from "../use-store.js";
import { Importer } from "./importer.js";
import { showBoard } from "./show-board.js";

/** A longer text would make the box slow, so it is read without going into it. */
const MAX_BOX_CHARACTERS = 100_000;
const MAX_CHOICES = 24;

function labelOf({ rows, cols, lines }: Reading, index: number, t: Translate): string {
  const board = { number: index + 1, size: `${rows}×${cols}` };
  if (!lines) return t("import-board", board);
  const [first, last] = lines;
  const place = { ...board, first: String(first), last: String(last) };
  return t(first === last ? "import-board-on-line" : "import-board-on-lines", place);
}

/** Whether a pasted text belongs to the field that it goes into. A size field has no use for a board. */
function isForField(target: EventTarget | undefined, text: string): boolean {
  if (!(target instanceof HTMLElement)) return false;
  if (target.matches(".size input")) return /^\s*\d+\s*$/.test(text);
  if (target.id === "text") return text.length < MAX_BOX_CHARACTERS;
  return (
    target.isContentEditable ||
    target.matches("textarea:not([readonly]), input:is([type=text], [type=number])")
  );
}

/** Reads what is pasted or dropped anywhere on the page. */
export function PasteAndDrop() {
  const importer = useStore().modelOf(Importer);
  function receive(event: Event, data: DataTransfer | null): void {
    if (event.defaultPrevented) return;
    const text = data?.getData("text/plain") ?? "";
    const file = data?.files[0];
    // A spreadsheet copies its cells both as text and as an image.
    const isFile = file && !(text && file.type.startsWith("image/"));
    if (!isFile && (!text || isForField(event.composedPath()[0], text))) return;
    event.preventDefault();
    (isFile ? importer.readFile(file) : importer.read(text)).then(showBoard);
  }
  useListener("paste", (event) => receive(event, event.clipboardData));
  useListener("drop", (event) => receive(event, event.dataTransfer));
  useListener("dragover", (event) => event.preventDefault());
  return null;
}

export function OpenBoard() {
  const { t } = useStore();
  const importer = useModeModel(Importer);

  /** The browser puts the text in, so it can be undone. It is read at once only if it fills the whole box. */
  function onPaste(event: ClipboardEvent): void {
    const box = event.currentTarget as HTMLTextAreaElement;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const fillsBox = box.selectionEnd - box.selectionStart === box.value.length;
    if (!fillsBox || !text || !isForField(box, text)) return;
    setTimeout(async () => {
      // A phone's keyboard would hide the board, and keep the page scrolled to the box.
      if (matchMedia("(pointer: coarse)").matches) box.blur();
      await importer.read(text);
      showBoard();
    });
  }

  return (
    <section>
      <h2>{t("import-heading")}</h2>
      <label>
        {t("import-label")}
        <textarea
          id="text"
          rows={2}
          spellcheck={false}
          autocapitalize="off"
          placeholder={'["/\\\\","\\\\/"]'}
          value={importer.typed}
          onInput={(event) => importer.type(event.currentTarget.value)}
          onPaste={onPaste}
        />
      </label>
      <div class="row">
        <button type="button" onClick={() => importer.read(importer.typed).then(showBoard)}>
          {t("import-read")}
        </button>
        <FileButton label={t("import-file")} onChoose={(file) => importer.readFile(file).then(showBoard)} />
      </div>
    </section>
  );
}

/** Under the board, so that the list and the board that it opens are in sight together. */
export function FoundBoards() {
  const { t } = useStore();
  const importer = useModeModel(Importer);
  const strip = useRef<HTMLElement>(null);
  const { found } = importer;
  useEffect(() => strip.current?.scrollIntoView({ block: "nearest" }), [found?.readings]);
  if (!found) return null;
  return (
    <section ref={strip} id="found" class="strip" aria-label={t("import-found")}>
      <div>
        <p role="status">{t("import-found-count", { count: found.readings.length })}</p>
        <select
          aria-label={t("import-list")}
          hidden={found.readings.length === 1}
          value={found.index}
          onChange={(event) => importer.choose(event.currentTarget.selectedIndex)}
        >
          {found.readings.map((reading, index) => (
            <option key={index} value={index}>
              {labelOf(reading, index, t)}
            </option>
          ))}
        </select>
        {found.excerpt && (
          <textarea
            readOnly
            wrap="off"
            rows={Math.min(3, found.excerpt.split("\n").length)}
            aria-label={t("import-lines")}
            value={found.excerpt}
          />
        )}
      </div>
      <div class="row">
        <button type="button" onClick={() => importer.accept()}>
          {t("import-accept")}
        </button>
        <button type="button" class="quiet" onClick={() => importer.reject()}>
          {t("import-reject")}
        </button>
      </div>
    </section>
  );
}

export function WhichBoard() {
  const { t } = useStore();
  const importer = useModeModel(Importer);
  const { question } = importer;
  if (!question) return null;
  return (
    <Dialog title={t("import-question")} onClose={() => importer.dropQuestion()}>
      <p class="hint">{errorText(question.error, t)}</p>
      <div class="choices">
        {question.readings.slice(0, MAX_CHOICES).map((reading, index) => (
          <button key={index} type="button" onClick={() => importer.choose(index)}>
            <Thumbnail board={reading} size={120} />
            {labelOf(reading, index, t)}
          </button>
        ))}
      </div>
      {question.readings.length > MAX_CHOICES && <p class="hint">{t("import-more")}</p>}
      <button type="button" class="quiet" onClick={() => importer.dropQuestion()}>
        {t("import-none")}
      </button>
    </Dialog>
  );
}
