// Boards that people bring: pasted, dropped, typed or opened from a file.

import { textOfFile } from "../model/text-file.js";
import { parseBoards, type Reading } from "../package/index.js";
import { errorSentence } from "../wasm/errors.js";
import { board, byId, cellCount } from "./elements.js";
import { attempt, tell } from "./notice.js";
import { askWhich, stopAsking } from "./picker.js";
import { showPanel } from "./tabs.js";
import { leaveTour } from "./tour/tour.js";

const FORMS: Record<Reading["form"], string> = {
  notation: "digit notation",
  digits: "rows of digits",
  picture: "a picture of slashes",
  strings: "a list of strings",
  characters: "lists of characters",
  numbers: "lists of numbers",
};

/** A longer text would make the box slow. */
const MAX_BOX_CHARACTERS = 100_000;

const box = byId("text");
const which = byId<HTMLSelectElement>("which");
let readings: Reading[] = [];

function show(index: number): void {
  const reading = readings[index];
  if (!reading) return;
  leaveTour();
  board.board = reading;
  which.selectedIndex = index;
  board.scrollIntoView({ block: "nearest" });
  const ofSeveral =
    readings.length > 1 ? ` It is board ${index + 1} of ${readings.length}; pick another under Draw.` : "";
  tell(`Read ${reading.rows}×${reading.cols}, from ${FORMS[reading.form]}.${ofSeveral}`);
}

/** Lists the boards of a text, and shows one. */
function offer(all: Reading[], index: number): void {
  readings = all;
  which.replaceChildren();
  for (const [index, { rows, cols }] of all.entries())
    which.append(new Option(`Board ${index + 1}: ${rows}×${cols}`));
  byId("several").hidden = all.length === 1;
  // A phone's keyboard would hide the board, and keep the page scrolled to the box.
  if (matchMedia("(pointer: coarse)").matches) box.blur();
  if (all.length > 1) {
    showPanel("draw");
    which.focus({ preventScroll: true });
  }
  show(index);
}

function read(text: string): void {
  stopAsking();
  attempt(text.length + cellCount(), () => {
    try {
      offer(parseBoards(text), 0);
    } catch (error) {
      const { readings: possible } = error as { readings?: Reading[] };
      if (!possible?.length) throw error;
      askWhich(errorSentence(error), possible, (index) =>
        attempt(text.length + cellCount(), () => offer(possible, index)),
      );
    }
  });
}

function readFile(file?: File): void {
  if (!file) return;
  attempt(0, async () => {
    if (file.type.startsWith("image/"))
      throw new Error(`the file ${file.name} is an image, and boards are read only from text`);
    read(await textOfFile(file));
  });
}

/** Takes a file if there is one, and otherwise text, unless that is a number for a number field. */
function receive(event: Event, data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text/plain") ?? ""];
  const isForField = (event.target as Element).closest?.("input[type=number]") && /^\s*\d+\s*$/.test(text);
  // A spreadsheet copies its cells both as text and as an image.
  const isFile = file && !(text && file.type.startsWith("image/"));
  if (!isFile && (isForField || !text)) return;
  event.preventDefault();
  if (event.target === box && !isFile) box.value = text.length < MAX_BOX_CHARACTERS ? text : "";
  if (isFile) readFile(file);
  else read(text);
}

export function setUpOpening(): void {
  const file = byId("file");
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
  byId("read").addEventListener("click", () => read(box.value));
  byId("choose-file").addEventListener("click", () => file.click());
  file.addEventListener("change", () => {
    readFile(file.files?.[0]);
    // So that the same file can be opened again.
    file.value = "";
  });
  board.addEventListener("change", () => {
    which.selectedIndex = -1;
  });
  which.addEventListener("change", () => attempt(cellCount(), () => show(which.selectedIndex)));
}
