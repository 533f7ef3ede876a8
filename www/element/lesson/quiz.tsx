// The quiz takes the caption's place: a question, then the result of the answer, and at the end the tally.

import { captionOf, paragraph } from "../../lesson/captions.js";
import { parentSentence } from "../../lesson/parts.js";
import { type Answered, type Quiz, tallyWords } from "../../lesson/quiz.js";
import { verdictOf } from "../../lesson/verdict.js";
import type { FigureModel } from "../../model/figure.js";
import type { Method } from "../../model/types.js";
import { Button } from "../button.js";
import { useMessages } from "../use-messages.js";

interface Props {
  figure: FigureModel;
  method: Method;
  quiz: Quiz;
}

export function QuizWords({ figure, method, quiz }: Props) {
  const t = useMessages();
  const { answered, question } = quiz;
  if (answered) return <Result figure={figure} method={method} answered={answered} />;
  if (question) return <p>{question.text(t)}</p>;
  return (
    <p>
      <span part="verdict">{verdictOf(figure.state, t)?.headline}</span>{" "}
      <strong>{tallyWords(quiz.tally, t)}</strong>
    </p>
  );
}

function Result({ figure, method, answered }: Omit<Props, "quiz"> & { answered: Answered }) {
  const t = useMessages();
  const { question, choice } = answered;
  const answer = question.choices.find(({ value }) => value === question.answer)?.label ?? "";
  const { node } = question;
  const trace = figure.state.lesson?.trace;
  const reasons =
    node !== undefined && trace
      ? [parentSentence(node, trace, method, t), t("quiz-parent-is", { node: String(node), answer })]
      : [captionOf(figure.state, t)];
  return (
    <p>
      <strong>{choice === question.answer ? t("quiz-right") : t("quiz-wrong", { answer })}</strong>{" "}
      <span part="caption">{paragraph(reasons, t)}</span>
    </p>
  );
}

/** The answers stay in place until the reader goes on, so that a double click lands on nothing new. */
export function Answers({ figure, quiz }: Omit<Props, "method">) {
  const t = useMessages();
  const { answered } = quiz;
  const question = answered?.question ?? quiz.question;
  if (!question) {
    return (
      <div class="answers">
        <Button key="restart" onClick={() => quiz.restart()}>
          {t(quiz.tally.answered ? "quiz-restart" : "quiz-start")}
        </Button>
      </div>
    );
  }
  const result = (value: number) => {
    if (answered && value === question.answer) return "right";
    return value === answered?.choice ? "wrong" : undefined;
  };
  return (
    <div class="answers">
      {question.choices.map(({ value, label }, place) => (
        <Button
          // The focus stays at its place from one question to the next.
          key={place}
          data-result={result(value)}
          aria-disabled={!!answered}
          onClick={({ detail: clicks }) => clicks < 2 && quiz.answer(value)}
          onPointerEnter={() => figure.pointAtPiece(question.asksForCount ? undefined : value)}
          onPointerLeave={() => figure.pointAtPiece()}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
