// The button that opens a screen goes with the screen before it. The new screen's heading takes the lost focus.

import { useEffect, useRef } from "preact/hooks";

export function useHeadingFocus() {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || !focused?.getClientRects().length) heading.current?.focus();
  }, []);
  return heading;
}
