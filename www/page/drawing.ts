// Undo, changes to the whole board, and the presets.

import { button, setIdle } from "../element/dom.js";
import { type BoardInput, randomBoard, toSvg } from "../package/index.js";
import { board, byId, cellCount, onFigureChange } from "./elements.js";
import { attempt, onClick } from "./notice.js";
import { thumbnail } from "./thumbnail.js";

/** A name, the board to show on its button, and the board to load if that is another. */
const PRESETS: [string, string, (() => BoardInput)?][] = [
  ["Diamond", "12-21"],
  ["Cross", "21-12"],
  ["One stroke", "1"],
  ["Wedge", "01-20"],
  ["Dead end", "01-00"],
  ["Blank 12×12", "000-000-000", () => randomBoard(12, 12, { blanks: 1 })],
  ["10 PRINT maze", "1221-2112-1121-2212", () => randomBoard(25, 40, { blanks: 0 })],
  [
    "Random 500×500",
    "120121-212012-021201-112120-201221-121012",
    () => randomBoard(500, 500, { blanks: 0.02 }),
  ],
];

export function setUpDrawing(): void {
  const [blanks, numbers] = [byId("blanks"), byId("numbers")];
  onFigureChange(() => {
    setIdle(byId("undo"), !board.canUndo);
    setIdle(byId("redo"), !board.canRedo);
    numbers.checked = board.numbers;
    // A newcomer's board: the diamond as it first opens, with nothing asked of it.
    const isPlain = !(
      board.canUndo ||
      board.canRedo ||
      board.method ||
      board.readonly ||
      board.numbers ||
      board.digits
    );
    board.classList.toggle("inviting", isPlain && cellCount() === 4 && board.board === "12-21");
  });

  for (const action of ["undo", "redo", "clear", "flip"] as const) onClick(action, () => board[action]());
  onClick("random", () => {
    board.board = randomBoard(board.rows, board.cols, { blanks: blanks.valueAsNumber / 100 });
  });
  blanks.addEventListener("input", () => {
    byId("blanks-shown").textContent = `${blanks.value}%`;
  });
  numbers.addEventListener("change", () => {
    board.numbers = numbers.checked;
  });

  for (const [name, icon, make = () => icon] of PRESETS) {
    const load = () => {
      board.board = make();
      board.scrollIntoView({ block: "nearest" });
    };
    const preset = button(thumbnail(toSvg(icon, { size: 40 })), () => attempt(cellCount(), load), {
      class: "quiet",
      title: name,
    });
    preset.append(name);
    byId("presets").append(preset);
  }
}
