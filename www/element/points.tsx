// The option `points`: two points to drag over the board, with the walk between them drawn and put in words.

import type { Translate } from "../language/messages.js";
import type { FigureModel, Point } from "../model/figure.js";
import { MAX_POINTS_SIDE, type PointName, TwoPoints } from "../model/points.js";
import { cornersOf } from "../model/walk.js";
import type { Stage } from "./stage.js";
import { useMessages } from "./use-messages.js";
import { useModel } from "./use-model.js";

/** How far each arrow key moves a point, in cells. */
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1 / 8, 0],
  ArrowRight: [1 / 8, 0],
  ArrowUp: [0, -1 / 8],
  ArrowDown: [0, 1 / 8],
};
const MAX_NAMED_TRIANGLES = 10;

export function Points({ stage }: { stage: Stage }) {
  const points = useModel(stage.figure.companion(TwoPoints));
  const box = stage.box.current?.getBoundingClientRect();
  if (!box?.width || !box.height || !points.fitsBoard) return null;
  const { rows, cols, view } = stage.figure.state;
  const found = points.walk();
  const triangles = found?.triangles ?? [points.triangleOf("A"), points.triangleOf("B")];
  const shade = triangles.map((triangle) => `M${cornersOf(triangle, cols).join(" ")}z`).join("");
  const topLefts = Array.from(
    { length: rows * cols },
    (_, cell) => `M${cell % cols} ${Math.floor(cell / cols)}`,
  );
  return (
    <div class="points">
      <svg viewBox={`0 0 ${box.width} ${box.height}`} aria-hidden="true">
        <g transform={`translate(${view.left} ${view.top}) scale(${view.cell})`}>
          <path class="diagonals" d={topLefts.map((corner) => `${corner}l1 1m0-1l-1 1`).join("")} />
          <path class="walked" d={shade} />
          <polyline class="halo" points={found?.route.join(" ") ?? ""} />
          <polyline class="route" points={found?.route.join(" ") ?? ""} />
        </g>
      </svg>
      <Handle name="A" stage={stage} box={box} />
      <Handle name="B" stage={stage} box={box} />
    </div>
  );
}

function Handle({ name, stage, box }: { name: PointName; stage: Stage; box: DOMRect }) {
  const t = useMessages();
  const points = stage.figure.companion(TwoPoints);
  const [x, y] = points.placeOf(name);
  const { left, top, cell } = stage.figure.state.view;
  const [across, down] = [(left + x * cell) / box.width, (top + y * cell) / box.height];
  const isInView = Math.min(across, down) >= 0 && Math.max(across, down) <= 1;

  // The board below would take these presses and keys as edits.
  function onKeyDown(event: KeyboardEvent): void {
    const arrow = event.altKey || event.metaKey ? undefined : ARROWS[event.key];
    if (arrow || event.key === " " || event.key === "Enter") event.stopPropagation();
    if (!arrow) return;
    event.preventDefault();
    points.move(name, [x + arrow[0], y + arrow[1]]);
  }

  return (
    <button
      type="button"
      hidden={!isInView}
      aria-label={t("points-handle", { name })}
      style={{ left: `${100 * across}%`, top: `${100 * down}%` }}
      onKeyDown={onKeyDown}
      onPointerDown={(event) => {
        event.stopPropagation();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        event.stopPropagation();
        if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
        points.move(name, stage.toBoard(stage.pointOf(event)));
      }}
    >
      {name}
    </button>
  );
}

/** `showsNumbers` says whether the board has the usual numbers on its triangles. */
function describe(points: TwoPoints, showsNumbers: boolean, t: Translate): string {
  if (!points.fitsBoard) return t("points-too-large", { side: MAX_POINTS_SIDE });
  const triangles = points.walk()?.triangles;
  if (!triangles) return t("points-apart");
  if (triangles.length === 1) return t("points-one-triangle");
  if (!showsNumbers || triangles.length > MAX_NAMED_TRIANGLES) return t("points-joined");
  return t("points-walk", { triangles: triangles.join(" → ") });
}

export function PointsCaption({ figure }: { figure: FigureModel }) {
  const t = useMessages();
  const points = useModel(figure.companion(TwoPoints));
  const { method, pieceLabels } = figure.state.options;
  return (
    <p class="points-caption" part="walk" role="status">
      {describe(points, method === "triangles" && !pieceLabels, t)}
    </p>
  );
}
