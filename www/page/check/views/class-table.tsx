// A class's files, with a row for each.

import { useEffect, useRef } from "preact/hooks";
import { useMessages } from "../../../element/use-messages.js";
import { useModel } from "../../../element/use-model.js";
import { methodTitle } from "../../../lesson/methods.js";
import type { Outcome } from "../../../wasm/checker.js";
import { messageText } from "../../../wasm/errors.js";
import { saveFile } from "../../files/save-file.js";
import { Thumbnail } from "../../thumbnail.js";
import type { Classroom, Entry } from "../classroom.js";
import type { CheckModel } from "../model.js";

/** A larger board is given by its size. */
const MAX_WRITTEN_SIDE = 4;
const PICTURE_SIZE = 64;
const COLUMNS = [
  "check-class-file",
  "check-class-outcome",
  "check-class-board",
  "check-class-mistake",
  "check-class-time",
];
const OUTCOMES: Record<Outcome, string> = {
  passed: "check-outcome-passed",
  wrong: "check-outcome-wrong",
  error: "check-outcome-error",
  slow: "check-outcome-slow",
  incomplete: "check-outcome-incomplete",
  unchecked: "check-outcome-unchecked",
};

export function ClassTable({ model, classroom }: { model: CheckModel; classroom: Classroom }) {
  const t = useMessages();
  const { entries, summary, isRunning } = useModel(classroom);
  const done = entries.filter(({ row }) => row).length;
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => title.current?.focus(), [classroom]);
  const save = () => saveFile("class.csv", classroom.csv(t), "text/csv");
  return (
    <div id="checker" class="checker class-table">
      <div class="bar">
        <button type="button" class="quiet" onClick={() => model.showClass(false)}>
          <span aria-hidden="true">←&nbsp;</span>
          {t("check-class-back")}
        </button>
        <h2 ref={title} tabIndex={-1}>
          {t("check-class-title")}
        </h2>
        {isRunning && (
          <button type="button" onClick={() => classroom.stop()}>
            {t("check-stop")}
          </button>
        )}
        {!isRunning && done > 0 && (
          <button type="button" class="primary" onClick={save}>
            {t("check-class-save")}
          </button>
        )}
      </div>
      <div class="stack class-summary" role="status">
        {isRunning && <progress aria-labelledby="check-class-progress" value={done} max={entries.length} />}
        {(isRunning || done < entries.length) && (
          <p id="check-class-progress">{t("check-class-progress", { done, count: entries.length })}</p>
        )}
        {!isRunning && summary.map((sentence) => <p key={sentence}>{messageText(sentence, t)}</p>)}
      </div>
      <div class="table-scroll">
        <table>
          <thead>
            <tr>
              {COLUMNS.map((id) => (
                <th key={id} scope="col">
                  {t(id)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {entries.map((entry, place) => (
              <Row key={place} entry={entry} model={model} />
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint">{t("check-class-hint")}</p>
    </div>
  );
}

function Row({ entry: { name, source, row }, model }: { entry: Entry; model: CheckModel }) {
  const t = useMessages();
  const { outcome, board = "", mistake, error } = row?.verdict ?? {};
  const side = board.split("-").length;
  return (
    <tr>
      <th scope="row">
        {source ? (
          <button type="button" class="link" onClick={() => model.openAndCheck(source)}>
            {name}
          </button>
        ) : (
          name
        )}
      </th>
      <td class={outcome ? `outcome-name ${outcome}` : "hint"}>
        {t(outcome ? OUTCOMES[outcome] : "check-class-waiting")}
      </td>
      <td class="failing-board">
        {board && <Thumbnail board={board} size={PICTURE_SIZE} />}
        {side > MAX_WRITTEN_SIDE ? `${side}×${side}` : <code>{board}</code>}
      </td>
      <td>{mistake ? `${methodTitle(mistake, t)} (${mistake})` : error && messageText(error, t)}</td>
      <td>{row?.timeRatio !== undefined && t("check-class-ratio", { ratio: row.timeRatio })}</td>
    </tr>
  );
}
