// The fields for a figure's options. Each option is one row of a table here.

import type { Translate } from "../../language/messages.js";
import type { FigureOptions } from "../../model/options.js";
import { Toggle } from "../controls.js";
import { sections } from "../learn/sections.js";
import { useModeModel, useStore } from "../use-store.js";
import { ShareModel } from "./share-model.js";

interface Field {
  name: keyof FigureOptions;
  label: string;
  /** A list to choose from: each value, and its words. The empty value is the default. */
  choices?: (t: Translate) => Record<string, string>;
  /** A field to type in. A field with neither is a check box. */
  input?: "number" | "text";
  /** For a check box that is on by default: the value that turns it off. */
  off?: string;
  /** Whether it would do anything for a figure with these options. */
  applies?: (options: FigureOptions) => unknown;
}

const inLesson = ({ method, task }: FigureOptions) => method && !task;

function mistakenMethods(t: Translate): Record<string, string> {
  const methods = sections(t).flatMap((section) => section.methods);
  return Object.fromEntries(methods.filter(({ right }) => !right).map(({ name, title }) => [name, title]));
}

/** The method, the step, the views and the switches are set on the lesson itself. */
export const LOOK_FIELDS: Field[] = [
  { name: "numbers", label: "share-numbers", applies: (options) => !inLesson(options) },
  { name: "digits", label: "share-digits" },
  { name: "hideCount", label: "share-hide-count" },
  { name: "gridLines", label: "share-grid-lines", off: "off" },
  { name: "lineArt", label: "share-line-art" },
  { name: "readonly", label: "share-readonly" },
  { name: "bare", label: "share-bare" },
  { name: "points", label: "share-points" },
  { name: "controls", label: "share-controls", applies: inLesson },
  { name: "quiz", label: "share-quiz", applies: inLesson },
  { name: "joins", label: "share-joins", applies: inLesson },
  {
    name: "pieceLabels",
    label: "share-piece-labels",
    choices: (t) => ({
      "": t("share-labels-index"),
      side: t("share-labels-side"),
      none: t("share-labels-none"),
    }),
    applies: inLesson,
  },
  {
    name: "theme",
    label: "share-theme",
    choices: (t) => ({
      "": t("share-theme-post"),
      light: t("share-theme-light"),
      dark: t("share-theme-dark"),
    }),
  },
];

export const TASK_FIELDS: Field[] = [
  {
    name: "task",
    label: "share-task",
    choices: (t) => ({
      "": t("share-task-none"),
      count: t("share-task-count"),
      make: t("share-task-make"),
      break: t("share-task-break"),
      join: t("share-task-join"),
    }),
  },
  {
    name: "method",
    label: "share-mistake",
    choices: mistakenMethods,
    applies: ({ task }) => task === "break",
  },
  { name: "goal", label: "share-goal", input: "number", applies: ({ task }) => task === "make" },
  { name: "moves", label: "share-moves", input: "number", applies: ({ task }) => task === "make" },
];

export function OptionFields({ fields }: { fields: Field[] }) {
  const { options } = useModeModel(ShareModel);
  const shown = fields.filter(({ applies }) => !applies || applies(options));
  return (
    <div class="option-fields">
      {shown.map((field) => (
        <OptionField key={field.name} field={field} />
      ))}
    </div>
  );
}

export function OptionField({ field: { name, label, choices, input, off } }: { field: Field }) {
  const store = useStore();
  const { t } = store;
  const share = useModeModel(ShareModel);
  const value = share.options[name];
  const set = (changed: unknown) => store.attempt(() => share.setOption(name, changed), 0);

  if (!choices && !input) {
    const isChecked = off ? value !== off : !!value;
    const [onValue, offValue] = off ? [null, off] : [true, false];
    return (
      <Toggle
        hasBox
        label={t(label)}
        checked={isChecked}
        onChange={(isOn) => set(isOn ? onValue : offValue)}
      />
    );
  }
  const attributes = {
    value: String(value ?? ""),
    onChange: (event: Event) => set((event.currentTarget as HTMLInputElement).value || null),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds one of the two controls below
    <label class="field">
      <span>{t(label)}</span>
      {choices ? (
        <select {...attributes}>
          {Object.entries(choices(t)).map(([choice, words]) => (
            <option key={choice} value={choice}>
              {words}
            </option>
          ))}
        </select>
      ) : (
        <input
          type="text"
          inputMode={input === "number" ? "numeric" : "text"}
          spellcheck={false}
          {...attributes}
        />
      )}
    </label>
  );
}
