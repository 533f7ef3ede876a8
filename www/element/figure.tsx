// Puts a figure that a view owns into a <stroke-board>.

import type { HTMLAttributes } from "preact";
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { FigureModel } from "../model/figure.js";
import { type StrokeBoard, showFigure } from "./stroke-board.js";

interface Props extends HTMLAttributes<HTMLElement> {
  model: FigureModel;
  immersive?: boolean;
}

export function Figure({ model, ...attributes }: Props) {
  const element = useRef<StrokeBoard>(null);
  useLayoutEffect(() => {
    if (element.current) showFigure(element.current, model);
  }, [model]);
  return h<Record<string, unknown>>("stroke-board", { ...attributes, ref: element });
}
