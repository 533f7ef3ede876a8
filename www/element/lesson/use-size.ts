// Tells a view how much room its box has.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "../../lesson/forest/layout.js";

/** What is assumed until the box has been laid out. */
const USUAL_SIZE: Size = [360, 200];

export function useSize() {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState(USUAL_SIZE);
  useLayoutEffect(() => {
    const node = box.current as HTMLDivElement;
    // The outer size is taken, so that a scroll bar that comes and goes changes nothing.
    const measure = () => {
      const [width, height] = [node.offsetWidth, node.offsetHeight];
      if (width) setSize((old) => (old[0] === width && old[1] === height ? old : [width, height]));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(node, { box: "border-box" });
    return () => observer.disconnect();
  }, []);
  return { box, size };
}
