// C++ and Java: the page gives one file to run elsewhere, and takes back the line that it prints.

import { button, html } from "../../element/dom.js";
import { type Checker, type FullVerdict, newChecker } from "../../wasm/checker.js";
import { copyButton } from "./copy-button.js";

/** `then` gets each verdict, and a button for another round if a smaller board may yet fail. */
type Then = (verdict: FullVerdict, more?: HTMLElement) => void;

function steps(checker: Checker, code: string, isJava: boolean, then: () => void): HTMLElement[] {
  const [name, command] = isJava
    ? ["Main.java", "java Main.java"]
    : ["check.cpp", "g++ check.cpp -o check && ./check"];
  const file = checker.file(isJava, code);
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(file.replace(/\p{Surrogate}/gu, "?"))}`;
  const line = html("textarea", { rows: 3, spellcheck: "false" });
  const problem = html("p", { class: "problem", role: "alert" });
  line.addEventListener("input", () => {
    try {
      if (line.value.trim()) {
        checker.takeLine(line.value);
        then();
      }
      problem.textContent = "";
    } catch (error) {
      problem.textContent = `That can't be read: ${(error as Error).message}.`;
    }
  });
  const take = html(
    "div",
    { class: "test-case" },
    copyButton("Copy the file", file),
    html("a", { class: "button", href, download: name }, `Save ${name}`),
  );
  return [
    html(
      "h3",
      { tabindex: -1 },
      `A browser can't compile ${isJava ? "Java" : "C++"}, so run this file yourself.`,
    ),
    html(
      "ol",
      {},
      html("li", {}, `It holds your code and ${checker.batchSize().toLocaleString("en")} boards.`, take),
      html("li", {}, "Run it in any online compiler, or with ", html("code", {}, command)),
      html("li", {}, html("label", {}, "Paste the line that it prints", line), problem),
    ),
  ];
}

/** `show` puts the steps in front of the person. */
export function startOneFile(
  code: string,
  isJava: boolean,
  show: (parts: HTMLElement[]) => void,
  then: Then,
): void {
  const checker = newChecker(true);
  const round = () => show(steps(checker, code, isJava, finish));
  const finish = () => {
    then(
      checker.verdict(),
      checker.batchSize() ? button("Look for a smaller board, with one more file", round) : undefined,
    );
  };
  round();
}
