// A small picture of a board, for a button that has its own name.

import { useMemo } from "preact/hooks";
import { toBoard } from "../model/input.js";
import { optionTexts } from "../model/options.js";
import type { Grid } from "../model/types.js";
import { useStore } from "./use-store.js";

/** A larger board is shown by its top left corner. */
const MAX_SIDE = 40;

function cornerOf({ rows, cols, cells }: Grid): Uint8Array[] {
  const width = Math.min(cols, MAX_SIDE);
  const rowAt = (_: unknown, row: number) => cells.subarray(row * cols, row * cols + width);
  return Array.from({ length: Math.min(rows, MAX_SIDE) }, rowAt);
}

/** While the page hides its count this has no colours, since they could give the count away. */
export function Thumbnail({ board, size }: { board: string | Grid; size: number }) {
  const hideCount = useStore().figure.state.hidesCount;
  const source = useMemo(() => {
    const shown = toBoard(typeof board === "string" ? board : cornerOf(board));
    const svg = shown.svg(optionTexts({ hideCount, bare: true }), size);
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }, [board, size, hideCount]);
  return <img alt="" src={source} />;
}
