// The figure as a reader will see it, and the fields that change it.

import { useEffect, useMemo, useRef } from "preact/hooks";
import { Figure } from "../../element/figure.js";
import { isDrag } from "../../element/gestures/pointer.js";
import { useMessages } from "../../element/use-messages.js";
import type { Point } from "../../model/figure.js";
import { taskWarning } from "../../task/warning.js";
import { useModeModel, useStore } from "../use-store.js";
import { LOOK_FIELDS, OptionField, OptionFields, TASK_FIELDS } from "./option-fields.js";
import { type Choices, LARGEST_PREVIEW, ShareModel } from "./share-model.js";

const MARKINGS = { region: "share-mark-region", cell: "share-mark-cell", triangle: "share-mark-triangle" };

export function Preview() {
  const t = useMessages();
  const store = useStore();
  const share = useModeModel(ShareModel);
  const press = useRef<Point | undefined>(undefined);
  useEffect(() => () => share.closePreview(), [share]);
  const figure = share.preview();
  if (!figure) return <p class="hint">{t("share-no-preview", { side: LARGEST_PREVIEW })}</p>;

  function notePress(event: PointerEvent): void {
    const [target] = event.composedPath();
    const isOnBoard = target instanceof Element && target.matches("[part=board], [part=canvas]");
    press.current = isOnBoard ? [event.x, event.y] : undefined;
  }

  function markOnClick({ x, y }: MouseEvent): void {
    const isClick = press.current && !isDrag(press.current, [x, y]);
    if (isClick && !share.options.task) store.attempt(() => share.toggleMark(), 0);
    press.current = undefined;
  }

  return (
    <figure id="preview">
      <figcaption class="hint">{t("share-preview")}</figcaption>
      <Figure model={figure} onPointerDown={notePress} onClick={markOnClick} />
    </figure>
  );
}

export function FigureSettings() {
  const t = useMessages();
  const store = useStore();
  const share = useModeModel(ShareModel);
  // The search for a goal is slow, so it waits for the preview, which waits for the end of a stroke.
  const warning = useMemo(() => taskWarning(share.figure, t), [share.preview(), t]);
  return (
    <div>
      <details>
        <summary>{t("share-options")}</summary>
        <OptionFields fields={LOOK_FIELDS} />
      </details>
      <details>
        <summary>{t("share-marks-title")}</summary>
        <div class="option-fields">
          <label class="field">
            <span>{t("share-marking")}</span>
            <select
              value={share.choices.marking}
              onChange={(event) => share.choose({ marking: event.currentTarget.value as Choices["marking"] })}
            >
              {Object.entries(MARKINGS).map(([marking, message]) => (
                <option key={marking} value={marking}>
                  {t(message)}
                </option>
              ))}
            </select>
          </label>
          <OptionField field={{ name: "mark", label: "share-marks", input: "text" }} />
        </div>
      </details>
      <details>
        <summary>{t("share-task-title")}</summary>
        <OptionFields fields={TASK_FIELDS} />
        {store.editingTask && <p class="hint">{t("share-task-start")}</p>}
      </details>
      <p class="hint warning" role="status">
        {warning}
      </p>
    </div>
  );
}
