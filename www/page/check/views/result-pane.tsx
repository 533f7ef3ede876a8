// What came of the last run, or how to start one.

import { useEffect, useRef } from "preact/hooks";
import { useMessages } from "../../../element/use-messages.js";
import { FileButton } from "../../controls.js";
import type { CheckModel, Result } from "../model.js";
import type { Progress } from "../runner.js";
import { Examples } from "./examples.js";
import { OneFileSteps } from "./one-file-steps.js";
import { Verdict } from "./verdict.js";

const STAGES: Record<Progress["stage"], string> = {
  loading: "check-loading",
  starting: "check-starting",
  checking: "check-checking",
  watching: "check-watching",
};
const NOTICES = { empty: "check-empty", stopped: "check-stopped", unreadable: "check-file-unreadable" };

export function ResultPane({ model }: { model: CheckModel }) {
  const t = useMessages();
  const { result, progress, isStale } = model;
  const pane = useRef<HTMLElement>(null);

  // A result is read out, and on a phone scrolled to, unless the person is typing.
  useEffect(() => {
    const isTyping = document.activeElement?.matches("[contenteditable]");
    if (!result || isTyping) return;
    pane.current?.querySelector("h3")?.focus({ preventScroll: true });
    pane.current?.scrollIntoView({ block: "nearest" });
  }, [result]);

  return (
    <section ref={pane} class={isStale ? "result stale" : "result"} aria-label={t("check-result")}>
      {model.classroom && (
        <button type="button" class="link" onClick={() => model.showClass(true)}>
          {t("check-class-return")}
        </button>
      )}
      {progress && <Running progress={progress} onStop={() => model.stop()} />}
      {isStale && (
        <p class="banner" role="status">
          {t(result?.kind === "one-file" ? "check-stale-file" : "check-stale")}
        </p>
      )}
      {result && <ResultView model={model} result={result} />}
      {!result && !progress && <Introduction model={model} />}
    </section>
  );
}

function ResultView({ model, result }: { model: CheckModel; result: Result }) {
  const t = useMessages();
  switch (result.kind) {
    case "verdict":
      return <Verdict model={model} checked={result} />;
    case "examples":
      return <Examples runs={result.runs} />;
    case "one-file":
      return model.isStale ? null : <OneFileSteps model={model} file={result.file} />;
    case "notice":
      return <h3 tabIndex={-1}>{t(NOTICES[result.notice])}</h3>;
  }
}

function Running({ progress, onStop }: { progress: Progress; onStop(): void }) {
  const t = useMessages();
  const { stage, count = 0, fraction } = progress;
  return (
    <div class="running">
      {/* A bar that has had a value must be replaced to show that it has none. */}
      <progress key={fraction === undefined} aria-labelledby="check-stage" value={fraction} />
      <p id="check-stage">{t(STAGES[stage], { count })}</p>
      <button type="button" onClick={onStop}>
        {t("check-stop")}
      </button>
    </div>
  );
}

function Introduction({ model }: { model: CheckModel }) {
  const t = useMessages();
  return (
    <>
      <h3>{t("check-welcome-title")}</h3>
      <p>{t("check-welcome")}</p>
      <p class="hint">{t("check-welcome-privacy")}</p>
      <div class="bar">
        <button type="button" onClick={() => model.openExample()}>
          {t("check-try-example")}
        </button>
      </div>
      <div class="for-teachers">
        <p>{t("check-welcome-class")}</p>
        <FileButton
          multiple
          label={t("check-choose-files")}
          onChoose={(...files) => model.openFiles(files)}
        />
      </div>
    </>
  );
}
