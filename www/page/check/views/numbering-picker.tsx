// One cell, on which a person points out their triangles 0, 1 and 2.

import { useMessages } from "../../../element/use-messages.js";
import { SIDES } from "../held.js";

const NAMES = ["check-side-top", "check-side-right", "check-side-bottom", "check-side-left"] as const;

export function NumberingPicker({ picked, onPick }: { picked: number[]; onPick(side: number): void }) {
  const t = useMessages();
  return (
    <figure>
      <fieldset class="cell" aria-labelledby="numbering-question">
        {SIDES.map((side) => (
          <button
            key={side}
            type="button"
            aria-label={t(NAMES[side])}
            aria-pressed={picked.includes(side)}
            onClick={() => onPick(side)}
          >
            <span>{picked.includes(side) ? picked.indexOf(side) : "?"}</span>
          </button>
        ))}
      </fieldset>
      <figcaption id="numbering-question" class="question" aria-live="polite">
        {t("check-numbering-question", { number: picked.length })}
      </figcaption>
    </figure>
  );
}
