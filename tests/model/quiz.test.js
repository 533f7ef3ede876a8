// The quiz's questions and its tally.

import { expect, test } from "vitest";
import { english as t } from "../../www/language/messages.js";
import { Quiz, tallyWords } from "../../www/lesson/quiz.js";
import { methods, randomBoard } from "../../www/package/index.js";
import { lessonOn } from "./lesson-support.js";

function start(board, options) {
  const figure = lessonOn(board, { quiz: true, ...options });
  return { figure, quiz: new Quiz(figure) };
}

/** Answers some questions, rightly or wrongly. */
function answer(quiz, questions, isRight) {
  for (let asked = 0; asked < questions; asked++) {
    const { choices, answer } = quiz.question;
    quiz.answer(choices.find(({ value }) => (value === answer) === isRight).value);
    quiz.step(1);
  }
}

/** Every question on enough random boards to give 250, with the lesson after its step. */
function questions(options) {
  const asked = [];
  for (let seed = 0; asked.length < 250; seed++) {
    const { figure, quiz } = start(randomBoard(3, 3, { seed, blanks: 0.3 }), options);
    while (quiz.question) {
      const { question } = quiz;
      figure.step(1);
      asked.push({ ...question, after: figure.state.lesson });
    }
  }
  return asked;
}

test("the tally of a whole run counts the first answer to each question", () => {
  const { quiz } = start("12-21");
  answer(quiz, 4, false);
  quiz.step(-2);
  answer(quiz, 10, true);
  expect(tallyWords(quiz.tally, t)).toBe("Correct answers: 8 of 12.");
  quiz.restart();
  expect(quiz.tally).toEqual({ right: 0, answered: 0, total: 12 });
  expect(quiz.question).toBeDefined();
});

test("after a reload or a switch, the tally says that it is partial", () => {
  const reloaded = start("12-21", { step: 8 });
  const switched = start("12-21");
  answer(switched.quiz, 8, false);
  switched.figure.setOptions({ compression: "off" });
  for (const { quiz } of [reloaded, switched]) {
    answer(quiz, 4, true);
    expect(tallyWords(quiz.tally, t)).toBe("You answered only 4 of the 12 questions. Correct answers: 4.");
  }
});

test("a stray edit that is undone loses nothing", () => {
  const { figure, quiz } = start("12-21");
  answer(quiz, 5, true);
  figure.draw([[0, 0, 0]]);
  figure.endStroke();
  expect(quiz.tally.answered).toBe(0);
  figure.undo();
  expect(quiz.tally).toEqual({ right: 5, answered: 5, total: 12 });
});

test("a second click on an answer does not answer the next question", () => {
  const { figure, quiz } = start("12-21");
  const { answer } = quiz.question;
  quiz.answer(answer);
  quiz.answer(answer);
  expect([figure.state.lesson.position, quiz.tally.answered]).toEqual([1, 1]);
});

test("a quiz that opens at its end claims no score", () => {
  expect(tallyWords(start("12-21", { step: "end" }).quiz.tally, t)).toBe("This quiz has 12 questions.");
});

test.each(methods().map(({ name }) => name))(
  "for %s, exactly one choice is what the step then does",
  (method) => {
    for (const { node, asksForCount, choices, answer, after } of questions({ method }).slice(0, 80)) {
      const { step, nodes, touched } = after;
      const filled = step.kind === "call" ? touched.slice(-1) : touched;
      const joined = node === undefined ? step.b : nodes[node].parent;
      const truth = asksForCount ? after.count : joined;
      const isTrue = (value) => (step.kind === "join" ? value === truth : filled.includes(value));
      expect(choices.map(({ value }) => value).filter(isTrue)).toEqual([answer]);
      expect(new Set(choices.map(({ label }) => label)).size).toBe(choices.length);
      expect(choices.length).toBeGreaterThan(1);
    }
  },
);

test("while the count is hidden, the corners quiz names one end of the stroke and asks for the other", () => {
  for (const { text, answer, after } of questions({ method: "corners", hideCount: true })) {
    const named = Number(/end is at corner (\d+)/.exec(text(t))[1]);
    expect([named, answer].sort()).toEqual([after.step.a, after.step.b].sort());
  }
});

test.each([
  { method: "triangles" },
  { method: "triangles-four-way" },
  { method: "corners" },
  { method: "corners", hideCount: true },
  { method: "pixels-3" },
  { method: "pixels-3-depth-first" },
])(
  "for %o, no fixed button, and neither the lowest nor the highest number, scores much above chance",
  (options) => {
    const asked = questions(options);
    const buttons = [0, 1, 2, 3].map((place) => (pieces) => pieces[place]);
    for (const pick of [...buttons, (pieces) => Math.min(...pieces), (pieces) => Math.max(...pieces)]) {
      const right = asked.filter(({ choices, answer }) => pick(choices.map(({ value }) => value)) === answer);
      expect(right.length / asked.length).toBeLessThan(0.36);
    }
  },
);

test("it asks about the parent array only while the forest shows", () => {
  const asksForParent = (options) => questions(options).some(({ node }) => node !== undefined);
  expect([{}, { hideCount: true }, { views: "board" }].map(asksForParent)).toEqual([true, false, false]);
});
