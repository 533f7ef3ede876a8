// Small controls that every part of the page uses. styles/controls.css has their looks.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface IconButtonProps {
  label: string;
  /** An SVG path in a 24×24 box. */
  path: string;
  onClick(): void;
  /** It looks disabled, but keeps the focus. */
  isIdle?: boolean;
  isPressed?: boolean;
}

export function IconButton({ label, path, onClick, isIdle, isPressed }: IconButtonProps) {
  return (
    <button
      type="button"
      class="quiet icon"
      aria-label={label}
      title={label}
      aria-disabled={isIdle}
      aria-pressed={isPressed}
      onClick={() => isIdle || onClick()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </button>
  );
}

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
