// The Rows and Columns fields.

import { useRef } from "preact/hooks";
import { undoKeyOf } from "../../element/gestures/keys.js";
import { useModeModel, useStore } from "../use-store.js";
import { type Dimension, DrawModel, MAX_SIDE } from "./draw-model.js";

export function SizeFields() {
  const { t } = useStore();
  return (
    <div class="size">
      <SizeField dimension="rows" label={t("draw-rows")} />×
      <SizeField dimension="cols" label={t("draw-cols")} />
    </div>
  );
}

function SizeField({ dimension, label }: { dimension: Dimension; label: string }) {
  const store = useStore();
  const model = useModeModel(DrawModel);
  const typed = model.typed[dimension];
  /** An arrow key that is held resizes once, when it comes up. */
  const isArrowDown = useRef(false);

  function confirm(): void {
    isArrowDown.current = false;
    model.confirmSize(dimension);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === "ArrowUp" || event.key === "ArrowDown") isArrowDown.current = true;
    if (event.key === "Enter") confirm();
    if (event.key === "Escape") model.cancelSize(dimension);
    const action = undoKeyOf(event);
    if (!action) return;
    // The field's own undo would bring back the number, but not the strokes.
    event.preventDefault();
    if (model.typed[dimension]) model.cancelSize(dimension);
    else store.attempt(() => store.figure[action]());
  }

  return (
    <input
      type="number"
      min={1}
      max={MAX_SIDE}
      inputMode="numeric"
      aria-label={label}
      title={label}
      value={typed?.text ?? store.figure.state[dimension]}
      onInput={(event) => model.typeSize(dimension, event.currentTarget.value)}
      onChange={() => isArrowDown.current || confirm()}
      onKeyDown={onKeyDown}
      onKeyUp={() => isArrowDown.current && confirm()}
      onBlur={confirm}
    />
  );
}
