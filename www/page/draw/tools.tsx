// The pens, the mirrors, and the tools that change the whole board.

import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { IconButton } from "../../element/icon-button.js";
import { useModel } from "../../element/use-model.js";
import type { FigureModel } from "../../model/figure.js";
import { Toggle } from "../controls.js";
import { useModeModel, useStore } from "../use-store.js";
import { DrawModel } from "./draw-model.js";

const BOX = "M4 4h16v16H4z";

const PENS = [
  { value: "cycle", label: "draw-pen-cycle", icon: "M3 18 10 6m4 0 7 12" },
  { value: "rising", label: "draw-pen-rising", icon: "M5 19 19 5" },
  { value: "falling", label: "draw-pen-falling", icon: "m5 5 14 14" },
  { value: "eraser", label: "draw-pen-eraser", icon: "M20 20H8l-5-5L14 4l7 7-9 9M8 10l7 7" },
] as const;

const MIRRORS = [
  { value: "none", label: "draw-mirror-none", icon: BOX },
  { value: "left-right", label: "draw-mirror-left-right", icon: `${BOX}M12 1v22` },
  { value: "top-bottom", label: "draw-mirror-top-bottom", icon: `${BOX}M1 12h22` },
  { value: "both", label: "draw-mirror-both", icon: `${BOX}M12 1v22M1 12h22` },
] as const;

interface Action {
  label: string;
  icon: string;
  run(figure: FigureModel): void;
}

const SHIFTS: Action[] = [
  { label: "draw-shift-left", icon: "M19 12H5m6-6-6 6 6 6", run: (figure) => figure.shift(-1, 0) },
  { label: "draw-shift-up", icon: "M12 19V5m-6 6 6-6 6 6", run: (figure) => figure.shift(0, -1) },
  { label: "draw-shift-down", icon: "M12 5v14m-6-6 6 6 6-6", run: (figure) => figure.shift(0, 1) },
  { label: "draw-shift-right", icon: "M5 12h14m-6-6 6 6-6 6", run: (figure) => figure.shift(1, 0) },
];

const ADDITIONS: Action[] = [
  {
    label: "draw-add-left",
    icon: "M13 4h8v16h-8zM2 12h7M5.5 8.5v7",
    run: (figure) => figure.addLine("left"),
  },
  { label: "draw-add-top", icon: "M4 13h16v8H4zM12 2v7M8.5 5.5h7", run: (figure) => figure.addLine("top") },
  {
    label: "draw-add-bottom",
    icon: "M4 3h16v8H4zM12 15v7m-3.5-3.5h7",
    run: (figure) => figure.addLine("bottom"),
  },
  {
    label: "draw-add-right",
    icon: "M3 4h8v16H3zM15 12h7m-3.5-3.5v7",
    run: (figure) => figure.addLine("right"),
  },
];

function ToolRow({ label, children }: { label: string; children: ComponentChildren }) {
  const labelId = useId();
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset's legend can't be laid out in a row
    <div class="tool-row" role="group" aria-labelledby={labelId}>
      <span id={labelId}>{label}</span>
      {children}
    </div>
  );
}

export function Pens() {
  const { t, figure } = useStore();
  const { pen, mirror } = useModel(figure).state;
  return (
    <section>
      <ToolRow label={t("draw-pen")}>
        {PENS.map(({ value, label, icon }) => (
          <IconButton
            key={value}
            label={t(label)}
            path={icon}
            isPressed={value === pen}
            onClick={() => figure.setPen(value)}
          />
        ))}
      </ToolRow>
      <ToolRow label={t("draw-mirror")}>
        {MIRRORS.map(({ value, label, icon }) => (
          <IconButton
            key={value}
            label={t(label)}
            path={icon}
            isPressed={value === mirror}
            onClick={() => figure.setMirror(value)}
          />
        ))}
      </ToolRow>
    </section>
  );
}

export function WholeBoardTools() {
  const store = useStore();
  const { t, figure } = store;
  const model = useModeModel(DrawModel);
  const { gridLines, lineArt } = figure.state.options;
  const button = ({ label, icon, run }: Action) => (
    <IconButton key={label} label={t(label)} path={icon} onClick={() => store.attempt(() => run(figure))} />
  );
  return (
    <section>
      <h2>{t("draw-whole-board")}</h2>
      <ToolRow label={t("draw-shift")}>{SHIFTS.map(button)}</ToolRow>
      <ToolRow label={t("draw-add")}>{ADDITIONS.map(button)}</ToolRow>
      <div class="row">
        <button type="button" onClick={() => store.attempt(() => figure.turn())}>
          {t("draw-turn")}
        </button>
        <button type="button" onClick={() => store.attempt(() => figure.flip())}>
          {t("draw-flip")}
        </button>
      </div>
      <div class="row">
        <Toggle
          hasBox
          label={t("draw-grid-lines")}
          checked={gridLines !== "off"}
          onChange={(isOn) => figure.setOptions({ gridLines: isOn ? "on" : "off" })}
        />
        <Toggle
          hasBox
          label={t("draw-line-art")}
          checked={!!lineArt}
          onChange={(lineArt) => figure.setOptions({ lineArt })}
        />
      </div>
      <label class="slider">
        {t("draw-blanks")}
        <input
          type="range"
          min={0}
          max={100}
          value={model.blankPercent}
          onInput={(event) => model.setBlankPercent(event.currentTarget.valueAsNumber)}
        />
        <span>{model.blankPercent}%</span>
      </label>
    </section>
  );
}
