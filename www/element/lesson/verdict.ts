// How a lesson ends: a right method with its count, a wrong one beside the true answer.

import type { FigureModel } from "../../model/figure.js";
import type { Method } from "../../model/types.js";
import type { LessonSnapshot } from "../../wasm/engine.js";
import { counted, numeral, pair } from "../../words/phrases.js";
import { paintWhole } from "../canvas.js";
import { button, html } from "../dom.js";
import type { Stage } from "../stage.js";

const TRUTH_SIDE = 120;
const FLAWS = {
  crosses: "it first joins across a stroke",
  straddles: "one element holds both sides of a stroke",
  wraps: "it joins two regions from opposite ends of the board",
  splits: "it leaves one region in pieces",
  loses: "a region has no open pixel, and goes uncounted",
  floats: "a cycle closes that does not reach the frame, and goes uncounted",
  overcounts: "a piece is counted for being a parent, though it is no root",
};

export function verdict(open: FigureModel, stage: Stage, method: Method, lesson: LessonSnapshot): Node[] {
  const { count } = open.state;
  const { failsOn, counting } = method;
  const said = (headline: string, ...rest: (string | Node)[]) =>
    html("p", {}, html("strong", {}, headline), " ", ...rest);
  if (!failsOn) return [said(`Done: ${counted(count, "region")}.`)];

  const truth = html("canvas", {
    role: "img",
    "aria-label": `The true picture, with ${counted(count, "region")}`,
  });
  paintWhole(
    truth,
    open,
    { method: null, mark: null, numbers: false, digits: false, size: TRUTH_SIDE },
    stage.font,
  );
  const figure = html("figure", {}, truth, html("figcaption", { class: "note" }, `Truth: ${numeral(count)}`));
  const { flaw } = lesson;
  const unmarked =
    counting === "cycles-from-zero" ? "It leaves out the region that is there before any stroke." : "";
  const where = flaw ? `Marked at cell ${pair(flaw)}: ${FLAWS[flaw.kind]}. ` : unmarked;
  if (lesson.count !== count) {
    return [figure, said(`It says ${numeral(lesson.count)}, but the truth is ${numeral(count)}.`, where)];
  }
  const offer = open.state.options.readonly
    ? `It fails on the board ${failsOn}.`
    : button("Try a board where it fails", () => open.load(failsOn), { part: "button" });
  return [figure, said(`It says ${numeral(count)}, which happens to be right here.`, where, offer)];
}
