// The package's calls about methods of counting. Rows and columns count from 0.

import type { Step as BareStep } from "../generated/core.js";
import { withCaption } from "../lesson/captions.js";
import { LANGUAGES, type Language } from "../lesson/listing/languages.js";
import { listingText } from "../lesson/listing/listing.js";
import { described, methodNamed } from "../lesson/methods.js";
import { checkKeys, checkOneOf, toBoard } from "../model/input.js";
import type { BoardInput, Method, Step } from "../model/types.js";
import { engine } from "../wasm/engine.js";

export type { Language };

/** Every method of counting: the right ones, then the mistakes. */
export function methods(): Method[] {
  return engine()
    .methods()
    .map((row: Method) => described(row));
}

/** The count that a method gives, right or wrong, for a board of up to 500×500. */
export function countWith(board: BoardInput, method: string): number {
  const { name } = methodNamed(method);
  return toBoard(board).countWith(name);
}

/** The count before a first step, which moves it by one if at all. */
function countBefore(step: BareStep, { pieces }: Method): number {
  if (step.kind !== "join") return 0;
  return step.count + Number(step.merged) - Number(pieces.kind === "corners");
}

/** Every step that a method takes on a board of up to 64×64. */
export function steps(board: BoardInput, method: string): Step[] {
  const known = methodNamed(method);
  const { cols } = toBoard(board).grid();
  const taken: BareStep[] = toBoard(board).steps(known.name);
  return taken.map((step, index) => {
    const before = taken[index - 1]?.count ?? countBefore(step, known);
    return withCaption({ step, method: known, cols, countBefore: before });
  });
}

/** A whole solution by a method, right or wrong, with LeetCode's signature. */
export function listing(
  method: string,
  language: Language,
  switches: { bySize?: boolean; compression?: boolean } = {},
): string {
  const known = methodNamed(method);
  checkOneOf("language", language, Object.keys(LANGUAGES));
  checkKeys(switches, ["bySize", "compression"]);
  const { bySize = known.bySize, compression = known.compression } = switches;
  checkOneOf("bySize", bySize, [true, false]);
  checkOneOf("compression", compression, [true, false]);
  return listingText({ ...known, bySize, compression }, language);
}
