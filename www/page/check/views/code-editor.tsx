// The code editor: CodeMirror, kept in step with what it is given.

import { indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, type Extension, type Transaction } from "@codemirror/state";
import { Decoration, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { EditorView, minimalSetup } from "codemirror";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useMessages } from "../../../element/use-messages.js";
import { languageNamed } from "../languages.js";

const [SYNTAX, WORDS, FAULT] = [new Compartment(), new Compartment(), new Compartment()];

interface Props {
  code: string;
  language: string;
  /** The line to light, from 1. */
  faultLine?: number;
  /** The id of the text that tells the editor's keys. */
  describedBy: string;
  onEdit(code: string, isPaste: boolean): void;
  onCheck(): void;
  /** Tab indents, so Escape is the keyboard's way out. */
  onLeave(): void;
}

function isPaste(change: Transaction): boolean {
  return change.isUserEvent("input.paste") || change.isUserEvent("input.drop");
}

function extensions(latest: { current: Props }): Extension {
  const key = (key: string, act: () => void) => ({
    key,
    stopPropagation: true,
    run() {
      act();
      return true;
    },
  });
  return [
    keymap.of([
      key("Mod-Enter", () => latest.current.onCheck()),
      key("Escape", () => latest.current.onLeave()),
      indentWithTab,
    ]),
    [minimalSetup, lineNumbers(), bracketMatching(), indentOnInput(), indentUnit.of("    ")],
    [syntaxHighlighting(classHighlighter), SYNTAX.of([]), WORDS.of([]), FAULT.of([])],
    // Files are for the screen round the editor, which reads them whole.
    EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
    EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      const code = state.doc.toString();
      if (docChanged && code !== latest.current.code) latest.current.onEdit(code, transactions.some(isPaste));
    }),
  ];
}

export function CodeEditor(props: Props) {
  const t = useMessages();
  const { code, language, faultLine, describedBy } = props;
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const view = new EditorView({
      doc: code,
      parent: parent.current ?? undefined,
      extensions: extensions(latest),
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const shown = editor.current?.state.doc.toString() ?? code;
    if (shown !== code) editor.current?.dispatch({ changes: { from: 0, to: shown.length, insert: code } });
  }, [code]);

  useLayoutEffect(() => {
    editor.current?.dispatch({ effects: SYNTAX.reconfigure(languageNamed(language).syntax()) });
  }, [language]);

  useLayoutEffect(() => {
    const attributes = { "aria-label": t("check-your-code"), "aria-describedby": describedBy, tabindex: "0" };
    const words = [placeholder(t("check-placeholder")), EditorView.contentAttributes.of(attributes)];
    editor.current?.dispatch({ effects: WORDS.reconfigure(words) });
  }, [t, describedBy]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !faultLine || faultLine > view.state.doc.lines) return;
    const { from } = view.state.doc.line(faultLine);
    const lit = Decoration.set(Decoration.line({ class: "at-fault" }).range(from));
    // An edit may shorten the code before the next render puts the light out.
    const decorations = EditorView.decorations.of(({ state }) =>
      from <= state.doc.length ? lit : Decoration.none,
    );
    view.dispatch({
      effects: [FAULT.reconfigure(decorations), EditorView.scrollIntoView(from, { yMargin: 60 })],
    });
    return () => view.dispatch({ effects: FAULT.reconfigure([]) });
  }, [faultLine]);

  return <div ref={parent} class="editor" />;
}
