// The one table of the kinds of piece.

import type { Method } from "../../model/types.js";
import { cells } from "./cells.js";
import { corners } from "./corners.js";
import type { Kind } from "./kind.js";
import { pixels } from "./pixels.js";
import { triangles } from "./triangles.js";

const KINDS: Record<Method["pieces"]["kind"], Kind> = { triangles, cells, corners, pixels };

export function kindOf(method: Method): Kind {
  return KINDS[method.pieces.kind];
}
