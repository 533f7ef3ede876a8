import type { Grid } from "../../model/types.js";
import { formatBoard } from "../../package/boards.js";
import { saveFile } from "../share/save-file.js";

/** The browser mends a name that its file system does not allow. */
export function saveBoardFile(grid: Grid, name = "board"): void {
  saveFile(`${name}.txt`, formatBoard(grid, "picture"), "text/plain");
}
