// The values that fill the union-find templates.

import type { CellName, Method, Rule, Side } from "../../model/types.js";
import type { Program } from "../kinds/kind.js";
import type { Syntax } from "./languages.js";

/** How a kind of piece is written in code. `t` is the first piece of the cell at `i`, `j`. */
export interface PieceCode {
  /** How many pieces there are. */
  pieces: string;
  /** The value of `t`, if the code needs it. */
  firstPiece?: string;
  /** A piece by its number within this cell, or within the cell across one side. */
  piece(number: number, across?: Side): string;
  /** Whether a join needs the cell across the side to be blank. */
  needsBlank?: boolean;
  /** Whether the code needs `at`, which numbers the corners. */
  hasCorners?: boolean;
}

const CHARACTERS: Record<CellName, string> = { blank: "' '", rising: "'/'", falling: "'\\\\'" };
const NEIGHBOURS: Record<Side, { exists: string; row: string; col: string }> = {
  top: { exists: "i > 0", row: "i - 1", col: "j" },
  right: { exists: "j + 1 < cols", row: "i", col: "j + 1" },
  bottom: { exists: "i + 1 < rows", row: "i + 1", col: "j" },
  left: { exists: "j > 0", row: "i", col: "j - 1" },
};
/** Where `count` starts, in the methods that keep one. */
const FIRST_COUNTS: Partial<Record<Method["counting"], string>> = {
  groups: "n",
  cycles: "1",
  "cycles-from-zero": "0",
};
/** What a cycle adds one to. */
const CYCLE_COUNTERS: Partial<Record<Method["counting"], string>> = {
  cycles: "count",
  "cycles-from-zero": "count",
  "frame-cycles": "cycles[root]",
};

/** The tag of the line that makes one of a rule's joins. */
export function joinTag(rule: number, join: number): string {
  return `${rule}.${join}`;
}

function condition({ when, across, wraps }: Rule, code: PieceCode, syntax: Syntax): string {
  const tests: string[] = [];
  for (const [cell, character] of Object.entries(CHARACTERS) as [CellName, string][]) {
    if (when.length === 1 && when.includes(cell)) tests.push(`c ${syntax.equals} ${character}`);
    if (when.length === 2 && !when.includes(cell)) tests.push(`c ${syntax.differs} ${character}`);
  }
  if (across) {
    const { exists, row, col } = NEIGHBOURS[across];
    tests.push(wraps ? "t + 4 < n" : exists);
    if (code.needsBlank) tests.push(`${syntax.cellAt(row, col)} ${syntax.equals} ${CHARACTERS.blank}`);
  }
  return tests.join(` ${syntax.and} `);
}

export function unionFindProgram(method: Method, code: PieceCode, syntax: Syntax): Program {
  const { bySize, byRank, compression, counting } = method;
  const rules = method.rules.map((rule, ruleIndex) => ({
    condition: condition(rule, code, syntax),
    joins: rule.joins.map(([here, there], joinIndex) => ({
      a: code.piece(here),
      b: code.piece(there, rule.across),
      tag: joinTag(ruleIndex, joinIndex),
    })),
  }));
  const values = {
    ...code,
    rules,
    compression,
    bySize: bySize && !byRank,
    byRank: bySize && byRank,
    weight: bySize && (byRank ? "rank" : "size"),
    firstCount: FIRST_COUNTS[counting],
    cycleCounter: CYCLE_COUNTERS[counting],
    countsGroups: counting === "groups",
    countsRoots: counting === "roots",
    countsParents: counting === "parents",
    countsFrameCycles: counting === "frame-cycles",
  };
  return { template: "union-find", values };
}
