// The task `join`: fields that do for a keyboard what picking does on the board, and the forest so far.

import type { FigureModel } from "../../model/figure.js";
import type { JoinTask } from "../../task/join.js";
import { useMessages } from "../use-messages.js";
import { AnswerForm } from "./answer-form.js";

export function JoinControls({ task }: { task: JoinTask }) {
  const t = useMessages();
  return (
    <div class="task-row">
      {task.phase === "open" && (
        <AnswerForm
          labels={[t("task-join-first"), t("task-join-second")]}
          button={t("task-join-button")}
          onAnswer={([first = "", second = ""]) => task.joinTyped(first, second)}
        />
      )}
      <p class="task-status" role="status">
        {t("task-join-status", { count: task.forest.components })}
      </p>
    </div>
  );
}

export function JoinWorkings(_: { task: JoinTask; figure: FigureModel }) {
  return null;
}
