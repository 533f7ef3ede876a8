// A button that shows a small drawing, and carries its name for screen readers.

const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
};

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  /** Whether it has nothing to do. It is not `disabled`, because that would drop the keyboard's focus. */
  idle?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, idle = false, onClick }: Props) {
  return (
    <button
      type="button"
      class="icon"
      part="button"
      title={label}
      aria-label={label}
      aria-disabled={idle}
      onClick={onClick}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
