// Saves a file on the person's computer.

import type { Grid } from "../../model/types.js";
import { formatBoard } from "../../package/boards.js";

/** How long a file's temporary address is kept. The download must start in this time. */
const DOWNLOAD_MILLISECONDS = 60_000;

export function saveFile(name: string, content: BlobPart, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
}

export const BOARD_FILE = "board.txt";

/** The browser changes a name that its file system does not allow. */
export function saveBoardFile(grid: Grid, name = BOARD_FILE): void {
  saveFile(name, formatBoard(grid, "picture"), "text/plain");
}
