// A plot of union-find's cost against the size of the board, for the four settings of its switches.

import { useEffect, useState } from "preact/hooks";
import { useSize } from "../../element/lesson/use-size.js";
import { useStore } from "../use-store.js";
import { type Boards, pointersPerFind, SIDES } from "./costs.js";
import { ScreenHeading, TitleRow } from "./title.js";

/** In the order of the settings. The dashes tell the lines apart without colour. */
const LINES = [
  { id: "learn-cost-neither", colour: "#e5484d", dashes: "none" },
  { id: "learn-cost-compression", colour: "#d9690f", dashes: "8 4" },
  { id: "learn-cost-size", colour: "#22a050", dashes: "none" },
  { id: "learn-cost-both", colour: "currentColor", dashes: "2 5" },
];
const BOARD_IDS: Record<Boards, string> = { random: "learn-cost-random", blank: "learn-cost-blank" };
/** Each mark of an axis is twice the one before. */
const SIDE_MARKS = [2, 4, 8, 16, 32, 64];
const COST_MARKS = [0.125, 0.25, 0.5, 1, 2, 4, 8, 16, 32];
/** In pixels. */
const MARGIN = { top: 10, right: 26, bottom: 24, left: 48 };
/** The sizes that the table under the plot gives. */
const TABLE_SIDES = [2, 8, 64];

/** By size, the cost of each setting. One size is measured at each frame, so the plot grows as it is measured. */
function useCosts(boards: Boards): number[][] {
  const [costs, setCosts] = useState<number[][]>([]);
  useEffect(() => {
    let request = 0;
    const measure = (done: number[][]) => {
      setCosts(done);
      const side = SIDES[done.length];
      if (side) request = requestAnimationFrame(() => measure([...done, pointersPerFind(side, boards)]));
    };
    measure([]);
    return () => cancelAnimationFrame(request);
  }, [boards]);
  return costs;
}

/** Where a value lies between the first and the last mark of a logarithmic axis, from 0 to 1. */
function fractionAlong(value: number, marks: number[]): number {
  const [least, most] = [Math.min(...marks), Math.max(...marks)];
  return Math.log(value / least) / Math.log(most / least);
}

function Plot({ costs }: { costs: number[][] }) {
  const { t } = useStore();
  const { box, size } = useSize();
  const [width, height] = size;
  const x = (side: number) =>
    MARGIN.left + fractionAlong(side, SIDE_MARKS) * (width - MARGIN.left - MARGIN.right);
  const y = (cost: number) =>
    MARGIN.top + (1 - fractionAlong(cost, COST_MARKS)) * (height - MARGIN.top - MARGIN.bottom);
  const points = (line: number) =>
    costs.map((cost, index) => `${x(SIDES[index] ?? 1)},${y(cost[line] ?? 1)}`);
  return (
    <div class="plot" ref={box}>
      <svg width={width} height={height} role="img" aria-label={t("learn-cost-axes")}>
        {COST_MARKS.map((cost) => (
          <g key={cost} transform={`translate(0 ${y(cost)})`}>
            <line x1={MARGIN.left} x2={width - MARGIN.right} />
            <text x={MARGIN.left - 6} dy=".35em" text-anchor="end">
              {cost}
            </text>
          </g>
        ))}
        {SIDE_MARKS.map((side) => (
          <text key={side} x={x(side)} y={height - 4} text-anchor="middle">
            {`${side}×${side}`}
          </text>
        ))}
        {LINES.map(({ id, colour, dashes }, line) => (
          <polyline key={id} points={points(line).join(" ")} stroke={colour} stroke-dasharray={dashes} />
        ))}
      </svg>
    </div>
  );
}

/** What each line stands for, with some of its values. */
function Legend({ costs }: { costs: number[][] }) {
  const { t } = useStore();
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t("learn-cost-setting")}</th>
          {TABLE_SIDES.map((side) => (
            <th key={side} scope="col">{`${side}×${side}`}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {LINES.map(({ id, colour, dashes }, line) => (
          <tr key={id}>
            <th scope="row">
              <svg width="32" height="10" aria-hidden="true">
                <polyline points="2,5 26,5" stroke={colour} stroke-dasharray={dashes} />
              </svg>
              {t(id)}
            </th>
            {TABLE_SIDES.map((side) => (
              <td key={side}>{costs[SIDES.indexOf(side)]?.[line]?.toFixed(2)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CostPlot() {
  const store = useStore();
  const { t } = store;
  const boards = store.place.cost === "blank" ? "blank" : "random";
  const costs = useCosts(boards);

  // On this board each of the four settings gives a plainly different forest.
  function showTallTree(): void {
    store.figure.load("000-000");
    store.openLesson("triangles-four-way", {
      bySize: "off",
      compression: "off",
      step: "end",
      views: "board forest",
      code: null,
      quiz: null,
    });
    store.setPlace({});
  }

  return (
    <div class="learn cost">
      <TitleRow>
        <ScreenHeading text={t("learn-cost")} />
      </TitleRow>
      <figure>
        <figcaption class="hint">{t("learn-cost-axes")}</figcaption>
        <Plot costs={costs} />
      </figure>
      <div class="cost-words">
        <div class="segments">
          {Object.entries(BOARD_IDS).map(([kind, id]) => (
            <button
              key={kind}
              type="button"
              aria-pressed={kind === boards}
              onClick={() => store.setPlace({ cost: kind })}
            >
              {t(id)}
            </button>
          ))}
        </div>
        <Legend costs={costs} />
        <p>{t("learn-cost-large")}</p>
        <p>{t("learn-cost-small")}</p>
        <button type="button" onClick={showTallTree}>
          {t("learn-cost-tall-tree")}
        </button>
      </div>
    </div>
  );
}
