// For a compiled language: one file to run elsewhere, and a field for the line that it prints.

import { CopyButton } from "../../../element/copy-button.js";
import { useMessages } from "../../../element/use-messages.js";
import type { ProgramFile } from "../../../wasm/checker.js";
import { errorText } from "../../../wasm/errors.js";
import { saveFile } from "../../files/save-file.js";
import type { CheckModel } from "../model.js";

export function OneFileSteps({ model, file }: { model: CheckModel; file: ProgramFile }) {
  const t = useMessages();
  const { language, name, command, text, boards } = file;
  return (
    <>
      <h3 tabIndex={-1}>{t("check-file-title", { language })}</h3>
      <ol class="steps">
        <li>
          <p>{t("check-file-take", { boards })}</p>
          <div class="bar">
            <CopyButton label={t("check-file-copy")} text={() => text} />
            <button type="button" onClick={() => saveFile(name, text, "text/plain")}>
              {t("check-file-save", { name })}
            </button>
          </div>
        </li>
        <li>
          <p>{t("check-file-run")}</p>
          <pre class="command">{command}</pre>
        </li>
        <li>
          <label>
            {t("check-file-paste")}
            <textarea
              key={text}
              rows={3}
              spellcheck={false}
              onInput={({ currentTarget }) => model.takePrintedLine(currentTarget.value)}
            />
          </label>
          <p class="problem" role="alert">
            {model.lineError ? errorText(model.lineError, t) : ""}
          </p>
        </li>
      </ol>
    </>
  );
}
