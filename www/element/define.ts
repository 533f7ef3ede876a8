// Defines <stroke-board>, unless there is no DOM, it is defined already, or wasm is refused.

import { engine } from "../wasm/engine.js";
import { followProse } from "./prose.js";
import { StrokeBoard } from "./stroke-board.js";

declare global {
  interface HTMLElementTagNameMap {
    "stroke-board": StrokeBoard;
  }
}

if (globalThis.customElements && !customElements.get("stroke-board")) {
  try {
    engine();
    customElements.define("stroke-board", StrokeBoard);
    followProse();
  } catch (error) {
    // Left undefined, each tag goes on showing its children.
    console.warn("<stroke-board> needs WebAssembly, which was refused.", error);
  }
}
