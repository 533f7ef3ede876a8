// Shows a verdict, with what the code did on the failing board.

import { html } from "../../element/dom.js";
import { type FullVerdict, type Grouping, groupings } from "../../wasm/checker.js";
import { copyButton } from "./copy-button.js";
import { MAX_OUTPUT_CHARS, type Watched } from "./messages.js";
import { groupsPicture, regionsPicture } from "./pictures.js";

/** Ten times what the largest array for a 30×30 board takes. */
const MAX_PASTED_CHARS = 1_000_000;

/** The two pictures, the first difference, and the means to say how the code's array is to be read. */
function comparison(
  { labels, expected, got, error }: FullVerdict,
  board: string,
  variables: string[],
): HTMLElement[] {
  const figure = (picture: SVGElement, ...caption: (string | Node)[]) =>
    html("figure", {}, picture, html("figcaption", {}, ...caption));
  const truth = figure(regionsPicture(board, labels), `The true regions: ${expected}`);
  const figures = html("div", { class: "figures" }, truth);
  if (got === undefined || error) return [figures];

  const finding = html("p", { class: "finding", role: "status" });
  const choice = html("select");
  const chooser = html("label", {}, "Not how you numbered them? Read the array as", choice);
  let ways: Grouping[] = [];
  const draw = () => {
    const way = ways[choice.selectedIndex];
    const source = way?.name ? [", from ", html("code", {}, way.name)] : [];
    figures.replaceChildren(
      truth,
      ...(way ? [figure(groupsPicture(board, way), "Your groups", ...source)] : []),
    );
    finding.textContent = way?.finding ?? "";
  };
  const read = (variables: string[]) => {
    ways = groupings(Uint8Array.from(board.replaceAll("-", ""), Number), got, variables);
    choice.replaceChildren(...ways.map(({ title }) => new Option(title)));
    chooser.hidden = ways.length < 2;
    draw();
  };
  choice.addEventListener("change", draw);
  read(variables);

  const side = Math.sqrt(labels.length / 4);
  const sizes = `${4 * side * side} numbers for triangles, ${(side + 1) ** 2} for corners`;
  const pasted = html("textarea", { rows: 2, spellcheck: "false" });
  pasted.addEventListener("input", () => {
    const text = pasted.value.trim();
    read(text ? ["", text.length > MAX_PASTED_CHARS ? "" : text, ""] : variables);
    if (text && !ways.length) {
      finding.textContent = `That is neither a parent array for this board (${sizes}) nor an enlarged grid with its walls.`;
    }
  });
  const ask = `Run your code on this test case. Paste its parent array (${sizes}), or its enlarged grid before the fill.`;
  const paste = html(
    "details",
    {},
    html("summary", {}, ways.length ? "Draw another array" : "Show what your code did"),
    html("label", {}, ask, pasted),
  );
  paste.open = !ways.length;
  return [figures, finding, chooser, paste];
}

function printed(output: string, where: string): HTMLElement {
  const text =
    output.length > MAX_OUTPUT_CHARS
      ? `${output.slice(0, MAX_OUTPUT_CHARS)}\n(The rest is cut off.)`
      : output;
  return html(
    "details",
    { open: "" },
    html("summary", {}, `What it printed on ${where}`),
    html("pre", { tabindex: 0 }, text),
  );
}

export function verdictView(verdict: FullVerdict, watched?: Watched): HTMLElement[] {
  const { passed, headline, notes, board, literal, lesson, mistake } = verdict;
  const parts: HTMLElement[] = [
    html("h3", { class: passed ? "passed" : "failed", tabindex: -1 }, headline),
    html("ul", {}, ...notes.map((note) => html("li", {}, note))),
  ];
  if (board && literal) {
    const href = `#board=${board}&method=${lesson}${mistake ? "&step=end" : ""}`;
    const link = html(
      "a",
      { class: "button", href },
      mistake ? "See the mistake in a lesson" : "Open in a lesson",
    );
    const testCase = html(
      "div",
      { class: "test-case" },
      html("code", { tabindex: 0 }, literal),
      copyButton("Copy test case", literal),
      link,
    );
    parts.push(testCase, ...comparison(verdict, board, watched?.variables ?? []));
  }
  if (watched?.output) parts.push(printed(watched.output, board ? "this board" : "the diamond"));
  return parts;
}
