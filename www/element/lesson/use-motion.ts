// Plays the motion from a forest's last layout to its present one.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Layout } from "../../lesson/forest/layout.js";
import { type Frame, frameAt, LONGEST_MOTION } from "../../lesson/forest/motion.js";
import type { Walk } from "../../lesson/forest/walks.js";

export function useMotion(layout: Layout, walks: Walk[]): Frame {
  const last = useRef(layout);
  const [motion, setMotion] = useState<{ from: Layout; elapsed: number }>();
  const shape = JSON.stringify([layout.nodes.map(({ parent }) => parent), walks]);

  useLayoutEffect(() => {
    const from = last.current;
    setMotion(undefined);
    if (from === layout || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const start = performance.now();
    let request = 0;
    const advance = () => {
      const elapsed = performance.now() - start;
      setMotion(elapsed < LONGEST_MOTION ? { from, elapsed } : undefined);
      if (elapsed < LONGEST_MOTION) request = requestAnimationFrame(advance);
    };
    advance();
    return () => cancelAnimationFrame(request);
  }, [shape]);
  useLayoutEffect(() => {
    last.current = layout;
  });

  return motion ? frameAt(motion.from, layout, walks, motion.elapsed) : { layout, walks };
}
