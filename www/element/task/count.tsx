// The field in which the task `count` is answered.

import type { CountTask } from "../../task/count.js";
import { useMessages } from "../use-messages.js";
import { AnswerForm } from "./answer-form.js";

export function CountControls({ task }: { task: CountTask }) {
  const t = useMessages();
  if (task.phase !== "open") return null;

  function answer([text = ""]: string[]): boolean {
    task.answer(text);
    return false;
  }

  return <AnswerForm labels={[t("task-count-field")]} button={t("task-count-check")} onAnswer={answer} />;
}
