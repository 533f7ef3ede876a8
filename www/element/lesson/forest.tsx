// Union-find's forest. It fills its parent, and says so when it has room for only some of its nodes.

import { useMemo } from "preact/hooks";
import { fitForest } from "../../lesson/forest/fit.js";
import { fits } from "../../lesson/forest/layout.js";
import { useMessages } from "../use-messages.js";
import type { NodesProps } from "./pieces.js";
import { Trees } from "./trees.js";
import { useMotion } from "./use-motion.js";
import { useSize } from "./use-size.js";

const TITLE_IDS = {
  all: "lesson-forest-all",
  trees: "lesson-forest-trees",
  paths: "lesson-forest-paths",
  first: "lesson-forest-first",
};

export function Forest({ nodes, walks = [], focus = walks.flat(), extent, pointed, onPoint }: NodesProps) {
  const t = useMessages();
  const { box, size } = useSize();
  const layout = useMemo(() => fitForest(nodes, focus, size), [JSON.stringify([nodes, focus, size])]);
  const frame = useMotion(layout, walks);
  const shown = layout.extent === "all" ? (extent ?? "all") : layout.extent;
  return (
    <div class="forest" part="forest">
      <p class="title">{t(TITLE_IDS[shown], { roots: layout.isSideways ? "left" : "top" })}</p>
      <div class={fits(layout, size) ? "trees" : "trees overflowing"} ref={box}>
        <Trees {...frame} pointed={pointed} onPoint={onPoint} />
      </div>
    </div>
  );
}
