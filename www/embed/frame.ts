// embed.html: the figure that its address gives, alone, for an iframe.

import { html } from "../element/dom.js";
import "../element/define.js";
import { readLink } from "../model/link.js";
import { errorSentence, refusal } from "../wasm/errors.js";

const note = document.querySelector("p") as HTMLElement;

function show(): void {
  document.querySelector("stroke-board")?.remove();
  try {
    const { board, options, problems } = readLink(location.hash, ["saved", "tour"]);
    if (!board) throw refusal("board", "this address holds no board; copy it again from the Share tab");
    const figure = html("stroke-board");
    figure.board = board;
    figure.options = options;
    figure.style.setProperty("--ratio", String(board.cols / board.rows));
    note.textContent = problems.join(" ");
    note.after(figure);
  } catch (error) {
    note.textContent = errorSentence(error);
  }
}

if (customElements.get("stroke-board")) {
  addEventListener("hashchange", show);
  show();
}
