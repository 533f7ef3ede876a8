// Boards to start from, and a returning visitor's last drawing.

import { useModel } from "../../element/use-model.js";
import type { BoardInput } from "../../model/types.js";
import { randomBoard } from "../../package/boards.js";
import { Thumbnail } from "../thumbnail.js";
import { useStore } from "../use-store.js";
import { DrawModel } from "./draw-model.js";
import { Library } from "./library.js";
import { showBoard } from "./show-board.js";

interface Preset {
  name: string;
  /** The board on its button. */
  picture: string;
  /** Makes the board to load, if that is another. */
  make?: () => BoardInput;
}

const PRESETS: Preset[] = [
  { name: "draw-preset-diamond", picture: "12-21" },
  { name: "draw-preset-cross", picture: "21-12" },
  { name: "draw-preset-stroke", picture: "1" },
  { name: "draw-preset-wedge", picture: "01-20" },
  { name: "draw-preset-dead-end", picture: "01-00" },
  { name: "draw-preset-blank", picture: "000-000-000", make: () => randomBoard(12, 12, { blanks: 1 }) },
  {
    name: "draw-preset-maze",
    picture: "1221-2112-1121-2212",
    make: () => randomBoard(25, 40, { blanks: 0 }),
  },
  {
    name: "draw-preset-large",
    picture: "120121-212012-021201-112120-201221-121012",
    make: () => randomBoard(500, 500, { blanks: 0.02 }),
  },
];

export function Presets() {
  const store = useStore();
  const load = ({ picture, make = () => picture }: Preset) =>
    store.modelOf(DrawModel).generate(make).then(showBoard);
  return (
    <section class="presets" aria-label={store.t("draw-presets")}>
      {PRESETS.map((preset) => (
        <button
          key={preset.name}
          type="button"
          class="quiet"
          title={store.t(preset.name)}
          onClick={() => load(preset)}
        >
          <Thumbnail board={preset.picture} size={40} />
          {store.t(preset.name)}
        </button>
      ))}
    </section>
  );
}

export function LastDrawing() {
  const store = useStore();
  const { lastDrawing } = useModel(store.storage);
  if (!lastDrawing) return null;
  return (
    <button
      type="button"
      class="last-drawing"
      onClick={() => store.modelOf(Library).open(lastDrawing).then(showBoard)}
    >
      <Thumbnail board={lastDrawing.picture} size={80} />
      {store.t("draw-last-drawing")}
    </button>
  );
}
