// A triangle method's table of joins, with the one that was just made lit.

import type { Translate } from "../../language/messages.js";
import { SIDE_IDS, sidesOf, triangles } from "../../lesson/kinds/triangles.js";
import type { Join, Method, Rule } from "../../model/types.js";
import { useMessages } from "../use-messages.js";
import { useInView } from "./use-in-view.js";

function heading({ when, across, wraps }: Rule, t: Translate): string {
  if (across) return t("lesson-table-across", { side: wraps ? "next" : across });
  return t("lesson-table-inside", { cells: when.join("-") });
}

function joinWords({ across, joins }: Rule, t: Translate): string[] {
  return joins.map(([here, there]) =>
    t(across ? "lesson-table-border" : "lesson-table-pair", { here, there }),
  );
}

/** What a wrong rule should have been. */
function correction(rule: Rule, right: Rule, t: Translate): string | undefined {
  if (rule.wraps) return t("lesson-table-same-row");
  if (String(rule.joins) === String(right.joins)) return;
  const joins = joinWords(right, t).reduce((first, second) => t("lesson-table-two-joins", { first, second }));
  return t("lesson-table-should-be", { joins });
}

export function Table({ method, step }: { method: Method; step?: Join }) {
  const t = useMessages();
  const { box, line } = useInView<HTMLTableRowElement>(step?.rule);
  const rightRules = triangles.mended(method).rules;
  const sides = Object.fromEntries(
    sidesOf(method).map((side, number) => [`side${number}`, t(SIDE_IDS[side])]),
  );

  function row(rule: Rule, index: number) {
    const isCurrent = step?.rule === index;
    const shouldBe = correction(rule, rightRules[index] ?? rule, t);
    return (
      <tr key={index} ref={isCurrent ? line : undefined} class={shouldBe && "wrong"} aria-current={isCurrent}>
        <th scope="row">{heading(rule, t)}</th>
        <td>
          {joinWords(rule, t).map((words, join) =>
            isCurrent && step.join === join ? (
              <mark key={words}>{words}</mark>
            ) : (
              <span key={words}>{words}</span>
            ),
          )}
          {shouldBe && <b>{shouldBe}</b>}
        </td>
      </tr>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <div class="pane rules" ref={box} tabIndex={0}>
      <table part="rules">
        <caption class="title">{t("lesson-table-title", sides)}</caption>
        <tbody>{method.rules.map(row)}</tbody>
      </table>
    </div>
  );
}
