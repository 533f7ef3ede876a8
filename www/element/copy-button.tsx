// The one way to the clipboard: a button that copies a text, and says whether that worked.

import { useEffect, useState } from "preact/hooks";
import { Button } from "./button.js";
import { useMessages } from "./use-messages.js";

const RESULT_MILLISECONDS = 2500;
/** A text field with more characters than this would hold the page up. */
const LONGEST_IN_FIELD = 300_000;

interface Props {
  label: string;
  /** It is called in the click, since some browsers copy only then. */
  text: () => string;
  class?: string;
}

/** The Clipboard API is missing on plain HTTP, and is refused in some frames. The older command works there. */
function copyThroughField(text: string, button: HTMLElement): boolean {
  if (text.length > LONGEST_IN_FIELD) return false;
  const field = document.createElement("textarea");
  field.value = text;
  field.style.position = "fixed";
  button.after(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus();
  return isCopied;
}

export function CopyButton({ label, text, class: className }: Props) {
  const t = useMessages();
  const [result, setResult] = useState<"copy-done" | "copy-failed">();
  useEffect(() => {
    if (!result) return;
    const timer = setTimeout(() => setResult(undefined), RESULT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [result]);

  async function copy(button: HTMLElement): Promise<void> {
    try {
      const copied = text();
      const isCopied = await navigator.clipboard?.writeText(copied).then(
        () => true,
        () => false,
      );
      setResult(isCopied || copyThroughField(copied, button) ? "copy-done" : "copy-failed");
    } catch {
      // Making the text of a very large board can run out of memory.
      setResult("copy-failed");
    }
  }

  return (
    <Button class={className} aria-live="polite" onClick={(event) => copy(event.currentTarget)}>
      {result ? t(result) : label}
    </Button>
  );
}
