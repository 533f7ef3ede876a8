// What all the code that follows the keyboard needs. Keys go by the character that is typed, so any layout works.

const TEXT_FIELDS =
  "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=file])";
const FIELDS = `${TEXT_FIELDS}, select, [type=range]`;

/** The Latin letter for a key: the one that is typed or, in another script, the one printed beside it. */
export function letterOf({ key, code }: KeyboardEvent): string {
  const isAscii = /^[ -~]$/.test(key);
  return (isAscii ? key : code.replace("Key", "")).toLowerCase();
}

/** What Ctrl+Z, Ctrl+Shift+Z or Ctrl+Y asks for. On a Mac they have Command for Ctrl. */
export function undoKeyOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  const letter = (event.ctrlKey || event.metaKey) && !event.altKey && letterOf(event);
  if (letter !== "z" && letter !== "y") return undefined;
  return letter === "y" || event.shiftKey ? "redo" : "undo";
}

/** Whether a key was pressed in a control that has its own uses for keys. */
export function isInField(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof Element && target.matches(FIELDS);
}

/** Whether the focus is in a text field, which may be inside a shadow root. */
export function isTyping(root: DocumentOrShadowRoot = document): boolean {
  const focused = root.activeElement;
  return focused?.shadowRoot ? isTyping(focused.shadowRoot) : !!focused?.matches(TEXT_FIELDS);
}

/** `use` says whether it used the key. A used key is kept from the page, which may be a slide deck. */
export function onKey(
  target: EventTarget,
  use: (event: KeyboardEvent) => boolean,
  signal?: AbortSignal,
): void {
  const listener = (event: Event) => {
    if (event.defaultPrevented || !use(event as KeyboardEvent)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  target.addEventListener("keydown", listener, { signal });
}
