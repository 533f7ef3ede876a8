// A lesson, beside the board.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { FigureModel } from "../../model/figure.js";
import { methodNamed } from "../../words/methods.js";
import type { Stage } from "../stage.js";
import { LessonPanel } from "./panel.js";

export function Lesson({ figure, stage }: { figure: FigureModel; stage: Stage }) {
  const holder = useRef<HTMLDivElement>(null);
  const panel = useMemo(() => new LessonPanel(figure, stage), [figure]);
  useLayoutEffect(() => holder.current?.replaceChildren(panel.node), [panel]);
  useLayoutEffect(() => panel.render(methodNamed(figure.state.options.method ?? "")));
  return <div class="panel" ref={holder} />;
}
