// What a lesson says: one caption for each step, and a verdict at the end.

import { useLayoutEffect, useRef } from "preact/hooks";
import { canRunMethod, captionOf } from "../../lesson/captions.js";
import { type Verdict, verdictOf } from "../../lesson/verdict.js";
import type { FigureModel } from "../../model/figure.js";
import type { Method } from "../../model/types.js";
import { Button } from "../button.js";
import { paintWhole } from "../canvas.js";
import { useMessages } from "../use-messages.js";

/** In CSS pixels. */
const TRUTH_SIZE = 120;

interface Props {
  figure: FigureModel;
  /** Until a figure has been shown, nothing in it is painted. */
  isShown: boolean;
}

export function Words({ figure, method, isShown }: Props & { method: Method }) {
  const t = useMessages();
  const { state } = figure;
  const verdict = verdictOf(state, t);
  if (verdict && !method.right) return <Mistake figure={figure} verdict={verdict} isShown={isShown} />;
  // With no controls, a finished lesson is a picture of the whole method, so the summary suits it.
  const isStill = verdict && !state.options.controls;
  return (
    <p>
      <span part="caption">{isStill ? method.summary : captionOf(state, t)}</span>{" "}
      {verdict && <strong part="verdict">{verdict.headline}</strong>}
      {canRunMethod(state) && (
        <Button onClick={() => figure.slowWork.run(() => figure.runMethod())}>
          {t("lesson-run-method")}
        </Button>
      )}
    </p>
  );
}

/** The end of a wrong method, beside the true picture. */
function Mistake({ figure, verdict, isShown }: Props & { verdict: Verdict }) {
  const t = useMessages();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { lesson, count, editable } = figure.state;
  const board = lesson?.failsOn;
  // The picture is small, so it is simply painted at each render. It then follows the post's colours too.
  useLayoutEffect(() => {
    const changes = { method: null, mark: null, numbers: false, digits: false };
    if (isShown && canvas.current) paintWhole(canvas.current, figure, { ...changes, size: TRUTH_SIZE });
  });
  return (
    <div class="mistake" part="verdict">
      <canvas ref={canvas} role="img" aria-label={t("lesson-true-picture", { count })} />
      <p>
        <strong>{verdict.headline}</strong> {!board && verdict.reason}
        {board && !editable && t("lesson-fails-on", { board })}
        {board && editable && <Button onClick={() => figure.load(board)}>{t("lesson-try-failing")}</Button>}
      </p>
    </div>
  );
}
