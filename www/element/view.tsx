// All that an element shows: its messages, the board, the bar, and a lesson if it has one.

import { useContext } from "preact/hooks";
import type { TagModel } from "../model/tag.js";
import { errorText } from "../wasm/errors.js";
import { Bar } from "./bar.js";
import { Lesson } from "./lesson/lesson.js";
import { Probes } from "./palette.js";
import { Points, PointsCaption } from "./points.js";
import { type Stage, stageRatio } from "./stage.js";
import { TaskPanel } from "./task/panel.js";
import { Language, useMessages } from "./use-messages.js";

interface Props {
  tag: TagModel;
  stage: Stage;
}

export function View({ tag, stage }: Props) {
  const { figure, hasBoard } = tag;
  const { method, task, bare, points } = figure.state.options;
  return (
    <div class="root" dir="ltr" lang={useContext(Language)}>
      <Messages tag={tag} />
      <div class="layout" hidden={!hasBoard}>
        <div class="main">
          <Board tag={tag} stage={stage} />
          {points && <PointsCaption figure={figure} />}
          <Bar tag={tag} stage={stage} />
        </div>
        {hasBoard && method && !task && !bare && <Lesson figure={figure} stage={stage} />}
        {hasBoard && task && <TaskPanel figure={figure} />}
      </div>
      {/* Until there is a board, the element's children show in its place. */}
      <slot hidden={hasBoard} />
      {stage.hasBeenShown && <Probes nodeRef={stage.probes} onChange={stage.repaint} />}
    </div>
  );
}

function Messages({ tag }: { tag: TagModel }) {
  const t = useMessages();
  const { strayMark, canUndo, hidesCount } = tag.figure.state;
  const messages = [...tag.errors.values()].map((error) => errorText(error, t));
  // A reader's edit may remove what was marked, and that is not the author's mistake.
  if (tag.hasBoard && strayMark && !canUndo && !hidesCount) {
    messages.push(t("figure-stray-mark", { mark: strayMark }));
  }
  return (
    <p class="message" part="message" role="alert">
      {messages.length ? messages.join(" ") : null}
    </p>
  );
}

function Board({ tag, stage }: Props) {
  const t = useMessages();
  const { rows, cols, count, editable, hidesCount, options } = tag.figure.state;
  const label = [
    t("figure-size", { rows, cols }),
    !hidesCount && t("figure-count", { count }),
    options.readonly && t("figure-read-only"),
  ];
  return (
    <div
      ref={stage.box}
      class={editable ? "stage editable" : "stage"}
      part="board"
      style={{ "--ratio": stageRatio(rows, cols) }}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus, and its own keys
      tabIndex={0}
      role="application"
      aria-roledescription={t("figure-role")}
      aria-label={label.filter(Boolean).join(", ")}
      aria-describedby="keys"
      aria-busy={tag.figure.slowWork.isBusy}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus */}
      <canvas ref={stage.canvas} part="canvas" aria-hidden="true" />
      {options.points && <Points stage={stage} />}
      <span class="busy" part="busy">
        {t("figure-busy")}
      </span>
      <span id="keys" hidden>
        {t("figure-keys")}
      </span>
    </div>
  );
}
