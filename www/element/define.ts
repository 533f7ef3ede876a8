// Defines <stroke-board>, unless there is no DOM, it is defined already, or wasm is refused.

import { engine } from "../wasm/engine.js";
import { printing } from "./printing.js";
import { followProse } from "./prose.js";
import { StrokeBoard } from "./stroke-board.js";

/** Says whether the element is defined afterwards. */
export function defineStrokeBoard(): boolean {
  if (!globalThis.customElements) return false;
  if (customElements.get("stroke-board")) return true;
  try {
    engine();
    customElements.define("stroke-board", StrokeBoard);
    followProse();
    printing.follow();
    return true;
  } catch (error) {
    // Left undefined, each tag goes on showing its children.
    console.warn("<stroke-board> needs WebAssembly, which was refused.", error);
    return false;
  }
}
