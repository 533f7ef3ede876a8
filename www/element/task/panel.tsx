// A figure's task: the question, the way to answer it, the feedback, and the buttons for help.

import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FigureModel } from "../../model/figure.js";
import { type AnyTask, taskOf } from "../../task/index.js";
import type { Feedback } from "../../task/task.js";
import { Button } from "../button.js";
import { useMessages } from "../use-messages.js";
import { CountControls } from "./count.js";
import { EditingControls } from "./editing.js";
import { JoinControls, JoinWorkings } from "./join.js";

interface Views<Kind> {
  Controls: ComponentType<{ task: Kind }>;
  /** What follows from the answer so far. It goes last, so that it pushes nothing else about. */
  Workings?: ComponentType<{ task: Kind; figure: FigureModel }>;
}

const VIEWS: { [Kind in AnyTask as Kind["kind"]]: Views<Kind> } = {
  count: { Controls: CountControls },
  make: { Controls: EditingControls },
  break: { Controls: EditingControls },
  join: { Controls: JoinControls, Workings: JoinWorkings },
};

export function TaskPanel({ figure }: { figure: FigureModel }) {
  const t = useMessages();
  const task = taskOf(figure);
  const { panel, feedback } = useFollowedFeedback(task?.feedback);
  if (!task) return null;
  const problem = task.problem(t);
  if (problem) {
    return (
      <p class="message" part="message" role="alert">
        {problem}
      </p>
    );
  }

  const { Controls, Workings } = VIEWS[task.kind] as Views<AnyTask>;
  return (
    <div class="task" part="task" ref={panel}>
      <p class="task-question">{task.question(t)}</p>
      <Controls task={task} />
      <Help task={task} />
      {/* It comes after the buttons, so that they stay where they are as its length changes. */}
      <p class="task-feedback" data-tone={task.feedback?.tone} role="status" tabIndex={-1} ref={feedback}>
        {task.feedback?.words(t) ?? task.instructions(t)}
      </p>
      {Workings && <Workings task={task} figure={figure} />}
    </div>
  );
}

/** Brings the feedback to a reader who is using the panel's controls. */
function useFollowedFeedback(latest?: Feedback) {
  const panel = useRef<HTMLDivElement>(null);
  const feedback = useRef<HTMLParagraphElement>(null);
  const hadFocus = panel.current?.matches(":focus-within");
  useLayoutEffect(() => {
    if (!hadFocus) return;
    feedback.current?.scrollIntoView({ block: "nearest" });
    // The control that had the focus may have gone, as the field does after a right answer.
    if (!panel.current?.matches(":focus-within")) feedback.current?.focus({ preventScroll: true });
  }, [latest]);
  return { panel, feedback };
}

function Help({ task }: { task: AnyTask }) {
  const t = useMessages();
  const { phase } = task;
  // One button starts the answer and goes on with it, so that it keeps the focus.
  const revealLabel = phase === "open" ? t("task-reveal") : t("task-reveal-next");
  return (
    <div class="task-help">
      {phase === "open" && <Button onClick={() => task.hint()}>{t("task-hint")}</Button>}
      {!task.isFinished && <Button onClick={() => task.reveal()}>{revealLabel}</Button>}
      {phase === "revealing" && <Button onClick={() => task.reveal(Infinity)}>{t("task-reveal-all")}</Button>}
      {"restart" in task && task.canRestart && (
        <Button onClick={() => task.restart()}>{t("task-restart")}</Button>
      )}
    </div>
  );
}
