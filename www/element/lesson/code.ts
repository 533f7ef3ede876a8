// A method's listing, with the line that is running lit and its variables' values.

import type { Method } from "../../model/types.js";
import type { LessonSnapshot } from "../../wasm/engine.js";
import { LANGUAGES, type Language } from "../../words/languages.js";
import { compared, listingLines, listingText } from "../../words/listing.js";
import { mended } from "../../words/methods.js";
import { roots } from "../../words/parts.js";
import { button, html, setText } from "../dom.js";
import { Steady } from "./steady.js";

/** Keywords, and the calls that make the joins. */
const BOLD = /\b(class|def|function|for|while|if|return|continue|uni\w+\(a?t.*\))(?!\w)/;

/** The tags of the lines that a step ran, that of its own line first, and the variables as it left them. */
function running(
  { step, trace }: LessonSnapshot,
  { pieces }: Method,
): [string[], Record<string, number | undefined>] {
  if (!step) return [[], {}];
  const place = { i: step.row, j: step.col };
  if (step.kind === "fill") return [step.wave ? ["1", "spread", "push"] : ["0", "start", "push"], place];
  const { a, b, merged } = step;
  const [root, child = root] = [trace.root, roots(trace).find((root) => root !== trace.root)];
  const tags = [`${step.rule}.${step.join}`, "find", merged ? "link" : "same"];
  if (trace.walks.some((walk) => walk.length > 1)) tags.push("walk");
  if (merged && root === roots(trace)[0]) tags.push("swap");
  const t = { triangles: a - (a % 4), cells: a }[pieces.kind as string];
  return [tags, { ...place, t, a, b, child, root }];
}

export class Code {
  readonly #variables = new Steady("variables");
  readonly #language = html(
    "select",
    { "aria-label": "Language" },
    ...Object.entries(LANGUAGES).map(([name, title]) => new Option(title, name)),
  );
  readonly #copy = button("Copy", () => this.#copyText(), { part: "button" });
  readonly #lines = html("div", { class: "listing", part: "code", translate: "no" });
  readonly #key = html(
    "p",
    { class: "note" },
    "Lines marked − are the mistake. Lines marked + should be there.",
  );
  readonly node = html(
    "div",
    { class: "code" },
    html("div", { class: "row" }, this.#language, this.#copy, this.#variables.node),
    this.#lines,
    this.#key,
  );
  #text = "";

  constructor(choose: (language: Language) => void) {
    this.#language.addEventListener("change", () => choose(this.language));
    this.#variables.reserve(70);
  }

  get language(): Language {
    return this.#language.value as Language;
  }

  async #copyText(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.#text);
      setText(this.#copy, "Copied");
    } catch {
      getSelection()?.selectAllChildren(this.#lines);
    }
  }

  show(method: Method, language: Language): void {
    const lines = compared(listingLines(method, language), listingLines(mended(method), language));
    this.#language.value = language;
    this.#text = listingText(method, language);
    this.#key.hidden = !lines.some(({ fault }) => fault);
    setText(this.#copy, "Copy");
    this.#lines.replaceChildren(
      ...lines.map(({ depth, text, tag = "", fault }) => {
        const words = text.split(BOLD).map((word, at) => (at % 2 ? html("b", {}, word) : word));
        const name = ({ wrong: "del", right: "ins", none: "code" } as const)[fault ?? "none"];
        const line = html(name, { "data-tag": tag }, "  ".repeat(depth), ...words, "\n");
        line.style.setProperty("--depth", String(depth));
        return line;
      }),
    );
  }

  render(lesson: LessonSnapshot | undefined, method: Method, hideCount: boolean): void {
    const [tags, variables] = lesson ? running(lesson, method) : [[], {}];
    for (const line of this.#lines.children) {
      const at = tags.indexOf(line.getAttribute("data-tag") ?? "");
      line.className = at < 0 ? "" : "ran";
      line.setAttribute("aria-current", at ? "false" : "step");
    }
    const hasCount = !hideCount && /\bcount =/.test(this.#text);
    this.#variables.content.replaceChildren(
      ...Object.entries({ ...variables, count: hasCount ? lesson?.count : undefined }).flatMap(
        ([name, value]) =>
          value === undefined ? [] : [html("span", {}, `${name} = `, html("b", {}, String(value))), " "],
      ),
    );
    this.#variables.fit();
  }
}
