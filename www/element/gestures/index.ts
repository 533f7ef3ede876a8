// Turns what a person does on a figure into its actions.

import type { Stage } from "../stage.js";
import { followKeys } from "./keyboard.js";
import { followPointer } from "./pointer.js";
import { followWheel } from "./wheel.js";

export function followGestures(stage: Stage, signal: AbortSignal): void {
  followPointer(stage, signal);
  followWheel(stage, signal);
  followKeys(stage, signal);
}
