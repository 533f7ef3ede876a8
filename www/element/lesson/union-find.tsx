// A lesson's forest and parent array, with the parts of the step in union-find's own words.

import { useState } from "preact/hooks";
import { beforeFind } from "../../lesson/forest/walks.js";
import { partsOf } from "../../lesson/parts.js";
import type { Question } from "../../lesson/questions.js";
import type { View } from "../../lesson/views.js";
import type { Method } from "../../model/types.js";
import type { LessonSnapshot } from "../../wasm/engine.js";
import { useMessages } from "../use-messages.js";
import { Forest } from "./forest.js";
import { Parents } from "./parents.js";
import type { NodesProps, PointingProps } from "./pieces.js";

/** The first two parts are the finds. */
const PART_CLASSES = ["first", "second"];
/** How many rows the parent array may take when the forest does not show. */
const ROWS_ALONE = 4;

interface Props extends PointingProps {
  lesson: LessonSnapshot;
  method: Method;
  views: Set<View>;
  /** What a quiz is asking about the next join. That join's trees then matter more than the last one's. */
  question?: Question;
}

function extentOf({ nodes, pieces, step, hasWholeTrees }: LessonSnapshot): NodesProps["extent"] {
  if (nodes.length === pieces) return;
  if (!step) return "first";
  return hasWholeTrees ? "trees" : "paths";
}

/** The forest after the step. With `find`, it is the forest as the first (0) or second (1) find saw it. */
function nodesProps(lesson: LessonSnapshot, question?: Question, find?: number): NodesProps {
  const { nodes, step, trace, next } = lesson;
  const extent = extentOf(lesson);
  if (question) {
    // Where the second piece is the answer, its tree would give it away.
    const named = next?.trace.walks.slice(0, question.node === undefined ? 1 : 2).flat();
    return { nodes, extent, focus: named?.filter((piece) => nodes.some((node) => node.piece === piece)) };
  }
  if (!step) return { nodes, extent };
  if (find === undefined) return { nodes, extent, walks: trace.walks };
  const walks = trace.walks.map((walk, index) => (index === find ? walk : []));
  return { nodes: beforeFind(nodes, trace.walks, find), extent, walks, focus: trace.walks.flat() };
}

export function UnionFind({ lesson, method, views, question, ...pointing }: Props) {
  const t = useMessages();
  const [find, setFind] = useState<number>();
  const props = { ...nodesProps(lesson, question, find), ...pointing };
  const hasBoard = views.has("board");

  function part(text: string, index: number) {
    if (!lesson.step || index > 1) return <li key={index}>{text}</li>;
    const enter = () => setFind(index);
    const leave = () => setFind(undefined);
    const looking = {
      onPointerEnter: enter,
      onFocus: enter,
      onPointerLeave: leave,
      onBlur: leave,
      tabIndex: 0,
    };
    return (
      <li key={index} class={PART_CLASSES[index]} {...looking}>
        {text}
      </li>
    );
  }

  return (
    <div class="pane union-find">
      {views.has("forest") && <Forest {...props} />}
      {views.has("parents") && <Parents {...props} mostRows={views.has("forest") ? undefined : ROWS_ALONE} />}
      {hasBoard && views.has("forest") && (
        <ol class="parts" part="parts">
          {!question && partsOf(lesson, method, t).map(part)}
        </ol>
      )}
    </div>
  );
}
