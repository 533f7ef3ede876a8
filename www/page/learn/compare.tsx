// Compare: two methods side by side on the open board, with one Next.

import { useEffect, useMemo } from "preact/hooks";
import { Figure } from "../../element/figure.js";
import { useModel } from "../../element/use-model.js";
import { captionOf, countWords } from "../../lesson/captions.js";
import { methodOf } from "../../lesson/methods.js";
import type { FigureModel } from "../../model/figure.js";
import type { Method } from "../../model/types.js";
import { engine } from "../../wasm/engine.js";
import { useRemote } from "../remote.js";
import { useStore } from "../use-store.js";
import { Comparison, type Cost } from "./comparison.js";
import { sections } from "./sections.js";
import { ScreenHeading, TitleRow } from "./title.js";

/** Playing takes about this many seconds, unless that would be slower than a step a second. */
const PLAY_SECONDS = 20;
const MEASURE_IDS: Record<keyof Cost, string> = {
  count: "learn-measure-count",
  steps: "learn-measure-steps",
  pieces: "learn-measure-pieces",
  followed: "learn-measure-followed",
  tallest: "learn-measure-tallest",
  mostWaiting: "learn-measure-waiting",
};

export function Compare() {
  const store = useStore();
  const { t, figure, place } = store;
  const first = figure.state.options.method ?? "triangles";
  const second = place.compare || (first === "pixels-3" ? "triangles" : "pixels-3");
  const isKnown = engine()
    .methods()
    .some(({ name }: Method) => name === second);
  return (
    <div class="learn compare">
      <TitleRow>
        <ScreenHeading text={t("learn-compare")} />
      </TitleRow>
      {isKnown ? (
        <Pair methods={[first, second]} />
      ) : (
        <p role="alert">{t("learn-unknown-method", { name: second })}</p>
      )}
    </div>
  );
}

function useComparison(figure: FigureModel, methods: [string, string]): Comparison {
  const { hidesCount } = figure.state;
  const comparison = useMemo(
    () => new Comparison(figure.grid(), methods, hidesCount),
    [figure.notation(), ...methods, hidesCount],
  );
  useEffect(() => {
    comparison.player.setSpeed(Math.max(1, comparison.total / PLAY_SECONDS));
    return () => comparison.close();
  }, [comparison]);
  return useModel(comparison);
}

function Pair({ methods }: { methods: [string, string] }) {
  const store = useStore();
  const { t } = store;
  const comparison = useComparison(store.figure, methods);
  const { figures, position, total, player, costs } = comparison;
  useRemote(store, (by) => comparison.step(by));

  function chooseFirst(method: string): void {
    store.setPlace({ compare: methods[1] });
    store.openLesson(method);
  }

  return (
    <>
      <div class="sides">
        <Side figure={figures[0]} label={t("learn-first-method")} choose={chooseFirst} />
        <Side
          figure={figures[1]}
          label={t("learn-second-method")}
          choose={(compare) => store.setPlace({ compare })}
        />
      </div>
      <div class="outcome" aria-live={player.isPlaying ? "off" : "polite"}>
        {costs ? (
          <Costs costs={costs} titles={figures.map(({ state }) => methodOf(state, t).title)} />
        ) : (
          figures.map(({ state }, side) => <p key={side}>{captionOf(state, t)}</p>)
        )}
      </div>
      <div class="row" hidden={!total}>
        <button type="button" aria-disabled={!position} onClick={() => comparison.step(-1)}>
          {t("lesson-back")}
        </button>
        <button
          type="button"
          class="primary"
          aria-disabled={position === total}
          onClick={() => comparison.step(1)}
        >
          {t("lesson-next")}
        </button>
        <button type="button" onClick={() => player.toggle()}>
          {t(player.isPlaying ? "lesson-pause" : "lesson-play")}
        </button>
        <button
          type="button"
          class="quiet"
          aria-disabled={position === total}
          onClick={() => comparison.step(Infinity)}
        >
          {t("learn-to-end")}
        </button>
      </div>
    </>
  );
}

interface SideProps {
  figure: FigureModel;
  label: string;
  choose(method: string): void;
}

function Side({ figure, label, choose }: SideProps) {
  const { t } = useStore();
  const { state } = figure;
  const name = state.options.method ?? "";
  const { position = 0, total = 0 } = state.lesson ?? {};
  return (
    <div class="side">
      <select aria-label={label} value={name} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        {sections(t, [name]).map(({ kind, title, methods }) => (
          <optgroup key={kind} label={title}>
            {methods.map((method) => (
              <option key={method.name} value={method.name}>
                {method.title}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <Figure model={figure} immersive />
      <p hidden={!state.lesson}>
        <b>{!state.hidesCount && countWords(state, t)}</b>
        <span class="hint">{t("lesson-position", { position, total })}</span>
      </p>
    </div>
  );
}

function Costs({ costs, titles }: { costs: Cost[]; titles: string[] }) {
  const { t, language } = useStore();
  const measures = Object.entries(MEASURE_IDS) as [keyof Cost, string][];
  const used = measures.filter(([measure]) => costs.some((cost) => cost[measure] !== undefined));
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t("learn-measure")}</th>
          {titles.map((title, side) => (
            <th key={side} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {used.map(([measure, id]) => (
          <tr key={measure}>
            <th scope="row">{t(id)}</th>
            {costs.map((cost, side) => (
              <td key={side}>{cost[measure]?.toLocaleString(language) ?? "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
