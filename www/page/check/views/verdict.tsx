// A verdict, with the failing board and what the code did on it.

import { CopyButton } from "../../../element/copy-button.js";
import { useMessages } from "../../../element/use-messages.js";
import { messageText } from "../../../wasm/errors.js";
import type { CheckModel, VerdictResult } from "../model.js";
import { HeldPictures, PasteArray } from "./held.js";
import { Printed } from "./printed.js";

export function Verdict({ model, checked }: { model: CheckModel; checked: VerdictResult }) {
  const t = useMessages();
  const { verdict, held, output, canShrink } = checked;
  const { outcome, headline, notes, board, literal, expected, lesson, mistake } = verdict;
  return (
    <>
      <h3 class={outcome} tabIndex={-1}>
        {messageText(headline, t)}
      </h3>
      {held && <HeldPictures model={held} expected={expected ?? 0} />}
      <ul>
        {notes.map((note) => (
          <li key={note}>{messageText(note, t)}</li>
        ))}
      </ul>
      {literal && (
        <div class="bar">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <pre class="test-case" tabIndex={0}>
            {literal}
          </pre>
          <CopyButton label={t("check-copy-test-case")} text={() => literal} />
          <a class="button" href={`#board=${board}&method=${lesson}${mistake ? "&step=end" : ""}`}>
            {t(mistake ? "check-see-mistake" : "check-see-lesson")}
          </a>
        </div>
      )}
      {canShrink && !model.isStale && (
        <div class="bar">
          <button type="button" onClick={() => model.offerNextFile()}>
            {t("check-smaller-board")}
          </button>
        </div>
      )}
      {output && (
        <details open>
          <summary>{t("check-output")}</summary>
          <Printed output={output} />
        </details>
      )}
      {held && outcome === "wrong" && <PasteArray model={held} />}
    </>
  );
}
