// One slide on the screen, in the viewer or in the editor's preview.

import { CopyButton } from "../../element/copy-button.js";
import { Figure } from "../../element/figure.js";
import { useMessages } from "../../element/use-messages.js";
import type { Translate } from "../../language/messages.js";
import type { Slide } from "../../slides/deck.js";
import type { SlideFigure } from "../../slides/figure.js";
import { isOfKind } from "../../slides/parts.js";
import type { SlideShow } from "../../slides/show.js";
import { errorText } from "../../wasm/errors.js";
import { elementId, type Medium, nodesOf } from "./words.js";

export function problemText({ line, problem }: SlideFigure, t: Translate): string {
  return t("slides-bad-figure", { line: String(line), reason: errorText(problem, t) });
}

export function BadFigure({ figure }: { figure: SlideFigure }) {
  return (
    <div class="slide-problem">
      <p>{problemText(figure, useMessages())}</p>
      <pre>{figure.text}</pre>
    </div>
  );
}

/** A listing this long is worth copying rather than typing. */
const LINES_TO_COPY = 10;

function Listing({ code }: { code: string }) {
  const t = useMessages();
  return (
    <div class="slide-listing">
      {code.split("\n").length > LINES_TO_COPY && (
        <CopyButton label={t("slides-copy-code")} text={() => code} />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <pre tabIndex={0}>
        <code>{code}</code>
      </pre>
    </div>
  );
}

/** How a slide's only figure lies among its words. slides.css has each layout. */
function layoutOf({ options }: SlideFigure, { parts }: Slide): string {
  const { task, method, controls, code, quiz, views } = options;
  if (task) return "with-task";
  if (method && (controls || code || quiz || views)) return "with-lesson";
  return parts.length > 1 ? "with-picture" : "alone";
}

export function SlideView({ show, slide }: { show: SlideShow; slide: Slide }) {
  const t = useMessages();
  // A slide's only figure fills the room that the words leave. Several figures flow with the words, as in a post.
  const [first] = slide.figures;
  const place = slide.parts.findIndex((part) => isOfKind(part, "figure"));
  const main = slide.figures.length === 1 && place >= 0 && !first?.problem ? first : undefined;

  const medium: Medium = {
    count: show.countOn(slide),
    showsAnswer: show.showsAnswer(slide),
    listing: (code) => <Listing code={code} />,
    figure: (figure) =>
      figure.problem ? (
        <BadFigure figure={figure} />
      ) : (
        <Figure
          model={show.modelOf(figure)}
          id={figure.id && elementId(figure.id)}
          immersive={figure === main && !figure.options.task}
        />
      ),
    tip: (title, content) => (
      <details>
        <summary>{title || t("slides-tip")}</summary>
        {content}
      </details>
    ),
  };
  const nodes = nodesOf(slide.parts, medium);
  const hasAnswer = slide.parts.some((part) => isOfKind(part, "answer"));
  const reset = show.isEdited(slide) && (
    <>
      {hasAnswer && <p class="hint">{t("slides-answer-hidden")}</p>}
      <button type="button" class="slide-reset" onClick={() => show.reset(slide)}>
        {t("slides-reset")}
      </button>
    </>
  );

  if (!main) {
    return (
      <div class="slide slide-words">
        {nodes}
        {reset}
      </div>
    );
  }
  return (
    <div class={`slide with-figure ${layoutOf(main, slide)}`}>
      <div class="slide-words before">{nodes.slice(0, place)}</div>
      <div class="slide-figure">{nodes[place]}</div>
      <div class="slide-words after">
        {nodes.slice(place + 1)}
        {reset}
      </div>
    </div>
  );
}
