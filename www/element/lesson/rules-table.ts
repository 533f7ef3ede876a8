// A method's table of joins, with the one just made lit.

import type { Join, Rule } from "../../model/types.js";
import { NEIGHBOURS } from "../../words/kinds.js";
import { CELL_SIGNS } from "../../words/phrases.js";
import { html } from "../dom.js";

function heading({ when, across, wraps }: Rule): string {
  if (wraps) return "next cell";
  return across ? `cell ${NEIGHBOURS[across]}` : when.map((cell) => CELL_SIGNS[cell]).join(" or ");
}

function spell({ across, joins }: Rule): string[] {
  return joins.map(([here, there]) => (across ? `${here} here–${there} there` : `${here}–${there}`));
}

/** `right` is the table that this one should have been. */
export function rulesTable(rules: Rule[], right: Rule[], sides: string[], step?: Join): HTMLElement {
  const rows = rules.map((rule, index) => {
    const lit = step?.rule === index;
    const joins = spell(rule).map((text, join) =>
      html(lit && step.join === join ? "mark" : "span", {}, text),
    );
    const should = rule.wraps ? "in the same row" : spell(right[index] ?? rule).join(" ");
    const isWrong = should !== spell(rule).join(" ");
    return html(
      "tr",
      { class: `${isWrong ? "wrong" : ""} ${lit ? "lit" : ""}` },
      html("th", { scope: "row" }, heading(rule)),
      html("td", {}, ...joins, isWrong ? html("b", {}, `should be ${should}`) : ""),
    );
  });
  const key = sides.map((side, number) => `${number}\u00a0${side}`).join(", ");
  return html(
    "table",
    { part: "rules" },
    html("caption", {}, `Joins in each cell: ${key}`),
    html("tbody", {}, ...rows),
  );
}
