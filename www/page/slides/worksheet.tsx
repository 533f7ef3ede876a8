// Slides on paper: a worksheet in line art with room for answers, and then the key on a page of its own.

import { render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Picture } from "../../element/picture.js";
import { Language, useMessages } from "../../element/use-messages.js";
import type { Slide } from "../../slides/deck.js";
import type { SlideFigure } from "../../slides/figure.js";
import type { Part } from "../../slides/parts.js";
import type { SlideShow } from "../../slides/show.js";
import { answerKey, taskOf } from "../../task/index.js";
import { BadFigure } from "./slide.js";
import { nodesOf, type Outlet } from "./words.js";

const PICTURE_PIXELS = 360;

const isQuestion = ({ options }: SlideFigure) => Boolean(options.task || options.hideCount);
const isOfKind = (part: Part, kind: string) => typeof part !== "string" && part.kind === kind;

/** The browser's own Print works too, so the worksheet is made only when printing starts, and at once. */
export function useWorksheet(show: SlideShow | undefined, language: string): void {
  useLayoutEffect(() => {
    if (!show) return;
    const paper = document.createElement("div");
    paper.className = "worksheet";
    const make = () => {
      const untouched = show.untouched();
      document.body.append(paper);
      render(
        <Language.Provider value={language}>
          <Worksheet show={untouched} />
        </Language.Provider>,
        paper,
      );
      untouched.close();
    };
    const remove = () => {
      render(null, paper);
      paper.remove();
    };
    addEventListener("beforeprint", make);
    addEventListener("afterprint", remove);
    return () => {
      removeEventListener("beforeprint", make);
      removeEventListener("afterprint", remove);
      remove();
    };
  }, [show, language]);
}

function Worksheet({ show }: { show: SlideShow }) {
  const t = useMessages();
  const { slides, figures } = show.deck;
  const questions = figures.filter(isQuestion);
  const numberOf = (figure: SlideFigure) => questions.indexOf(figure) + 1;

  const outletFor = (slide: Slide, isKey: boolean): Outlet => ({
    count: show.countOn(slide),
    showsAnswer: isKey || show.showsAnswer(slide),
    listing: (code) => <pre>{code}</pre>,
    figure: (figure) => <PrintedFigure show={show} figure={figure} number={numberOf(figure)} />,
    // A hint may give the answer away, so only its title is on the worksheet.
    tip: (title, content) => (
      <div class="worksheet-tip">
        <b>{title || t("slides-tip")}</b>
        {isKey && content}
      </div>
    ),
  });

  const keyed = slides.flatMap((slide) => {
    const asked = slide.figures.filter(isQuestion);
    const words = slide.parts.filter(
      (part) => isOfKind(part, "tip") || (asked.length && isOfKind(part, "answer")),
    );
    return asked.length || words.length ? { slide, asked, words } : [];
  });

  return (
    <>
      {questions.length > 0 && <p class="worksheet-line worksheet-name">{t("slides-name")}</p>}
      {slides.map((slide) => (
        <section key={slide.line} class="slide-words">
          {nodesOf(slide.parts, outletFor(slide, false))}
        </section>
      ))}
      {keyed.length > 0 && (
        <div class="worksheet-key">
          <h2>{t("slides-key")}</h2>
          {keyed.map(({ slide, asked, words }) => (
            <section key={slide.line} class="slide-words">
              {asked.map((figure) => (
                <Solution key={figure.line} show={show} figure={figure} number={numberOf(figure)} />
              ))}
              {nodesOf(words, outletFor(slide, true))}
            </section>
          ))}
        </div>
      )}
    </>
  );
}

interface FigureProps {
  show: SlideShow;
  figure: SlideFigure;
  /** The number of its question, or 0 if it asks nothing. */
  number: number;
}

function PrintedFigure({ show, figure, number }: FigureProps) {
  const t = useMessages();
  if (figure.problem) return <BadFigure figure={figure} />;
  const model = show.modelOf(figure);
  const options = { ...model.state.options, lineArt: true };
  return (
    <div class="worksheet-figure">
      <Picture board={model.grid()} options={options} size={PICTURE_PIXELS} />
      {number > 0 && (
        <div>
          <h3>{t("slides-question", { number })}</h3>
          <p>{taskOf(model)?.question(t) ?? t("slides-how-many")}</p>
          <p class="worksheet-line">{t("slides-answer-line")}</p>
        </div>
      )}
    </div>
  );
}

function Solution({ show, figure, number }: FigureProps) {
  const t = useMessages();
  const model = show.modelOf(figure);
  const key = figure.options.task ? answerKey(model, t) : undefined;
  const board = key?.board ?? model.grid();
  return (
    <div class="worksheet-figure">
      <Picture board={board} options={{ lineArt: true, numbers: true }} size={PICTURE_PIXELS / 2} />
      <div>
        <h3>{t("slides-question", { number })}</h3>
        <p>{key?.answer ?? t("figure-count", { count: model.state.count })}</p>
      </div>
    </div>
  );
}
