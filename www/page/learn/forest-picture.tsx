// Saves a lesson's forest as an SVG file.

import { render } from "preact";
import { Trees } from "../../element/lesson/trees.js";
import { layOut } from "../../lesson/forest/layout.js";
import type { LessonSnapshot } from "../../wasm/engine.js";
import { saveFile } from "../files/save-file.js";
import type { PageStore } from "../store.js";

/** In pixels. The picture is wider if one tree needs it. */
const WIDTH = 800;
const NODE_WIDTH = 44;

function forestSvg({ nodes, step, trace }: LessonSnapshot): string {
  const least = layOut(nodes, [WIDTH, 0], NODE_WIDTH, NODE_WIDTH).size;
  // A third more height leaves room for the lines.
  const layout = layOut(nodes, [least[0], Math.round(1.33 * least[1])], NODE_WIDTH, NODE_WIDTH);
  const holder = document.createElement("div");
  render(<Trees layout={layout} walks={step ? trace.walks : []} />, holder);
  const picture = holder.firstElementChild as SVGElement;
  picture.removeAttribute("aria-hidden");
  picture.setAttribute("font-family", "sans-serif");
  picture.style.background = "#fff";
  return new XMLSerializer().serializeToString(picture);
}

export function saveForest(store: PageStore): void {
  const { lesson } = store.figure.state;
  if (!lesson) return;
  saveFile("forest.svg", forestSvg(lesson), "image/svg+xml");
  if (lesson.nodes.length < lesson.pieces) store.tell("learn-saved-part");
}
