// What a student did with the tasks of some slides.

import type { Translate } from "../language/messages.js";
import type { Slide } from "./deck.js";

export interface Result {
  /** `shown`: the task ended because its answer was shown. */
  status: "open" | "solved" | "shown";
  tries: number;
}

/** By the figure's index in the file. */
export type Results = Record<number, Result>;

export interface ResultRow extends Result {
  slide: Slide;
  /** The slide's index. */
  index: number;
}

export function slideName({ title }: Slide, index: number, t: Translate): string {
  const number = index + 1;
  return title ? t("slides-numbered", { number, title }) : t("slides-untitled", { number });
}

const STATUS_MESSAGES = {
  open: "slides-result-open",
  solved: "slides-result-solved",
  shown: "slides-result-shown",
};

export function resultWords({ status, tries }: Result, t: Translate): string {
  return t(STATUS_MESSAGES[status], { tries });
}

export function scoreWords(rows: ResultRow[], t: Translate): string {
  const solved = rows.filter(({ status }) => status === "solved").length;
  return t("slides-score", { solved, total: rows.length });
}

/** The results as plain text, to hand in. */
export function resultsText(title: string | undefined, rows: ResultRow[], t: Translate): string {
  const lines = rows.map((row) =>
    t("slides-result-line", { slide: slideName(row.slide, row.index, t), result: resultWords(row, t) }),
  );
  return [title ?? t("slides-results"), scoreWords(rows, t), "", ...lines, ""].join("\n");
}
