// The count, a line about what is pointed at, the zoom buttons, and the same facts for screen readers.

import { useRef } from "preact/hooks";
import type { Translate } from "../language/messages.js";
import { countWords } from "../lesson/captions.js";
import type { FigureState } from "../model/figure.js";
import type { TagModel } from "../model/tag.js";
import type { Spot } from "../wasm/engine.js";
import { Button } from "./button.js";
import { IconButton, UNDO_ICON } from "./icon-button.js";
import { type Stage, ZOOM_FACTOR } from "./stage.js";
import { useMessages } from "./use-messages.js";

/** A board with no more cells than this on a side needs no zoom buttons. */
const SMALL_SIDE = 8;
const MINUS_ICON = "M5 12h14";
const PLUS_ICON = "M5 12h14M12 5v14";
const FIT_ICON = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

export function Bar({ tag, stage }: { tag: TagModel; stage: Stage }) {
  const t = useMessages();
  const countNode = useRef<HTMLSpanElement>(null);
  const { figure } = tag;
  const { state } = figure;
  const { options, hidesCount } = state;
  const count = countWords(state, t) ?? t("figure-count", { count: state.count });

  function showCount(): void {
    figure.setOptions({ hideCount: false });
    // The count takes the button's place and its focus. On the board, another Space would draw.
    countNode.current?.focus({ preventScroll: true });
  }

  return (
    <div class={options.bare ? "bar unseen" : "bar"} part="bar">
      <span ref={countNode} class="count" part="count" tabIndex={-1} hidden={hidesCount}>
        {!hidesCount && count}
      </span>
      {options.hideCount && !options.task && (
        <Button class="reveal" part="button count" onClick={showCount}>
          {t("figure-show-count")}
        </Button>
      )}
      <Tools state={state} stage={stage} />
      <span class="detail" part="detail">
        {detail(state, t)}
      </span>
      <span class="spoken" role="status">
        {spoken(state, tag.countIsNews, t)}
      </span>
    </div>
  );
}

function Tools({ state, stage }: { state: FigureState; stage: Stage }) {
  const t = useMessages();
  const { zoom, minZoom, maxZoom } = state.view;
  const isFitted = zoom <= minZoom;
  const needsZoom = Math.max(state.rows, state.cols) > SMALL_SIDE || !isFitted;
  // The full page has Undo among its own tools. A lesson has buttons enough, so it gets Undo only after an edit.
  const hasUndo =
    state.editable && !stage.host.immersive && (!state.lesson || state.canUndo || state.canRedo);
  return (
    <div class="tools">
      {hasUndo && (
        <IconButton
          path={UNDO_ICON}
          label={t("figure-undo")}
          isIdle={!state.canUndo}
          onClick={() => stage.undo()}
        />
      )}
      {needsZoom && (
        <>
          <IconButton
            path={MINUS_ICON}
            label={t("figure-zoom-out")}
            isIdle={isFitted}
            onClick={() => stage.moveView(1 / ZOOM_FACTOR)}
          />
          <IconButton
            path={PLUS_ICON}
            label={t("figure-zoom-in")}
            isIdle={zoom >= maxZoom}
            onClick={() => stage.moveView(ZOOM_FACTOR)}
          />
          <IconButton
            path={FIT_ICON}
            label={t("figure-zoom-fit")}
            isIdle={isFitted}
            onClick={() => stage.moveView(0)}
          />
        </>
      )}
    </div>
  );
}

/** The line under the count: what is pointed at, or else a hint about zooming. */
function detail(state: FigureState, t: Translate) {
  const spot = state.pointed ?? (state.showsCursor ? state.cursor : undefined);
  if (spot) {
    const cell = t("figure-cell", { row: String(spot.row), col: String(spot.col) });
    return [cell, regionsAt(spot, state, t)].filter(Boolean).join(" \u00b7 ");
  }
  if (state.view.hidesNumbers) return <span class="hint">{t("figure-zoom-for-numbers")}</span>;
  if (state.editable && !state.view.editable) return <span class="hint">{t("figure-zoom-to-edit")}</span>;
  return null;
}

function spoken(state: FigureState, countIsNews: boolean, t: Translate): string {
  const cursor = state.showsCursor ? state.cursor : undefined;
  const sentences = [
    cursor && t("figure-cursor", { row: String(cursor.row), col: String(cursor.col), digit: cursor.digit }),
    cursor && regionsAt(cursor, state, t),
    countIsNews && !state.hidesCount && t("figure-count", { count: state.count }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** A lesson shows its own groups, so it says nothing of the regions. */
function regionsAt({ regions }: Spot, { lesson, hidesCount }: FigureState, t: Translate): string {
  if (lesson) return "";
  const sentences = regions.map(({ number, area, enclosed }) => {
    // A region's number would give a hidden count away.
    if (hidesCount) return t(enclosed ? "figure-some-region-enclosed" : "figure-some-region", { area });
    return t(enclosed ? "figure-region-enclosed" : "figure-region", { number, area });
  });
  return sentences.join(" ");
}
