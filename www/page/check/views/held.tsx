// The failing board's true regions, beside pictures of the arrays that the code held.

import { useRef } from "preact/hooks";
import { Picture } from "../../../element/picture.js";
import { useMessages } from "../../../element/use-messages.js";
import { useModel } from "../../../element/use-model.js";
import type { ArrayKind, ArrayPicture, Held } from "../../../wasm/checker.js";
import type { HeldModel } from "../held.js";
import { NumberingPicker } from "./numbering-picker.js";

const PICTURE_SIZE = 240;
const FINDINGS = {
  triangles: {
    apart: "check-triangles-apart",
    together: "check-triangles-together",
    right: "check-triangles-right",
  },
  corners: { apart: "check-corners-apart", together: "check-corners-together", right: "check-corners-right" },
};
const KINDS: Record<ArrayKind, string> = {
  triangles: "check-paste-triangles",
  corners: "check-paste-corners",
  pixels: "check-paste-pixels",
};

export function HeldPictures({ model, expected }: { model: HeldModel; expected: number }) {
  const t = useMessages();
  const { board, shown, picked } = useModel(model);
  const askAgain = useRef<HTMLButtonElement>(null);
  const pick = (side: number) => {
    model.pick(side);
    // The last press takes the cell away, and the focus must not go with it.
    if (!model.picked) askAgain.current?.focus();
  };
  const truth = t("check-true-regions", { count: expected });
  return (
    <>
      <div class="figures">
        <figure>
          <Picture board={board} size={PICTURE_SIZE} label={truth} />
          <figcaption>{truth}</figcaption>
        </figure>
        {picked ? (
          <NumberingPicker picked={picked} onPick={pick} />
        ) : (
          shown?.pictures.map((picture) => <ArrayFigure key={picture} picture={picture} kind={shown.kind} />)
        )}
      </div>
      <p class="finding" role="status">
        {picked ? t("check-numbering-why") : shown && <Finding held={shown} />}
      </p>
      {shown?.kind === "triangles" && (
        <button ref={askAgain} type="button" class="link" onClick={() => model.askAgain()}>
          {t(picked ? "check-numbering-again" : "check-numbering-change")}
        </button>
      )}
    </>
  );
}

function ArrayFigure({ picture, kind }: { picture: ArrayPicture; kind: ArrayKind }) {
  const t = useMessages();
  const { name, line, svg, legend } = picture;
  const [atEnd, atLine] =
    kind === "pixels" ? ["check-grid", "check-grid-at-line"] : ["check-groups", "check-groups-at-line"];
  const caption = name ? t(line ? atLine : atEnd, { name, line: line ?? 0 }) : t("check-pasted-array");
  return (
    <figure>
      <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={caption} />
      <figcaption>
        <span aria-hidden="true">{caption}</span>
        <span class="legend">
          {legend.map(([value, colour]) => (
            <code key={`${value}${colour}`} style={{ "--swatch": colour }}>
              {value}
            </code>
          ))}
        </span>
      </figcaption>
    </figure>
  );
}

function Finding({ held: { kind, finding, pictures } }: { held: Held }) {
  const t = useMessages();
  if (kind === "pixels" || !finding) {
    const hasValueTwice = pictures.some(({ legend }) => new Map(legend).size < legend.length);
    return <>{t(hasValueTwice ? "check-grid-note-same-value" : "check-grid-note")}</>;
  }
  const id = FINDINGS[kind][finding.kind];
  if (finding.kind === "right") return <>{t(id, { count: finding.groups })}</>;
  const [a, b] = finding.pieces;
  return <>{t(id, { a: String(a), b: String(b) })}</>;
}

/** For code whose arrays could not be captured: the person prints one, and pastes it. */
export function PasteArray({ model }: { model: HeldModel }) {
  const t = useMessages();
  const { board, pasted, shown } = useModel(model);
  const side = board.split("-").length;
  const sizes = { triangles: 4 * side * side, corners: (side + 1) ** 2, side };
  return (
    <details>
      <summary>{t("check-paste-title")}</summary>
      <div class="stack">
        <label>
          {t("check-paste-kind")}
          <select
            value={pasted.kind}
            onChange={({ currentTarget }) => model.paste({ kind: currentTarget.value as ArrayKind })}
          >
            {Object.entries(KINDS).map(([kind, id]) => (
              <option key={kind} value={kind}>
                {t(id, sizes)}
              </option>
            ))}
          </select>
        </label>
        <label>
          {t("check-paste-array")}
          <textarea
            rows={2}
            spellcheck={false}
            value={pasted.text}
            onInput={({ currentTarget }) => model.paste({ text: currentTarget.value })}
          />
        </label>
        <p class="problem" role="alert">
          {pasted.text.trim() && !shown ? t("check-paste-unfit") : ""}
        </p>
      </div>
    </details>
  );
}
