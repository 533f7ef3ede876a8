// The views that are open beside the board.

import { pixelsOf } from "../../lesson/kinds/pixels.js";
import type { Question } from "../../lesson/questions.js";
import type { View } from "../../lesson/views.js";
import type { FigureModel } from "../../model/figure.js";
import type { Method } from "../../model/types.js";
import { Code } from "./code.js";
import { Table } from "./table.js";
import { UnionFind } from "./union-find.js";
import { CallStack, Queue } from "./waiting.js";

interface Props {
  figure: FigureModel;
  method: Method;
  views: Set<View>;
  question?: Question;
}

export function Panes({ figure, method, views, question }: Props) {
  const { lesson, cols, options } = figure.state;
  const pointing = { pointed: lesson?.pointed, onPoint: (piece?: number) => figure.pointAtPiece(piece) };
  const pixels = pixelsOf(method);
  const Waiting = pixels?.depthFirst ? CallStack : Queue;
  return (
    <>
      {lesson && (views.has("forest") || views.has("parents")) && (
        <UnionFind lesson={lesson} method={method} views={views} question={question} {...pointing} />
      )}
      {lesson && pixels && views.has("queue") && (
        <Waiting lesson={lesson} width={cols * pixels.scale} {...pointing} />
      )}
      {views.has("table") && (
        <Table method={method} step={lesson?.step?.kind === "join" ? lesson.step : undefined} />
      )}
      {options.code && <Code figure={figure} method={method} language={options.code} />}
    </>
  );
}

/** Boxes that take the panes' room, for a figure that nobody has seen yet. A long post then opens quickly. */
export function EmptyPanes({ views }: { views: Set<View> }) {
  const panes = new Set([...views].map((view) => (view === "parents" ? "forest" : view)));
  panes.delete("board");
  return [...panes].map((view) => <div key={view} class="pane" />);
}
