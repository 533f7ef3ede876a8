// Keeps the benchmark's figures, and prints them as Markdown tables.

import { fail } from "../scripts/tools.js";

/** The times of some contenders, who must agree on the count of each board. */
export class Figures {
  #all = [];

  add(figures) {
    for (const figure of figures) {
      const { name, kind, side, count } = figure;
      const other = this.#all.find((it) => it.kind === kind && it.side === side) ?? figure;
      if (count !== other.count) {
        fail(`On ${kind} ${side}, ${name} counts ${count}, and ${other.name} ${other.count}.`);
      }
      this.#all.unshift(figure);
    }
  }

  ms(name, kind, side) {
    return this.#all.find((it) => it.name === name && it.kind === kind && it.side === side).ms;
  }
}

export const rounded = (ms) => Number(ms.toPrecision(2));

/** A ratio, with our own time in brackets. */
export function times(ratio, ours, more = "") {
  return `${ratio.toFixed(ratio < 3 ? 2 : 1)}× (${rounded(ours)} ms${more})`;
}

let heading = "";

/** Prints a row. A new table starts if its columns are not those of the row before. */
export function printRow(columns, cells) {
  const line = (texts) => `| ${texts.join(" | ")} |`;
  if (heading !== line(columns)) {
    heading = line(columns);
    console.log(`\n${heading}\n${line(columns.map(() => "---"))}`);
  }
  console.log(line(cells));
}

/** A row with a cell for each kind of board. */
export function printByKind(title, kinds, cell) {
  printRow(["measure", ...kinds], [title, ...kinds.map(cell)]);
}

/** A row that holds one of our times against another. */
export function printAgainst(title, ours, other) {
  const cells = [title, `${rounded(ours)} ms`, `${rounded(other)} ms`, `${(ours / other).toFixed(2)}×`];
  printRow(["measure", "time", "against", "ratio"], cells);
}

/** How long some work takes, in milliseconds. */
export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}
