// Every word that a person sees or hears comes from a Fluent catalogue, with one folder for each language.
// The files at the top of a folder are the element's. Those in page/ are added by page-messages.ts.

import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";

/** Gives a message in one language. */
export type Translate = (id: string, values?: Record<string, FluentVariable>) => string;

/** The text of each file, by a path that starts with its language's folder: `./zh/figure.ftl`. */
type Files = Record<string, string>;

interface Catalogue {
  bundle: FluentBundle;
  /** A file is parsed only when its language is first used. */
  unparsed: string[];
  translate: Translate;
}

const catalogues = new Map<string, Catalogue>();

function catalogueOf(language: string): Catalogue {
  const known = catalogues.get(language);
  if (known) return known;
  // Isolation marks are for mixing directions of writing. They would end up in copied text.
  const bundle = new FluentBundle(language, { useIsolating: false });
  const unparsed: string[] = [];
  const translate: Translate = (id, values) => {
    for (const text of unparsed.splice(0)) bundle.addResource(new FluentResource(text));
    const pattern = bundle.getMessage(id)?.value;
    if (pattern) return bundle.formatPattern(pattern, values, []);
    return language === "en" ? id : english(id, values);
  };
  const catalogue = { bundle, unparsed, translate };
  catalogues.set(language, catalogue);
  return catalogue;
}

export function addCatalogueFiles(files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    const [, language = "en"] = path.split("/");
    catalogueOf(language).unparsed.push(text);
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
