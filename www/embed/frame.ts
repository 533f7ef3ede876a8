// embed.html: the figure that its address gives, alone, for an iframe.

import { defineStrokeBoard } from "../element/define.js";
import { chooseLanguage, translator } from "../language/messages.js";
import { readLink } from "../model/link.js";
import { errorText, refusal } from "../wasm/errors.js";

const note = document.querySelector("p") as HTMLElement;

function show(): void {
  document.querySelector("stroke-board")?.remove();
  const asked = new URLSearchParams(location.hash.slice(1)).get("lang");
  const language = chooseLanguage([asked, ...navigator.languages]);
  const t = translator(language);
  document.documentElement.lang = language;
  document.title = t("figure-frame-title");
  try {
    const { board, options, problems } = readLink(location.hash, ["saved", "tour", "lang"]);
    if (!board && !options.random) throw refusal("board", "figure-frame-empty");
    const figure = document.createElement("stroke-board");
    figure.board = board;
    // The whole frame takes the theme, so the figure needs no ground of its own.
    figure.options = { ...options, theme: null };
    document.documentElement.style.colorScheme = options.theme ?? "";
    note.textContent = problems.map((problem) => errorText(problem, t)).join(" ");
    note.after(figure);
  } catch (error) {
    note.textContent = errorText(error, t);
  }
}

if (defineStrokeBoard()) {
  addEventListener("hashchange", show);
  show();
}
