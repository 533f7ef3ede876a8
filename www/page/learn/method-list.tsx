// The list of methods: the three ideas first, then their variants, then the mistakes.

import { Picture } from "../../element/picture.js";
import type { FigureOptions } from "../../model/options.js";
import type { Method } from "../../model/types.js";
import { DIAMOND } from "../store.js";
import { useStore } from "../use-store.js";
import { type Section, sections } from "./sections.js";
import { ScreenHeading } from "./title.js";

const PICTURE_SIZE = 128;
/** By kind of piece, the picture of a right method: a moment at which its idea shows. */
const MOMENTS: Record<string, { board: string; step: number }> = {
  triangles: { board: DIAMOND, step: 9 },
  pixels: { board: DIAMOND, step: 9 },
  corners: { board: "120-212-021", step: 4 },
};

function Card({ method }: { method: Method }) {
  const store = useStore();
  const { hidesCount, options } = store.figure.state;
  const moment = MOMENTS[method.pieces.kind];
  const { board, step } =
    method.right && moment ? moment : { board: method.failsOn ?? DIAMOND, step: "end" as const };
  const shown: FigureOptions = { method: method.name, step, pieceLabels: "none", hideCount: hidesCount };

  function open(): void {
    store.openLesson(method.name);
    store.setPlace({});
    // This button is removed with the list, so the focus needs a new place.
    requestAnimationFrame(() => document.querySelector<HTMLElement>(".to-methods")?.focus());
  }

  return (
    <li>
      <button type="button" aria-current={options.method === method.name} onClick={open}>
        <Picture board={board} options={shown} size={PICTURE_SIZE} />
        <b>{method.title}</b>
        <span>{method.summary}</span>
      </button>
    </li>
  );
}

function Cards({ kind, methods }: Section) {
  return (
    <ul class={`method-cards ${kind}`}>
      {methods.map((method) => (
        <Card key={method.name} method={method} />
      ))}
    </ul>
  );
}

export function MethodList() {
  const store = useStore();
  const { t } = store;
  const [ideas, variants, mistakes] = sections(t) as [Section, Section, Section];
  const ways = [
    { label: t("learn-compare"), go: () => store.setPlace({ compare: "" }) },
    { label: t("learn-cost"), go: () => store.setPlace({ cost: "" }) },
    { label: t("learn-course"), go: () => store.open("slides", { course: "1" }) },
    { label: t("learn-check"), go: () => store.open("check", { check: "" }) },
  ];
  return (
    <div class="learn method-list">
      <ScreenHeading text={ideas.title} />
      <p class="hint">{t("learn-ideas-hint")}</p>
      <Cards {...ideas} />
      <div class="row">
        {ways.map(({ label, go }) => (
          <button key={label} type="button" onClick={go}>
            {label}
          </button>
        ))}
      </div>
      <h2>{variants.title}</h2>
      <Cards {...variants} />
      <h2>{mistakes.title}</h2>
      <p class="hint">{t("learn-mistakes-hint")}</p>
      <Cards {...mistakes} />
    </div>
  );
}
