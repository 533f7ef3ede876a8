// A lesson: the views that are open beside the board, and under them one caption and the controls.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { countWords } from "../../lesson/captions.js";
import { methodOf } from "../../lesson/methods.js";
import { Player } from "../../lesson/player.js";
import { Quiz } from "../../lesson/quiz.js";
import { viewsOf } from "../../lesson/views.js";
import type { FigureModel } from "../../model/figure.js";
import type { Stage } from "../stage.js";
import { useMessages } from "../use-messages.js";
import { useModel } from "../use-model.js";
import { StepButtons, ViewButtons } from "./controls.js";
import { lessonKey } from "./keys.js";
import { EmptyPanes, Panes } from "./panes.js";
import { Answers, QuizWords } from "./quiz.js";
import { Settings } from "./settings.js";
import { Words } from "./words.js";

export function Lesson({ figure, stage }: { figure: FigureModel; stage: Stage }) {
  const t = useMessages();
  const player = useModel(useMemo(() => new Player(figure, () => stage.isNearScreen), [figure]));
  const quiz = useModel(figure.companion(Quiz));
  const [hasMore, setHasMore] = useState(false);
  useLayoutEffect(() => player.start(), [player]);

  const { state } = figure;
  const { position = 0, total = 0 } = state.lesson ?? {};
  const method = methodOf(state, t);
  const views = viewsOf(state);
  const hasControls = !!state.options.controls;
  const isQuiz = !!state.options.quiz && total > 0;
  const canStep = (hasControls || isQuiz) && total > 0;
  const hasPanes = [...views].some((view) => view !== "board");

  const step = (by: number) => quiz.step(by);
  const actions = { step: canStep ? step : undefined, player, isImmersive: stage.host.immersive };
  const commonProps = {
    onKeyDown: (event: KeyboardEvent) => lessonKey(event, actions),
    "data-more": hasMore || !hasControls,
  };

  return (
    <>
      {hasPanes && (
        <div class={views.has("board") ? "panes" : "panes alone"} {...commonProps}>
          {stage.hasBeenShown ? (
            <Panes
              figure={figure}
              method={method}
              views={views}
              question={isQuiz ? quiz.question : undefined}
            />
          ) : (
            <EmptyPanes views={views} />
          )}
        </div>
      )}
      <div class="lesson" part="lesson" hidden={!views.has("board") && !canStep} {...commonProps}>
        <div part={isQuiz ? "quiz" : undefined}>
          {/* While it plays, the captions come too fast for a screen reader. */}
          <div
            class="words"
            data-steps={canStep}
            data-mistake={!method.right}
            aria-live={player.isPlaying ? "off" : "polite"}
          >
            {isQuiz ? (
              <QuizWords figure={figure} method={method} quiz={quiz} />
            ) : (
              <Words figure={figure} method={method} isShown={stage.hasBeenShown} />
            )}
            {canStep && !state.hidesCount && <span class="spoken">{countWords(state, t)}</span>}
          </div>
          {isQuiz && <Answers figure={figure} quiz={quiz} />}
        </div>
        {(hasControls || isQuiz) && (
          <div class="controls" part="controls">
            {canStep && (
              <StepButtons
                canGoBack={position > 0}
                canGoOn={isQuiz ? !!quiz.answered : position < total}
                step={step}
                player={isQuiz ? undefined : player}
              />
            )}
            {canStep && <span class="position">{t("lesson-position", { position, total })}</span>}
            {hasControls && (
              <ViewButtons figure={figure} method={method} hasMore={hasMore} setHasMore={setHasMore} />
            )}
          </div>
        )}
        {hasControls && hasMore && <Settings figure={figure} method={method} player={player} />}
      </div>
    </>
  );
}
