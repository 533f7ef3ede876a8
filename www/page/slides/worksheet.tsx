// Slides on paper: a worksheet in line art with room for answers, and then the key on a page of its own.

import { type ComponentChildren, render } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Picture } from "../../element/picture.js";
import { Language, useMessages } from "../../element/use-messages.js";
import type { Translate } from "../../language/messages.js";
import type { FigureModel } from "../../model/figure.js";
import { toBoard } from "../../model/input.js";
import type { FigureOptions } from "../../model/options.js";
import type { Grid } from "../../model/types.js";
import type { Slide } from "../../slides/deck.js";
import type { SlideFigure } from "../../slides/figure.js";
import { isOfKind } from "../../slides/parts.js";
import type { SlideShow } from "../../slides/show.js";
import { answerKey, taskOf } from "../../task/index.js";
import type { Key } from "../../task/task.js";
import { BadFigure } from "./slide.js";
import { type Medium, nodesOf } from "./words.js";

const PICTURE_PIXELS = 360;
/** On a larger board, numbers and a lesson would be too small to read. */
const MAX_NUMBERED_SIDE = 30;

const isQuestion = ({ options }: SlideFigure) => Boolean(options.task || options.hideCount);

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

  function solvedCount({ figures: [first] }: Slide): number | undefined {
    return first && !first.problem ? toBoard(solutionOf(show.modelOf(first), t).board).count() : undefined;
  }

  const mediumFor = (slide: Slide, isKey: boolean): Medium => ({
    count: isKey ? solvedCount(slide) : show.countOn(slide),
    showsAnswer: isKey || show.showsAnswer(slide),
    listing: (code) => <pre>{code}</pre>,
    figure: (figure) => <PrintedFigure show={show} figure={figure} number={numberOf(figure)} />,
    // A hint may give the answer away, so only its title is on the worksheet.
    tip: (title, content) => (
      <div class="worksheet-tip">
        <b>{title || t("slides-tip")}</b> {isKey ? content : t("slides-see-key")}
      </div>
    ),
  });

  const answered = slides.flatMap((slide) => {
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
          {nodesOf(slide.parts, mediumFor(slide, false))}
        </section>
      ))}
      {answered.length > 0 && (
        <div class="worksheet-key">
          <h2>{t("slides-key")}</h2>
          {answered.map(({ slide, asked, words }) => (
            <section key={slide.line} class="slide-words">
              {asked.map((figure) => (
                <Solution key={figure.line} show={show} figure={figure} number={numberOf(figure)} />
              ))}
              {nodesOf(words, mediumFor(slide, true))}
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

interface PaperPictureProps {
  board: Grid;
  options: FigureOptions;
  children: ComponentChildren;
}

/** A board in line art, with some words beside it. */
function PaperPicture({ board, options, children }: PaperPictureProps) {
  const isSmall = Math.max(board.rows, board.cols) <= MAX_NUMBERED_SIDE;
  const changes = isSmall
    ? { lineArt: true }
    : { lineArt: true, numbers: false, digits: false, method: null };
  return (
    <div class="worksheet-figure" style={{ "--rows": board.rows, "--cols": board.cols }}>
      <Picture board={board} options={{ ...options, ...changes }} size={PICTURE_PIXELS} />
      <div>{children}</div>
    </div>
  );
}

function PrintedFigure({ show, figure, number }: FigureProps) {
  const t = useMessages();
  if (figure.problem) return <BadFigure figure={figure} />;
  const model = show.modelOf(figure);
  const task = taskOf(model);
  return (
    <PaperPicture board={model.grid()} options={figure.options}>
      {number > 0 && (
        <>
          <h3>{t("slides-question", { number })}</h3>
          <p>{task?.question(t) ?? t("slides-how-many")}</p>
          {task?.kind === "join" && <p>{t("slides-join-on-paper")}</p>}
          {!task?.isAnsweredByEditing && <p class="worksheet-line">{t("slides-answer-line")}</p>}
        </>
      )}
    </PaperPicture>
  );
}

/** A hidden count is a question too, though it is no task. */
function solutionOf(model: FigureModel, t: Translate): Required<Key> {
  const key = answerKey(model, t);
  const answer = key?.answer ?? t("figure-count", { count: model.state.count });
  return { answer, board: key?.board ?? model.grid() };
}

function Solution({ show, figure, number }: FigureProps) {
  const t = useMessages();
  const { answer, board } = solutionOf(show.modelOf(figure), t);
  return (
    <PaperPicture board={board} options={{ numbers: true }}>
      <h3>{t("slides-question", { number })}</h3>
      <p>{answer}</p>
    </PaperPicture>
  );
}
