// Asks which board a text means, with a small picture of each.

import { html } from "../element/dom.js";
import { type Grid, toSvg } from "../package/index.js";
import { byId } from "./elements.js";
import { thumbnail } from "./thumbnail.js";

const MAX_CHOICES = 24;
/** A larger board is shown by its top left corner. */
const MAX_PICTURED_SIDE = 32;
const PICTURE_SIZE = 120;

// A dialog within a closed panel would not show.
const dialog = document.body.appendChild(byId<HTMLDialogElement>("picker"));
byId("picker-cancel").addEventListener("click", () => dialog.close());

function picture(board: Grid): HTMLElement {
  const [rows, cols] = [Math.min(board.rows, MAX_PICTURED_SIDE), Math.min(board.cols, MAX_PICTURED_SIDE)];
  const corner = Array.from({ length: rows }, (_, row) =>
    board.cells.subarray(row * board.cols, row * board.cols + cols),
  );
  const svg = toSvg(corner, { size: PICTURE_SIZE, bare: true });
  return thumbnail(svg);
}

export function askWhich(why: string, boards: Grid[], pick: (index: number) => void): void {
  const buttons = boards.slice(0, MAX_CHOICES).map((board, index) => {
    const size = `${board.rows}×${board.cols}`;
    const button = html("button", { type: "button", "aria-label": `Board ${index + 1}: ${size}` });
    button.append(picture(board), size);
    button.addEventListener("click", () => {
      dialog.close();
      pick(index);
    });
    return button;
  });
  byId("picker-why").textContent = why;
  byId("picker-boards").replaceChildren(...buttons);
  byId("picker-more").hidden = boards.length <= MAX_CHOICES;
  dialog.showModal();
}

export function stopAsking(): void {
  dialog.close();
}
