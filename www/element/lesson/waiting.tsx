// The pixels that a flood fill has yet to finish: its queue, or its call stack.

import { pixelName } from "../../lesson/kinds/pixels.js";
import type { LessonSnapshot } from "../../wasm/engine.js";
import { useMessages } from "../use-messages.js";
import { type PointingProps, pieceAttributes } from "./pieces.js";

const MOST_SHOWN = 12;

interface Props extends PointingProps {
  lesson: LessonSnapshot;
  /** How many pixels a row has. */
  width: number;
}

function Pixels({ pixels, prefix = "", ...props }: Props & { pixels: number[]; prefix?: string }) {
  const t = useMessages();
  const more = pixels.length - MOST_SHOWN;
  return (
    <ol class="pixels">
      {pixels.slice(0, MOST_SHOWN).map((pixel) => (
        <li key={pixel} {...pieceAttributes(pixel, props)}>
          {prefix + pixelName(pixel, props.width)}
        </li>
      ))}
      {more > 0 && <li>{t("lesson-more-pixels", { more })}</li>}
      {!pixels.length && <li>{t("lesson-no-pixels")}</li>}
    </ol>
  );
}

export function Queue(props: Props) {
  const t = useMessages();
  const { trace, touched, position, total } = props.lesson;
  return (
    <div class="pane queue" part="queue">
      <div class="first">
        <p class="title">{t(position < total ? "lesson-queue-now" : "lesson-queue-last")}</p>
        <Pixels {...props} pixels={touched} />
      </div>
      <div class="second">
        <p class="title">{t("lesson-queue-taken")}</p>
        <Pixels {...props} pixels={trace.finished} />
      </div>
    </div>
  );
}

export function CallStack(props: Props) {
  const t = useMessages();
  const { trace, touched } = props.lesson;
  return (
    <div class="pane queue stack" part="queue">
      <div class="first">
        <p class="title">{t("lesson-stack-now", { depth: touched.length })}</p>
        <Pixels {...props} pixels={touched.toReversed()} prefix="visit" />
      </div>
      <div class="second">
        <p class="title">{t("lesson-stack-returned")}</p>
        <Pixels {...props} pixels={trace.finished.toReversed()} prefix="visit" />
      </div>
    </div>
  );
}
