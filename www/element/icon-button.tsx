// A button that shows a small drawing, and carries its name for screen readers. The page uses it too.

import { Button } from "./button.js";

export const UNDO_ICON = "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3";

interface Props {
  label: string;
  /** An SVG path in a 24×24 box. */
  path: string;
  /** Whether it has nothing to do. It is not `disabled`, because that would drop the keyboard's focus. */
  isIdle?: boolean;
  isPressed?: boolean;
  onClick(): void;
}

export function IconButton({ label, path, isIdle, isPressed, onClick }: Props) {
  return (
    <Button
      class="quiet icon"
      title={label}
      aria-label={label}
      aria-disabled={isIdle}
      aria-pressed={isPressed}
      onClick={() => isIdle || onClick()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={path} />
      </svg>
    </Button>
  );
}
