// The task `join`: fields that do for a keyboard what picking does on the board, and the forest so far.

import type { FigureModel } from "../../model/figure.js";
import type { JoinTask } from "../../task/join.js";
import { Forest } from "../lesson/forest.js";
import { Parents } from "../lesson/parents.js";
import { useMessages } from "../use-messages.js";
import { AnswerForm } from "./answer-form.js";

export function JoinControls({ task }: { task: JoinTask }) {
  const t = useMessages();
  return (
    <div class="task-row">
      <p class="spoken">{t("task-join-numbering")}</p>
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

export function JoinWorkings({ task, figure }: { task: JoinTask; figure: FigureModel }) {
  const { triangleColours } = figure.state;
  const nodes = task.forest.parents.map((parent, piece) => ({
    piece,
    parent,
    colour: triangleColours[piece] ?? 0,
  }));
  const walks = task.lastUnion?.walks;
  return (
    <div class="pane">
      <Forest nodes={nodes} walks={walks} />
      <Parents nodes={nodes} walks={walks} />
    </div>
  );
}
