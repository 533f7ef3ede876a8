// A method's table of joins, with the one just made lit.

import { html } from "../dom.js";
import type { Join, Method, Rule } from "../types.js";
import { NEIGHBOURS } from "../words/captions.js";
import { CELL_SIGNS } from "../words/phrases.js";

function heading({ when, across }: Rule): string {
  return across ? `cell ${NEIGHBOURS[across]}` : when.map((cell) => CELL_SIGNS[cell]).join(" or ");
}

export function rulesTable(rules: Method["rules"], sides: string[], step?: Join): HTMLElement {
  const rows = rules.map((rule, index) => {
    const lit = step?.rule === index;
    const joins = rule.joins.map(([here, there], join) =>
      html(
        lit && step.join === join ? "mark" : "span",
        {},
        rule.across ? `${here} here–${there} there` : `${here}–${there}`,
      ),
    );
    return html(
      "tr",
      lit ? { class: "lit" } : {},
      html("th", { scope: "row" }, heading(rule)),
      html("td", {}, ...joins),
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
