// The command, as a whole process.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cargoTarget, fail, run } from "../scripts/tools.js";
import { board, FORMS } from "./boards.js";
import { nativeFigures } from "./counting.js";
import { median } from "./median.js";
import { printByKind, timed, times } from "./report.js";

/** Builds the command, and gives its path. */
export function buildCommand() {
  run(["cargo", "build", "--release", "--quiet"]);
  return join(cargoTarget(), "release", "stroke-regions");
}

/** A folder that lasts until the benchmark ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "stroke-regions-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

export function writeDigits(path, board) {
  writeFileSync(path, `${FORMS.digits(board).replaceAll("-", "\n")}\n`);
}

export function command({ kinds }) {
  const program = buildCommand();
  const file = join(scratchFolder(), "board.txt");
  const native = nativeFigures(["--no-peers", 4096, ...kinds]);
  printByKind("the command on a 4096 file of digits, against the count alone", kinds, (kind) => {
    const alone = native.find((it) => it.name === "native count" && it.kind === kind);
    writeDigits(file, board(kind, 4096, 0));
    const count = () => Number(execFileSync(program, [file]));
    if (count() !== alone.count) fail(`On ${kind}, the command counts ${count()} and not ${alone.count}.`);
    const ms = median(Array.from({ length: 7 }, () => timed(count)));
    return times(ms / alone.ms, ms);
  });
}
