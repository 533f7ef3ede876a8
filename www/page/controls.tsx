// Small controls that every part of the page uses. styles/controls.css has their looks.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

export const CLOSE_ICON = "m6 6 12 12M18 6 6 18";

interface ToggleProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
  /** Whether it looks like a checkbox. Otherwise it looks like a quiet button. */
  hasBox?: boolean;
}

export function Toggle({ label, checked, onChange, hasBox }: ToggleProps) {
  return (
    <label class={hasBox ? "check" : "toggle"}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface FileButtonProps {
  label: string;
  /** The endings of the files to offer. */
  accept?: string;
  multiple?: boolean;
  onChoose(first: File, ...others: File[]): void;
}

/** It opens the browser's dialog for choosing files. */
export function FileButton({ label, accept, multiple, onChoose }: FileButtonProps) {
  const field = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement): void {
    const [first, ...others] = input.files ?? [];
    if (first) onChoose(first, ...others);
    // The same files can then be chosen again.
    input.value = "";
  }
  return (
    <>
      <button type="button" onClick={() => field.current?.click()}>
        {label}
      </button>
      <input
        ref={field}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** It is open, and modal, for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    // The browser gives the focus back only when a dialog is closed, and not when it is removed.
    return () => queueMicrotask(() => opener?.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </dialog>
  );
}
