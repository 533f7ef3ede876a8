// "Check my code": the dialog, which this script adds to the page as it loads.

import { button, html, setText } from "../../element/dom.js";
import type { FullVerdict } from "../../wasm/checker.js";
import styles from "./dialog.css?inline";
import { Editor } from "./editor.js";
import example from "./example.py?raw";
import { isLanguage, LANGUAGES, type Language, languageOf } from "./languages.js";
import type { Watched } from "./messages.js";
import { startOneFile } from "./one-file.js";
import { runCheck } from "./running.js";
import { verdictView } from "./verdict.js";

const KEY = "stroke-regions-code";

function recall(): { code: string; language: string } {
  try {
    const { code = "", language = "" } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return { code: String(code), language };
  } catch {
    return { code: "", language: "" };
  }
}

const kept = recall();
const choice = html("select", { "aria-label": "Language" });
choice.append(...Object.entries(LANGUAGES).map(([name, { title }]) => new Option(title, name)));
const press = button("Check", () => (running ? running.abort() : check()), { class: "primary" });
const tryExample = button("Try an example", () => {
  editor.code = example;
  press.focus();
});
const [doing, bar] = [html("span"), html("progress", { "aria-label": "Progress", hidden: "" })];
const keeping = html("p", { class: "hint" });
const result = html("div", { class: "result" });
const editor = new Editor(kept.code, { edit, check, leave: () => press.focus() });
let running: AbortController | undefined;

function choose(language: Language): void {
  choice.value = language;
  editor.highlightAs(language);
}

function edit(isPaste: boolean): void {
  const { code } = editor;
  const pasted = isPaste && languageOf(code);
  // The editor takes no change while it tells of one.
  if (pasted) choice.value = pasted;
  if (pasted) queueMicrotask(() => choose(pasted));
  tryExample.hidden = code.trim() !== "";
  try {
    localStorage.setItem(KEY, JSON.stringify({ code, language: choice.value }));
    setText(keeping, "It runs only when you press Check. It is kept in this browser, and sent nowhere.");
  } catch {
    setText(keeping, "This browser won't keep your code, so copy it before you leave. It is sent nowhere.");
  }
}

function show(parts: HTMLElement[]): void {
  result.replaceChildren(...parts);
  // The verdict is read out, and on a phone scrolled to, unless the person is typing.
  if (!editor.view.hasFocus) result.querySelector("h3")?.focus();
}

async function check(): Promise<void> {
  if (running) return;
  const { code } = editor;
  const language = choice.value as Language;
  const showVerdict = (verdict: FullVerdict, watched?: Watched, more?: HTMLElement) => {
    editor.markLine(editor.code === code ? verdict.line : undefined);
    show([...verdictView(verdict, watched), ...(more ? [more] : [])]);
  };
  const progress = (text: string, share?: number) => {
    setText(doing, text);
    setText(press, text ? "Stop" : "Check");
    bar.hidden = !text;
    if (share === undefined) bar.removeAttribute("value");
    else bar.value = share;
  };
  running = new AbortController();
  const stop = running.signal;
  result.replaceChildren();
  editor.markLine();
  try {
    if (!code.trim()) throw new Error("Paste a solution first");
    if (language === "cpp" || language === "java") {
      startOneFile(code, language === "java", show, (verdict, more) => showVerdict(verdict, undefined, more));
    } else {
      progress("Starting…");
      const { verdict, watched } = await runCheck({ code, language, stop, show: progress });
      showVerdict(verdict, watched);
    }
  } catch (error) {
    const words = stop.aborted
      ? "Stopped"
      : (error as Error).message.replace(/^./, (first) => first.toUpperCase());
    show([html("h3", { tabindex: -1 }, `${words}.`)]);
  }
  progress("");
  running = undefined;
}

const dialog = html(
  "dialog",
  { id: "checker", "aria-labelledby": "checker-title" },
  html("style", {}, styles),
  html(
    "div",
    { class: "top" },
    html("h2", { id: "checker-title" }, "Check my code"),
    button("Close", () => dialog.close()),
  ),
  html(
    "div",
    { class: "code" },
    editor.view.dom,
    html("div", { class: "actions" }, choice, press, tryExample, html("p", { class: "doing" }, bar, doing)),
    keeping,
  ),
  result,
);
result.append(
  html("h3", {}, "Find the smallest board that your code gets wrong."),
  html(
    "p",
    {},
    "Paste a solution of LeetCode 959, as you would submit it. It is run on thousands of boards, and you see what it did on the smallest that fails.",
  ),
  html(
    "p",
    { class: "hint" },
    "Python, JavaScript and TypeScript run here. For C++ and Java you get one file to run in any compiler.",
  ),
);
choice.addEventListener("change", () => {
  choose(choice.value as Language);
  edit(false);
});
dialog.addEventListener("close", () => running?.abort());
dialog.addEventListener(
  "click",
  ({ target }) => (target as Element).matches("a[href^='#']") && dialog.close(),
);
// The page behind takes pastes for boards, and keys for its lesson.
for (const type of ["paste", "drop", "keydown"])
  dialog.addEventListener(type, (event) => event.stopPropagation());
// A file that is dropped beside the editor would be opened in place of the page.
dialog.addEventListener("drop", (event) => event.dataTransfer?.files.length && event.preventDefault());
choose(isLanguage(kept.language) ? kept.language : "python");
edit(false);
document.body.append(dialog);
