// Keeps the page and its address in step, both ways.

import { type BoardInput, methods } from "../index.js";
import { complaint } from "../words/phrases.js";
import { fitsLink, readLink, writeLink } from "./link.js";
import { board, cellCount, onBoardChange, part, tell } from "./parts.js";
import { keep, recall } from "./store.js";
import { teach } from "./teaching.js";
import { leaveTour, startTour, tourStop } from "./tour.js";

const DIAMOND = "12-21";
/** Safari refuses more than 100 history updates in 10 seconds. */
const PAUSE_MILLISECONDS = 200;
/** Storing a board holds the page up for longer the larger it is, so it is done less often. */
const CELLS_PER_MILLISECOND = 20_000;
const REFUSED = "this browser refuses the storage where large boards are kept";

/** The key that this history entry's board is kept under, and whether that is the open board. */
let stored: { key?: string; current: boolean } = { current: false };
/** Counts the addresses that have been opened, so that slow work for an old one is dropped. */
let visit = 0;
let opening = false;
let [due, writing, warned] = [false, false, false];

async function fragment(): Promise<string> {
  const stop = tourStop();
  if (stop) return `#tour=${stop}`;
  if (fitsLink()) return writeLink();
  const entry = stored;
  if (!entry.current) {
    entry.current = true;
    entry.key = await keep(board.grid, entry.key).catch(() => undefined);
    if (!entry.key && !warned)
      tell(`${complaint(REFUSED)} Save the board's file under Share, or a reload will lose it.`, "problem");
    warned = !entry.key;
  }
  return entry.key ? writeLink(entry.key) : "#";
}

/** Writes at once, and then no sooner than a pause later. */
async function write(): Promise<void> {
  due = !opening;
  if (writing) return;
  writing = true;
  while (due) {
    due = false;
    const began = visit;
    // After the frame that shows the change.
    await new Promise((resolve) => setTimeout(resolve, 20));
    const address = await fragment();
    if (began === visit) history.replaceState(null, "", address);
    await new Promise((resolve) =>
      setTimeout(resolve, PAUSE_MILLISECONDS + cellCount() / CELLS_PER_MILLISECOND),
    );
  }
  writing = false;
}

/** While a link's board can't be shown, no other is shown in its place. */
function showBroken(why: string): void {
  part("broken-why").textContent = why;
  part("broken").hidden = !why;
  board.hidden = !!why;
}

async function open(): Promise<void> {
  const began = ++visit;
  [opening, due, stored] = [true, false, { current: false }];
  try {
    const link = readLink(location.hash);
    let grid: BoardInput | undefined = link.board;
    if (link.saved) {
      grid = await recall(link.saved).catch(() => Promise.reject(new Error(REFUSED)));
      if (began !== visit) return;
      if (!grid)
        throw new Error(
          "this board was too large for a link, and is not kept in this browser, or no longer; open its file instead",
        );
    }
    const load = () => {
      if (grid && began === visit) board.board = grid;
    };
    showBroken("");
    if (link.saved) await board.whileBusy(load);
    else load();
    stored = { key: link.saved, current: !!link.saved };
    const isKnown = !link.method || methods().some(({ name }) => name === link.method);
    teach(isKnown ? link.method : null, link.step);
    if (!isKnown)
      tell(
        `This link names an unknown method, “${link.method?.slice(0, 40)}”; it may have been cut short.`,
        "problem",
      );
    if (link.tour === undefined) leaveTour();
    else startTour(link.tour);
  } catch (error) {
    leaveTour();
    showBroken(complaint(error));
  }
  board.dispatchEvent(new Event("opened"));
  // Once the observers of what was just changed have run.
  await Promise.resolve();
  opening = began !== visit;
}

export function followAddress(): void {
  board.addEventListener("change", () => {
    stored.current = false;
    showBroken("");
  });
  part("broken-leave").addEventListener("click", () => {
    showBroken("");
    write();
  });
  part("tour").addEventListener("moved", write);
  addEventListener("hashchange", open);
  // Where the address has a board, that is the first, so that there is nothing to undo.
  if (!/[#&](board|saved)=/.test(location.hash)) board.board = DIAMOND;
  open();
  onBoardChange(write);
}
