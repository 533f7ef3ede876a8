// The slider that goes to any step.

import { useRef } from "preact/hooks";
import type { FigureModel } from "../../model/figure.js";
import { useMessages } from "../use-messages.js";

/** In pixels: how far a finger moves sideways before it is taken to scrub, and not to scroll. */
const SIDEWAYS = 12;

export function Scrubber({ figure }: { figure: FigureModel }) {
  const t = useMessages();
  const { position = 0, total = 0 } = figure.state.lesson ?? {};
  // A finger that lands here may be about to scroll, so it counts only once it lifts or moves sideways.
  const landedAt = useRef<number | undefined>(undefined);
  const scrub = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    landedAt.current = undefined;
    figure.goToStep(currentTarget.valueAsNumber);
  };
  return (
    <label class="scrubber">
      {t("lesson-step")}
      <input
        type="range"
        min={0}
        max={total}
        // A render must not move the thumb away from a finger that has not counted yet.
        value={landedAt.current === undefined ? position : undefined}
        onInput={(event) => landedAt.current === undefined && scrub(event)}
        onPointerDown={({ pointerType, x }) => {
          landedAt.current = pointerType === "touch" ? x : undefined;
        }}
        onPointerMove={(event) =>
          Math.abs(event.x - (landedAt.current ?? event.x)) > SIDEWAYS && scrub(event)
        }
        onPointerUp={(event) => landedAt.current !== undefined && scrub(event)}
        onPointerCancel={({ currentTarget }) => {
          landedAt.current = undefined;
          currentTarget.value = String(position);
        }}
      />
    </label>
  );
}
