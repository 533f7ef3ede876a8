// Fields for whole numbers, and a button that answers with them. Enter answers too.
// It is no <form>, since a sandboxed frame may forbid those, and a post may put the figure inside its own.

import { useRef } from "preact/hooks";
import { Button } from "../button.js";

interface Props {
  /** What a screen reader calls each field. */
  labels: string[];
  button: string;
  /** It says whether the fields should be emptied for the next answer. */
  onAnswer: (texts: string[]) => boolean;
}

export function AnswerForm({ labels, button, onAnswer }: Props) {
  const row = useRef<HTMLDivElement>(null);

  function answer(fromKeyboard: boolean): void {
    const fields = [...(row.current?.querySelectorAll("input") ?? [])];
    if (onAnswer(fields.map((field) => field.value))) {
      for (const field of fields) field.value = "";
    }
    if (!fromKeyboard) return;
    const next = fields.find((field) => !field.value) ?? fields[0];
    next?.focus();
    next?.select();
  }

  function keyDown(event: KeyboardEvent): void {
    // A slide deck round the figure has keys of its own, and cannot see that these go to a field.
    if (event.key !== "Tab" && event.key !== "Escape") event.stopPropagation();
    if (event.key === "Enter" && !event.isComposing) answer(true);
  }

  return (
    <div class="task-form" ref={row}>
      {labels.map((label) => (
        <input
          key={label}
          aria-label={label}
          inputMode="numeric"
          enterKeyHint="done"
          autoComplete="off"
          maxLength={9}
          onKeyDown={keyDown}
        />
      ))}
      <Button onClick={() => answer(false)}>{button}</Button>
    </div>
  );
}
