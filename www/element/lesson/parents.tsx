// The parent array. Where it would take too many rows, it shows the entries that the step uses.

import { leastWidth } from "../../lesson/forest/fit.js";
import { effectOn } from "../../lesson/forest/walks.js";
import { cssColour } from "../palette.js";
import { useMessages } from "../use-messages.js";
import { inkOn, type NodesProps, pieceAttributes } from "./pieces.js";
import { useSize } from "./use-size.js";

export function Parents(props: NodesProps & { mostRows?: number }) {
  const { nodes, walks = [], focus = walks.flat(), extent, mostRows = 2 } = props;
  const t = useMessages();
  const { box, size } = useSize();
  const width = leastWidth(nodes);
  const inRow = Math.max(1, Math.floor(size[0] / width));
  const isWhole = !extent && nodes.length <= mostRows * inRow;
  const used = focus.length ? nodes.filter(({ piece }) => focus.includes(piece)) : nodes;
  const shown = isWhole ? nodes : used.slice(0, inRow);
  return (
    <div class="parents" part="parents" ref={box}>
      <p class="title">{t(isWhole ? "lesson-parents-all" : "lesson-parents-some")}</p>
      <dl style={{ "--entry": `${width}px`, "--entries": shown.length }}>
        {shown.map((node) => {
          const { walk, oldParent } = effectOn(node, walks);
          return (
            <div key={node.piece} class={walk} {...pieceAttributes(node.piece, props)}>
              <dt>{node.piece}</dt>
              <dd class="now" style={{ background: cssColour(node.colour), color: inkOn(node.colour) }}>
                {node.parent}
              </dd>
              <dd class="before">{oldParent !== undefined && <s>{oldParent}</s>}</dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}
