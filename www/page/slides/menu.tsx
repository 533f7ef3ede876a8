// A button that opens a dialog with a list of things to do.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../controls.js";
import { useStore } from "../use-store.js";

/** Closes the dialog, and does what was chosen. */
export type Choose = (action: () => unknown) => void;

interface Props {
  label: string;
  title?: string;
  /** It is called only while the dialog is open. */
  choices(choose: Choose): ComponentChildren;
}

export function Menu({ label, title = label, choices }: Props) {
  const store = useStore();
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);

  function choose(action: () => unknown): void {
    close();
    store.attempt(action, 0);
  }

  return (
    <>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {label}
      </button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          <div class="slides-choices">
            {choices(choose)}
            <button type="button" class="quiet" onClick={close}>
              {store.t("slides-close")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
