// "My code printed N": the mistakes that are consistent with it, each beside the truth.

import { button, html } from "../dom.js";
import { type Diagnosis, diagnose, formatBoard, type Mistake } from "../index.js";
import { methodNamed } from "../words/methods.js";
import { counted, numeral } from "../words/phrases.js";
import { copy } from "./handing-over.js";
import { attempt } from "./notice.js";
import { board, cellCount, part } from "./parts.js";
import { teach } from "./teaching.js";

/** Diagnosis runs nine methods, one of them on nine pixels a cell. */
const WORK_PER_CELL = 20;

function figure(caption: string, attributes: Record<string, string>): HTMLElement {
  return html(
    "figure",
    {},
    html("stroke-board", { readonly: "", inert: "", ...attributes }),
    html("figcaption", {}, caption),
  );
}

function testCase(notation: string, count: number): HTMLElement {
  const literal = formatBoard(notation, "literal");
  const text = html("p", {}, html("code", {}, literal), ` should give ${count}`);
  return html(
    "div",
    { class: "row case" },
    text,
    button("Copy", () => attempt(0, () => copy(literal, "test case")), { "aria-label": `Copy ${literal}` }),
  );
}

function suspect({ method, board: example, says, count }: Mistake): HTMLElement {
  const { title, summary } = methodNamed(method);
  const watch = () => {
    teach(method, "end");
    board.scrollIntoView({ block: "nearest" });
  };
  return html(
    "article",
    {},
    html("h3", {}, title),
    html("p", { class: "hint" }, `${summary} The smallest board that exposes it:`),
    html(
      "div",
      { class: "row" },
      figure(`Right: ${count}`, { board: example }),
      figure(`Wrong: ${says}`, { board: example, method, step: "end" }),
    ),
    testCase(example, count),
    button("See it on my board", watch),
  );
}

function tellApart({ mistakes, telling }: Diagnosis): HTMLElement[] {
  if (!telling) return [];
  const outcomes = mistakes.map(({ method }, index) =>
    html("li", {}, html("b", {}, `Prints ${telling.says[index]}:`), ` ${methodNamed(method).title}`),
  );
  const title = html("h3", {}, "One board tells them apart");
  const beside = html(
    "div",
    { class: "row" },
    figure("Run your code on this", { board: telling.board }),
    html("ul", {}, ...outcomes),
  );
  return [html("article", {}, title, beside, testCase(telling.board, telling.count))];
}

function finding({ right, count, mistakes }: Diagnosis, printed: number): string {
  const known = counted(mistakes.length, "known mistake");
  if (right) {
    return `${numeral(printed)} is right${mistakes.length ? `, but this board would not have caught ${known}:` : ", and this board catches every known mistake."}`;
  }
  const truth = `This board has ${counted(count, "region")}.`;
  if (mistakes.length) return `${truth} Printing ${numeral(printed)} is consistent with ${known}:`;
  return `${truth} None of the known mistakes prints ${numeral(printed)} on it. Check how your code reads the rows, then try a smaller board.`;
}

export function setUpDiagnosis(): void {
  const show = (text: string, ...cards: HTMLElement[]) => {
    part("finding").textContent = text;
    part("suspects").replaceChildren(...cards);
  };
  part("ask").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(WORK_PER_CELL * cellCount(), () => {
      const printed = part("printed").valueAsNumber;
      const diagnosis = diagnose(board.grid, printed);
      show(finding(diagnosis, printed), ...tellApart(diagnosis), ...diagnosis.mistakes.map(suspect));
      part("ask").scrollIntoView();
    });
  });
  // It was about the board that was there.
  board.addEventListener("change", () => show(""));
}
