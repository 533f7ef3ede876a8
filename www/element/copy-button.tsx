// A button that copies a text, and says whether that worked.

import { useEffect, useState } from "preact/hooks";
import { useMessages } from "./use-messages.js";

/** In milliseconds. */
const RESULT_TIME = 2500;

/** The Clipboard API is missing on plain http, and is refused in some frames. The older command works there. */
async function copyText(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const field = Object.assign(document.createElement("textarea"), { value: text });
    field.style.position = "fixed";
    button.after(field);
    field.select();
    const isCopied = document.execCommand("copy");
    field.remove();
    button.focus();
    return isCopied;
  }
}

export function CopyButton(props: { label: string; text: () => string; class?: string }) {
  const t = useMessages();
  const [isCopied, setIsCopied] = useState<boolean>();
  useEffect(() => {
    const timer = setTimeout(() => setIsCopied(undefined), RESULT_TIME);
    return () => clearTimeout(timer);
  }, [isCopied]);
  return (
    <button
      type="button"
      class={props.class}
      part="button"
      aria-live="polite"
      onClick={async ({ currentTarget }) => setIsCopied(await copyText(props.text(), currentTarget))}
    >
      {isCopied === undefined ? props.label : t(isCopied ? "lesson-copied" : "lesson-not-copied")}
    </button>
  );
}
