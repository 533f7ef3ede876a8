// The few tools that are always under the board.

import { IconButton, UNDO_ICON } from "../../element/icon-button.js";
import { useModel } from "../../element/use-model.js";
import { Toggle } from "../controls.js";
import { useStore } from "../use-store.js";
import { DrawModel } from "./draw-model.js";
import { SizeFields } from "./size-fields.js";

const REDO_ICON = "m15 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h3";

export function Toolbar() {
  const store = useStore();
  const { t } = store;
  const figure = useModel(store.figure);
  const { canUndo, canRedo, options, pen, mirror } = figure.state;
  // Outside the Draw tab, nothing else shows why a click draws what it does.
  const hasHiddenPen = store.mode !== "draw" && (pen !== "cycle" || mirror !== "none");

  function resetPen(): void {
    figure.setPen("cycle");
    figure.setMirror("none");
  }

  const button = (label: string, onClick: () => void) => (
    <button type="button" class="quiet" onClick={onClick}>
      {label}
    </button>
  );
  const history = (
    <>
      <IconButton
        label={t("draw-undo")}
        path={UNDO_ICON}
        isIdle={!canUndo}
        onClick={() => store.attempt(() => figure.undo())}
      />
      <IconButton
        label={t("draw-redo")}
        path={REDO_ICON}
        isIdle={!canRedo}
        onClick={() => store.attempt(() => figure.redo())}
      />
    </>
  );

  const penReset = hasHiddenPen && button(t("draw-reset-pen"), resetPen);

  // The other tools would do a task for its reader.
  if (options.task) {
    return (
      <div class="toolbar">
        {figure.state.editable && history}
        {figure.state.editable && penReset}
        {button(t("draw-close-task"), () => store.endTask())}
      </div>
    );
  }
  return (
    <div class="toolbar">
      <div>
        {history}
        {button(t("draw-random"), () => store.modelOf(DrawModel).randomise())}
        {button(t("draw-clear"), () => store.attempt(() => figure.clear()))}
      </div>
      <SizeFields />
      <div>
        {!store.hasLesson && (
          <Toggle
            label={t("draw-numbers")}
            checked={!!options.numbers}
            onChange={(numbers) => figure.setOptions({ numbers })}
          />
        )}
        <Toggle
          label={t("draw-hide-count")}
          checked={!!options.hideCount}
          onChange={(hideCount) => figure.setOptions({ hideCount })}
        />
      </div>
      {penReset}
      {options.mark && button(t("draw-clear-marks"), () => figure.setOptions({ mark: null }))}
      {store.hasLesson && button(t("page-close-lesson"), () => store.endLesson())}
    </div>
  );
}
