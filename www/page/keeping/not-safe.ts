// The sign that stands for as long as the board is not safe.

import { setText } from "../../element/dom.js";
import { fitsLink } from "../../model/link.js";
import { formatBoard } from "../../package/index.js";
import { BOARD_FILE, save } from "../copy-and-save.js";
import { board, byId } from "../elements.js";
import { onClick } from "../notice.js";

import { isAddressRefused, writes } from "./history.js";
import { openSitting } from "./open-sitting.js";
import { saves } from "./saving.js";

const REFUSED = "this browser is refusing to put it in the address, so a bookmark would miss it";

function show(): void {
  // A small board is all in its address.
  const why = (!fitsLink(board) && openSitting()?.trouble) || (isAddressRefused() && REFUSED);
  byId("not-safe").hidden = !why;
  setText(byId("not-safe-why"), why ? `This board is not safe yet: ${why}.` : "");
}

export function setUpNotSafe(): void {
  for (const tries of [saves, writes]) tries.addEventListener("tried", show);
  board.addEventListener("open", show);
  onClick("not-safe-save", () => save(BOARD_FILE, formatBoard(board.grid, "picture"), "text/plain"));
}
