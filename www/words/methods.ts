// What each method is called, and what it does in a sentence.

import { checkText } from "../model/input.js";
import type { Method } from "../model/types.js";
import { engine } from "../wasm/engine.js";

type Bare = Omit<Method, "title" | "summary">;

const WORDS: Record<string, [title: string, summary: string]> = {
  triangles: [
    "Four triangles",
    "Each cell joins its own triangles, then across its right and bottom borders.",
  ],
  "triangles-four-way": [
    "Triangles, all four ways",
    "Each cell joins all four neighbours, so every border is joined twice.",
  ],
  "triangles-look-back": [
    "Triangles, looking back",
    "Each cell joins the cells above and to the left, then its own triangles.",
  ],
  corners: [
    "Corners and cycles",
    "Strokes connect corners, the whole frame is corner 0, and each cycle adds a region.",
  ],
  cells: ["One element a cell", "Neighbouring blanks are joined, and a cell is never cut in two."],
  "pixels-3-diagonal": [
    "Fill that moves diagonally",
    "The fill also steps corner to corner, and leaks through strokes.",
  ],
  "stroke-1-backwards": ["/ joined backwards", "The stroke / is given the joins of \\."],
  "strokes-swapped": ["Strokes swapped", "Each stroke is given the other's joins."],
  "right-meets-right": [
    "Right meets right",
    "A right triangle is joined with the next cell's right, not its left.",
  ],
  "backslash-ignored": ["Backslash ignored", "The stroke \\ is taken for a blank, as after a bad escape."],
  "blank-half-joined": [
    "Blank half joined",
    "A blank joins top with right and bottom with left, and no more.",
  ],
  "right-wraps": ["Right join wraps", "A row's last cell is joined with the next row's first."],
  "distinct-parents": [
    "Parents counted, not roots",
    "The answer is how many different values the parent array holds.",
  ],
  "corners-from-zero": [
    "Corners, counting from 0",
    "Each cycle adds a region, but the empty board counts as none.",
  ],
  "corners-frame-only": [
    "Corners, from the frame only",
    "Only cycles that are connected to the frame add a region.",
  ],
};

export function described(method: Bare): Method {
  const side = "scale" in method.pieces ? method.pieces.scale : 0;
  const [title, summary] = WORDS[method.name] ?? [
    `Pixels, S = ${side}`,
    `Each cell becomes ${side}×${side} pixels, a stroke blocks its diagonal, and a flood fill counts the rest.`,
  ];
  return { ...method, title, summary };
}

/** Throws an error that lists the known names. */
export function methodNamed(name: string): Method {
  checkText("method", name, "option");
  return described(engine().method(name));
}

/** A mistake with its fault put right. `cells` cannot be, and stays as it is, like a right method. */
export function mended(method: Method): Method {
  const { pieces, counting } = method;
  if (method.right || pieces.kind === "cells") return method;
  if (pieces.kind === "pixels") return { ...method, pieces: { ...pieces, scale: 3, diagonal: false } };
  if (pieces.kind === "corners") return { ...method, counting: "cycles" };
  return {
    ...method,
    rules: methodNamed("triangles").rules,
    counting: counting === "parents" ? "roots" : counting,
  };
}
