// What is behind More: the slider, the speed, the quiz, what can be varied in the method, and what it has cost.

import { pixelsOf } from "../../lesson/kinds/pixels.js";
import { methodNamed } from "../../lesson/methods.js";
import { type Player, SPEEDS } from "../../lesson/player.js";
import type { FigureModel } from "../../model/figure.js";
import type { Method } from "../../model/types.js";
import { useMessages } from "../use-messages.js";
import { Scrubber } from "./scrubber.js";

const SCALES = [1, 2, 3, 4, 5];

interface Props {
  figure: FigureModel;
  method: Method;
}

interface CheckProps {
  label: string;
  checked: boolean;
  onChange: (isOn: boolean) => void;
}

function Check({ label, checked, onChange }: CheckProps) {
  return (
    <label>
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface ChooseProps {
  label: string;
  numbers: number[];
  value: number;
  onChange: (value: number) => void;
}

function Choose({ label, numbers, value, onChange }: ChooseProps) {
  return (
    <label>
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(Number(currentTarget.value))}>
        {numbers.map((number) => (
          <option key={number}>{number}</option>
        ))}
      </select>
    </label>
  );
}

export function Settings({ figure, method, player }: Props & { player: Player }) {
  const t = useMessages();
  const isQuiz = !!figure.state.options.quiz;
  return (
    <div class="settings" part="switches">
      <Scrubber figure={figure} />
      <Choose
        label={t("lesson-speed")}
        numbers={SPEEDS}
        value={player.speed}
        onChange={(speed) => player.setSpeed(speed)}
      />
      <Check
        label={t("quiz-switch")}
        checked={isQuiz}
        onChange={(quiz) => figure.setOptions(quiz ? { quiz, step: 0 } : { quiz })}
      />
      {pixelsOf(method) ? (
        <FillSettings figure={figure} method={method} />
      ) : (
        <Switches figure={figure} method={method} />
      )}
    </div>
  );
}

function Switches({ figure, method }: Props) {
  const t = useMessages();
  const { tallest = 0, followed = 0 } = figure.state.lesson?.trace ?? {};
  const setter = (name: "bySize" | "compression") => (isOn: boolean) => {
    const isUsual = isOn === methodNamed(method.name)[name];
    figure.setOptions({ [name]: isUsual ? null : isOn });
  };
  return (
    <>
      <Check
        label={t(method.byRank ? "lesson-by-rank" : "lesson-by-size")}
        checked={method.bySize}
        onChange={setter("bySize")}
      />
      <Check label={t("lesson-compression")} checked={method.compression} onChange={setter("compression")} />
      <p>{t("lesson-union-find-cost", { tallest, followed })}</p>
    </>
  );
}

function FillSettings({ figure, method }: Props) {
  const t = useMessages();
  const { rows, cols, lesson } = figure.state;
  const scale = pixelsOf(method)?.scale ?? 1;
  const step = lesson && lesson.position === lesson.total ? "end" : 0;
  const rescale = (scale: number) => figure.setOptions({ method: `pixels-${scale}`, step });
  return (
    <>
      {method.name === `pixels-${scale}` && (
        <Choose label={t("lesson-scale")} numbers={SCALES} value={scale} onChange={rescale} />
      )}
      <p>{t("lesson-fill-cost", { cells: rows * cols, pixels: rows * cols * scale ** 2 })}</p>
    </>
  );
}
