// Ties a view to an event of the whole window.

import { useLayoutEffect } from "preact/hooks";

/** Listens for as long as the view is shown. With `capture`, it hears an event before the page's controls do. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  { capture = false } = {},
): void {
  useLayoutEffect(() => {
    addEventListener(type, listener, capture);
    return () => removeEventListener(type, listener, capture);
  });
}
