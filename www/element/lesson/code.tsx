// A method's listing in one column. It keeps the line that is running in view, and shows its variables.

import { useLayoutEffect, useMemo } from "preact/hooks";
import { LANGUAGES, type Language } from "../../lesson/listing/languages.js";
import { type Line, listingText, markedListing } from "../../lesson/listing/listing.js";
import { type Running, running } from "../../lesson/listing/running.js";
import { tokens } from "../../lesson/listing/tokens.js";
import type { FigureModel } from "../../model/figure.js";
import type { Method } from "../../model/types.js";
import { CopyButton } from "../copy-button.js";
import { isDarkPage } from "../palette.js";
import { useMessages } from "../use-messages.js";
import { useInView } from "./use-in-view.js";

const NOT_RUNNING: Running = { ran: [], variables: {} };
const LINE_ELEMENTS = { wrong: "del", missing: "ins", right: "code" } as const;
/** The listing indents by four spaces. On screen it is by two, to save room. */
const INDENT = 4;

interface Props {
  figure: FigureModel;
  method: Method;
  language: Language;
}

export function Code({ figure, method, language }: Props) {
  const t = useMessages();
  const { lesson, hidesCount } = figure.state;
  const { name, bySize, compression } = method;
  const lines = useMemo(() => markedListing(method, language), [name, bySize, compression, language]);
  const now = lesson ? running(lesson, method) : NOT_RUNNING;
  const hasCount =
    !hidesCount && lines.some(({ text, fault }) => fault !== "missing" && text.includes("count ="));
  const values = Object.entries({ ...now.variables, count: hasCount ? lesson?.count : undefined })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}\u00a0=\u00a0${value}`)
    .join(", ");

  return (
    <div class="pane code">
      <div class="code-tools">
        <select
          aria-label={t("lesson-language")}
          value={language}
          onChange={({ currentTarget }) => figure.setOptions({ code: currentTarget.value })}
        >
          {Object.entries(LANGUAGES).map(([value, { title }]) => (
            <option key={value} value={value}>
              {title}
            </option>
          ))}
        </select>
        <CopyButton label={t("lesson-copy")} text={() => listingText(method, language)} />
      </div>
      {lines.some(({ fault }) => fault) && <p class="title">{t("lesson-code-key")}</p>}
      <Listing lines={lines} language={language} now={now} isOver={lesson?.position === lesson?.total} />
      <p class="variables" translate={false}>
        {values && t("lesson-variables", { values })}
      </p>
    </div>
  );
}

interface ListingProps {
  lines: Line[];
  language: Language;
  now: Running;
  isOver: boolean;
}

function Listing({ lines, language, now, isOver }: ListingProps) {
  const t = useMessages();
  const current = lines.find(({ tag }) => tag && tag === now.current);
  const faulty = lines.find(({ fault }) => fault);
  // At the end of a mistake, its fault matters more than the last line that ran.
  const lineToShow = isOver ? (faulty ?? current) : (current ?? faulty);
  const { box, line: target } = useInView(lineToShow);

  useLayoutEffect(() => {
    if (box.current) box.current.toggleAttribute("data-dark", isDarkPage(box.current));
  });

  function row(line: Line, index: number) {
    const Element = LINE_ELEMENTS[line.fault ?? "right"] as "code";
    const text = line.text.trimStart();
    const depth = (line.text.length - text.length) / INDENT;
    return (
      <Element
        key={index}
        ref={line === lineToShow ? target : undefined}
        class={now.ran.includes(line.tag ?? "") ? "ran" : undefined}
        aria-current={line === current ? "step" : undefined}
        style={{ "--depth": depth }}
      >
        {"  ".repeat(depth)}
        {tokens(text, language).map(({ text, kind }) => (kind ? <span class={kind}>{text}</span> : text))}
        {"\n"}
      </Element>
    );
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for controls
    <div
      class="listing"
      part="code"
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      role="group"
      aria-label={t("lesson-view-code")}
      translate={false}
    >
      {lines.map(row)}
    </div>
  );
}
