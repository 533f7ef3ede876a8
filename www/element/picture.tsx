// A still picture of a figure, from the same renderer as the live board.

import { useLayoutEffect, useRef } from "preact/hooks";
import { FigureModel } from "../model/figure.js";
import type { FigureOptions } from "../model/options.js";
import type { BoardInput } from "../model/types.js";
import { paintWhole } from "./canvas.js";

interface Props {
  board: BoardInput;
  options?: FigureOptions;
  /** The longer side in CSS pixels. The canvas has twice as many, so give it its size with CSS. */
  size: number;
  /** What a screen reader says. A picture with no label is only decoration. */
  label?: string;
  class?: string;
}

export function Picture({ board, options, size, label, class: className }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const figure = new FigureModel(board, options);
    paintWhole(canvas.current, figure, { size });
    figure.close();
  }, [board, JSON.stringify(options), size]);
  return <canvas ref={canvas} class={className} role="img" aria-label={label} aria-hidden={!label} />;
}
