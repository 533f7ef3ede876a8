// Keeps the page and its address in step, both ways.

import { fitsLink, type Link, readLink, writeLink } from "../../model/link.js";
import type { Grid } from "../../package/index.js";
import { errorSentence } from "../../wasm/errors.js";
import { board, byId, cellCount } from "../elements.js";
import { tell } from "../notice.js";
import { leaveTour, startTour, tourPlace } from "../tour/tour.js";
import { followHistory, pushAddress, setAddress } from "./history.js";
import { migrate } from "./migration.js";
import { openName } from "./open-sitting.js";
import { PackedBoard } from "./packed-board.js";
import { linkedOptions, onPostOptions, showLinkedOptions } from "./post-options.js";
import { findBoard, PATIENCE_MILLISECONDS, SILENT } from "./saving.js";

const DIAMOND = "12-21";
/** What an address with no fragment opens. A page that was saved as one file has its figure in it. */
const FIRST_LINK =
  document.querySelector<HTMLMetaElement>("meta[name=figure]")?.content ?? `#board=${DIAMOND}`;
const PAGE_KEYS = ["saved", "tour", "tour-slide", "tour-step"];
const GONE = "it is not kept in this browser, or no longer; open its file instead";

/** The address that is being opened, or could not be. Until it is open, it is not written over. */
let opening: object | undefined;
let isShowing = false;
let wasInTour = false;

function address(): string {
  const source: Record<string, string> = fitsLink(board) ? { board: board.board } : { saved: openName() };
  const { stop, slide = 1, step } = tourPlace() ?? {};
  const place = { tour: stop, "tour-slide": slide > 1 && slide, "tour-step": step };
  const fields = Object.entries(place).map(([key, value]) => (value ? `&${key}=${value}` : ""));
  return writeLink(board, source, linkedOptions()) + fields.join("");
}

function follow(): void {
  if (opening || isShowing) return;
  // The tour looks like another page, so Back and Forward go into it and out of it.
  (wasInTour === !!tourPlace() ? setAddress : pushAddress)(address());
  wasInTour = !!tourPlace();
}

/** While a link's board can't be shown, no other is shown in its place. */
function showBroken(why: string): void {
  byId("broken-why").textContent = why;
  byId("broken").hidden = !why;
  board.hidden = !!why;
}

/** Goes on with the page's own board. The address that did not open stays one Back away. */
function giveUp(): void {
  if (!opening || isShowing) return;
  opening = undefined;
  showBroken("");
  pushAddress(address());
}

function show({ board: grid, options, others, problems }: Link): void {
  isShowing = true;
  showBroken("");
  const name = grid ? PackedBoard.of(grid).name : openName();
  // The board that is already open keeps its zoom, and what can be undone.
  if (name !== openName()) board.board = grid;
  if (name !== openName()) throw new Error("there is not enough memory to open it");
  if (!openName()) board.board = DIAMOND;
  showLinkedOptions(options);
  if (problems.length) tell(problems.join(" "), "problem");
  // The page leaves a step of 0 out. A link to the tour alone leaves the step to the slide.
  const { saved, tour, "tour-slide": slide = 1, "tour-step": step = grid || saved ? 0 : undefined } = others;
  wasInTour = tour !== undefined;
  if (wasInTour) startTour({ stop: Number(tour), slide: Number(slide), step: Number(step) });
  else leaveTour();
  isShowing = false;
}

function refuse(why: unknown): void {
  show({ options: {}, others: {}, problems: [] });
  showBroken(errorSentence(why));
}

async function savedBoard(name: string): Promise<Grid> {
  const grid = (await findBoard(name)) ?? (await migrate().then(() => findBoard(name)));
  if (!grid) throw new Error(GONE);
  return grid;
}

/** Calls `use` with the board, however late that comes, unless the page has moved on. */
async function openSaved(name: string, use: (grid: Grid) => void): Promise<void> {
  const mine = opening;
  const sayWhy = (why: string) =>
    opening === mine && refuse(`This board was too large for a link, and ${why}`);
  board.hidden = true;
  const waiting = setTimeout(sayWhy, PATIENCE_MILLISECONDS, `${SILENT}. It will open if that changes`);
  try {
    const grid = await savedBoard(name).finally(() => clearTimeout(waiting));
    if (opening !== mine) return;
    showBroken("");
    await board.whileBusy(() => opening === mine && use(grid), grid.cells.length + cellCount());
  } catch (error) {
    sayWhy((error as Error).message);
  }
}

function open(fragment: string): void {
  opening = {};
  try {
    const link = readLink(fragment || FIRST_LINK, PAGE_KEYS);
    const use = (grid?: Grid) => {
      show({ ...link, board: grid });
      opening = undefined;
      // A link such as `#tour=6` leaves the open board, which the entry must then hold.
      if (!link.board) follow();
    };
    const { saved } = link.others;
    if (saved && saved !== openName()) openSaved(saved, use);
    else use(link.board);
  } catch (error) {
    refuse(error);
  }
}

export function followAddress(): void {
  board.addEventListener("open", giveUp);
  byId("broken-leave").addEventListener("click", giveUp);
  for (const type of ["open", "edit", "options"]) board.addEventListener(type, follow);
  byId("tour").addEventListener("moved", follow);
  onPostOptions(follow);
  followHistory(open);
}
