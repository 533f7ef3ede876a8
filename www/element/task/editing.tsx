// The tasks `make` and `break` are answered on the board, so they need only a line about how things stand.

import type { EditingTask } from "../../task/editing.js";
import { useMessages } from "../use-messages.js";

export function EditingControls({ task }: { task: EditingTask }) {
  return (
    <p class="task-status" role="status">
      {task.status(useMessages())}
    </p>
  );
}
