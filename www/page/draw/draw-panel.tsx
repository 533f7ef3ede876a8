// The Draw tab.

import "./draw.css";
import { Fragment } from "preact";
import { useStore } from "../use-store.js";
import { OpenBoard } from "./import-views.js";
import { NamedBoards, RecentBoards } from "./library-views.js";
import { Pens, WholeBoardTools } from "./tools.js";

const KEYS = [
  ["draw-key-arrows", "draw-key-arrows-use"],
  ["draw-key-space", "draw-key-space-use"],
  ["draw-key-digits", "draw-key-digits-use"],
  ["draw-key-undo", "draw-key-undo-use"],
  ["draw-key-zoom", "draw-key-zoom-use"],
  ["draw-key-wheel", "draw-key-wheel-use"],
  ["draw-key-page", "draw-key-page-use"],
] as const;

export function DrawPanel() {
  const { t, figure } = useStore();
  const { options, editable } = figure.state;
  return (
    <>
      {editable && <Pens />}
      {options.task ? <p class="hint">{t("draw-task-is-open")}</p> : <WholeBoardTools />}
      <NamedBoards />
      <RecentBoards />
      <OpenBoard />
      <details>
        <summary>{t("draw-keys")}</summary>
        <dl>
          {KEYS.map(([keys, use]) => (
            <Fragment key={keys}>
              <dt>{t(keys)}</dt>
              <dd>{t(use)}</dd>
            </Fragment>
          ))}
        </dl>
      </details>
    </>
  );
}
