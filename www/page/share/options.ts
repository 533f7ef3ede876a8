// A field for each option of the figure. One that has no words here gets a field by its name.

import { html } from "../../element/dom.js";
import { LANGUAGES } from "../../lesson/listing/languages.js";
import { camelCase, optionNames } from "../../model/options.js";
import { readOptions, writeOptions } from "../../package/index.js";
import { capital } from "../../words/phrases.js";
import { board, byId } from "../elements.js";
import { attempt } from "../notice.js";
import { setSharedOptions, sharedOptions } from "./figure.js";

interface Words {
  label?: string;
  /** Each value's text and name, the default first. */
  choices?: Record<string, string>;
  /** Whether it does something only in a lesson, or only outside one. */
  inLesson?: boolean;
}

/** These are set on the lesson itself, and marks have a row of their own. */
const ELSEWHERE = ["method", "step", "by-size", "compression", "mark"];
const WORDS: Record<string, Words> = {
  controls: { inLesson: true },
  code: {
    inLesson: true,
    choices: {
      "": "No code",
      ...Object.fromEntries(Object.entries(LANGUAGES).map(([name, { title }]) => [name, title])),
    },
  },
  quiz: { inLesson: true },
  "piece-labels": {
    inLesson: true,
    choices: { "": "Label by index", side: "Label by side", none: "No labels" },
  },
  joins: { inLesson: true },
  numbers: { label: "Numbered", inLesson: false },
  "hide-count": { label: "Count hidden" },
  bare: { label: "Picture alone" },
  readonly: { label: "Read only" },
};

const fields = new Map<string, HTMLInputElement | HTMLSelectElement>();

/** Sets an option from its text. One that is refused changes nothing, and is reported. */
export function setOption(name: string, text: string): Promise<void> {
  const others = writeOptions(sharedOptions()).filter(([other]) => other !== name);
  return attempt(0, () => setSharedOptions(readOptions([...others, [name, text]])));
}

function follow(name: string, field: HTMLInputElement | HTMLSelectElement): void {
  fields.set(name, field);
  field.addEventListener("change", () =>
    setOption(name, field.type === "checkbox" ? String(field.matches(":checked")) : field.value),
  );
}

export function setUpOptions(): void {
  follow("mark", byId("marks"));
  for (const name of optionNames().filter((name) => !ELSEWHERE.includes(name))) {
    const { label = capital(name.replaceAll("-", " ")), choices } = WORDS[name] ?? {};
    const isFlag = typeof board[camelCase(name)] === "boolean";
    const listed = Object.entries(choices ?? {}).map(([value, text]) => html("option", { value }, text));
    const field = choices
      ? html("select", { "aria-label": label }, ...listed)
      : html("input", { type: isFlag ? "checkbox" : "text" });
    follow(name, field);
    byId("figure-options").append(html("label", { class: "check" }, field, choices ? "" : label));
  }
}

export function showOptions(): void {
  const texts = new Map(writeOptions(sharedOptions()));
  for (const [name, field] of fields) {
    if (field.type === "checkbox") (field as HTMLInputElement).checked = texts.has(name);
    else field.value = texts.get(name) ?? "";
    const { inLesson = !!board.method } = WORDS[name] ?? {};
    field.closest("label")?.toggleAttribute("hidden", inLesson !== !!board.method);
  }
}
