// The code, its language, and the buttons that run it.

import { useRef } from "preact/hooks";
import { useMessages } from "../../../element/use-messages.js";
import { useStore } from "../../use-store.js";
import { languageNamed, languages } from "../languages.js";
import type { CheckModel } from "../model.js";
import { CodeEditor } from "./code-editor.js";
import { OpenMenu } from "./open-menu.js";

/** A link in slides may have opened the checker, and then the way back is to that slide. */
function BackButton() {
  const store = useStore();
  const slides = store.cameFrom?.mode === "slides" ? store.cameFrom.place : undefined;
  const slidesLabel = slides?.course ? "check-back-to-course" : "check-back-to-slides";
  return (
    <button
      type="button"
      class="quiet"
      onClick={() => (slides ? store.open("slides", slides) : store.close())}
    >
      <span aria-hidden="true">←&nbsp;</span>
      {store.t(slides ? slidesLabel : "check-back-to-board")}
    </button>
  );
}

export function CodePane({ model }: { model: CheckModel }) {
  const t = useMessages();
  const checkButton = useRef<HTMLButtonElement>(null);
  const { code, language } = model.source;
  const isRunning = model.progress !== undefined;
  return (
    <section class="code-pane" aria-labelledby="check-title">
      <div class="bar">
        <BackButton />
        <h2 id="check-title">{t("check-title")}</h2>
        <select
          aria-label={t("check-language")}
          value={language}
          onChange={({ currentTarget }) => model.setLanguage(currentTarget.value)}
        >
          {languages().map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </div>
      <CodeEditor
        code={code}
        language={language}
        faultLine={model.faultLine}
        describedBy="check-keys"
        onEdit={(edited, isPaste) => model.edit(edited, isPaste)}
        onCheck={() => model.check()}
        onLeave={() => checkButton.current?.focus()}
      />
      <div class="bar">
        <button
          ref={checkButton}
          type="button"
          class="primary"
          aria-disabled={isRunning}
          onClick={() => model.check()}
        >
          {t("check-check")}
        </button>
        {languageNamed(language).runtime && (
          <button type="button" aria-disabled={isRunning} onClick={() => model.runExamples()}>
            {t("check-run-examples")}
          </button>
        )}
        <OpenMenu model={model} />
      </div>
      <p class="hint" id="check-keys">
        {t("check-keys")}
      </p>
      {!model.isSaved && (
        <p class="problem" role="alert">
          {t("check-not-kept")}
        </p>
      )}
    </section>
  );
}
