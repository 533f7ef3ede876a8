// The sitting of the page's own board.

import { fitsLink } from "../../model/link.js";
import { board } from "../elements.js";
import { markOpen } from "./notes.js";
import { PackedBoard } from "./packed-board.js";
import { leaveSpares, type Saving, save, saves, unsavedSittings } from "./saving.js";
import { addEdits, startSitting } from "./sitting.js";

let open: (Saving & { now: PackedBoard }) | undefined;
let latestTime = 0;

export function openSitting(): Saving | undefined {
  return open;
}

/** Empty until the page has a board. */
export function openName(): string {
  return open?.sitting.name ?? "";
}

function touch(): void {
  if (!open) return;
  // A board that is left and the one that replaces it must not tie.
  latestTime = Math.max(Date.now(), latestTime + 1);
  open.sitting.time = latestTime;
  save(open);
  // Only while it is needed, since Firefox keeps no page that has one for Back.
  addEventListener("beforeunload", askIfItWouldBeLost);
}

function askIfItWouldBeLost(event: Event): void {
  if (open && leaveSpares().includes(open) && !fitsLink(board)) event.preventDefault();
}

function mark(isOpen: boolean): void {
  if (open) markOpen(open.sitting, isOpen);
}

function start(): void {
  const now = PackedBoard.of(board.grid);
  if (now.name === openName()) return;
  touch();
  mark(false);
  open = { ...startSitting(now), now, trouble: open?.trouble };
  attend();
}

function attend(): void {
  mark(true);
  touch();
}

/** Comes before any listener that asks for the board's name. */
export function followBoard(): void {
  board.addEventListener("open", start);
  board.addEventListener("edit", ({ detail }) => {
    if (open) addEdits(open.sitting, open.now, detail.cells);
    touch();
  });
  saves.addEventListener("tried", () => {
    if (open && !unsavedSittings().includes(open)) removeEventListener("beforeunload", askIfItWouldBeLost);
  });
  // A phone may end a hidden page with no further word.
  document.addEventListener("visibilitychange", () => (document.hidden ? leaveSpares() : attend()));
  addEventListener("pageshow", ({ persisted }) => persisted && attend());
  addEventListener("pagehide", () => {
    leaveSpares();
    mark(false);
  });
}
