// A method's code, from a template. A line of a template may end in `@tag`, by which a step finds it.

import type { Method } from "../../model/types.js";
import { kindOf } from "../kinds/index.js";
import { LANGUAGES, type Language } from "./languages.js";
import { fillTemplate } from "./template.js";

export interface Line {
  /** With its indentation. */
  text: string;
  tag?: string;
  /** In a mistake's listing: a line that is at fault, or one that should have been there. */
  fault?: "wrong" | "missing";
}

const TEMPLATES = import.meta.glob<string>("./*/*.mustache", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function listingLines(method: Method, language: Language): Line[] {
  const { template, values } = kindOf(method).program(method, LANGUAGES[language]);
  const source = TEMPLATES[`./${language}/${template}.mustache`] ?? "";
  return fillTemplate(source, values)
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => {
      const [text = "", tag] = line.split("  @");
      return { text, tag };
    });
}

export function listingText(method: Method, language: Language): string {
  return listingLines(method, language)
    .map(({ text }) => `${text}\n`)
    .join("");
}

/** A listing in which a mistake's lines are marked, with the right lines after them. */
export function markedListing(method: Method, language: Language): Line[] {
  const lines = listingLines(method, language);
  return method.right ? lines : difference(lines, listingLines(kindOf(method).mended(method), language));
}

/** Merges two listings round their longest common subsequence. */
function difference(own: Line[], right: Line[]): Line[] {
  // The same call is another line when it belongs to another rule.
  const key = ({ text, tag = "" }: Line) => text + tag.split(".")[0];
  const [ownKeys, rightKeys] = [own.map(key), right.map(key)];
  const table = Array.from({ length: own.length + 1 }, (): number[] => []);
  /** How many lines are common to `own` from `i` on and `right` from `j` on. */
  const common = (i: number, j: number) => table[i]?.[j] ?? 0;
  for (let i = own.length - 1; i >= 0; i--) {
    for (let j = right.length - 1; j >= 0; j--) {
      const skipped = Math.max(common(i + 1, j), common(i, j + 1));
      (table[i] as number[])[j] = ownKeys[i] === rightKeys[j] ? 1 + common(i + 1, j + 1) : skipped;
    }
  }

  const merged: Line[] = [];
  for (let i = 0, j = 0; i < own.length || j < right.length; ) {
    const [line, rightLine] = [own[i], right[j]];
    if (line && ownKeys[i] === rightKeys[j]) {
      merged.push(line);
      i++;
      j++;
    } else if (line && common(i + 1, j) >= common(i, j + 1)) {
      merged.push({ ...line, fault: "wrong" });
      i++;
    } else {
      merged.push({ text: rightLine?.text ?? "", fault: "missing" });
      j++;
    }
  }
  return merged;
}
