// Every word that a person sees or hears comes from a Fluent catalogue, with one folder for each language.
// The files at the top of a folder are the element's. Those in page/ are added by page-messages.ts.

import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from "@fluent/bundle";

export type Values = Record<string, FluentVariable>;

/** Gives a message in one language. */
export type Translate = (id: string, values?: Values) => string;

/** The text of each file, by a path that starts with its language's folder: `./zh/figure.ftl`. */
type Files = Record<string, string>;

interface Catalogue {
  /** A file is parsed when one of its messages is first used. So a message refers only to its own file. */
  files: string[];
  translate: Translate;
}

const catalogues = new Map<string, Catalogue>();

/** A number that is written as its digits alone, with no separator between thousands. */
export class PlainNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

/** A small whole number needs no `Intl.NumberFormat`, whose start would delay a post's first figure by a fifth. */
function withPlainNumbers(values: Values): Values {
  const isSmall = (value: unknown): value is number => Number.isInteger(value) && (value as number) < 1000;
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, isSmall(value) ? new PlainNumber(value) : value]),
  );
}

function catalogueOf(language: string): Catalogue {
  const known = catalogues.get(language);
  if (known) return known;
  // Isolation marks are for mixing directions of writing. They would end up in copied text.
  const bundle = new FluentBundle(language, { useIsolating: false });
  const files: string[] = [];
  const translate: Translate = (id, values = {}) => {
    const file = !bundle.hasMessage(id) && files.find((text) => text.includes(`\n${id} =`));
    if (file) bundle.addResource(new FluentResource(file));
    const pattern = bundle.getMessage(id)?.value;
    if (pattern) return bundle.formatPattern(pattern, withPlainNumbers(values), []);
    return language === "en" ? id : english(id, values);
  };
  const catalogue = { files, translate };
  catalogues.set(language, catalogue);
  return catalogue;
}

export function addCatalogueFiles(files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    const [, language = "en"] = path.split("/");
    catalogueOf(language).files.push(`\n${text}`);
  }
}

addCatalogueFiles(import.meta.glob<string>("./*/*.ftl", { query: "?raw", import: "default", eager: true }));

/** The languages that have a catalogue, such as `en` and `zh`. */
export const LANGUAGES = [...catalogues.keys()];

export const english: Translate = catalogueOf("en").translate;

/** The first of some language tags, such as `zh-CN`, that has a catalogue. If none has, it is English. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): string {
  const languages = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return languages.find((language) => LANGUAGES.includes(language)) ?? "en";
}

/** `language` is one of `LANGUAGES`. */
export function translator(language: string): Translate {
  return catalogueOf(language).translate;
}
