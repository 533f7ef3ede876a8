// The page's state as the text of an address, and back. model/link.ts does the part that a figure has.

import { chooseLanguage } from "../language/messages.js";
import { type Link, readLink, writeLink } from "../model/link.js";
import type { FigureOptions } from "../model/options.js";
import type { ModeName, Modes, Place } from "./mode.js";

export interface PageLink extends Omit<Link, "others"> {
  /** The name of a board that is too large for a link, in this browser's storage. */
  saved?: string;
  language?: string;
  /** The mode whose keys the link has, if any. */
  mode?: ModeName;
  place: Place;
}

/** Throws if the link's board is not all there. */
export function readPageLink(fragment: string, modes: Modes): PageLink {
  const rows = Object.entries(modes);
  const modeKeys = rows.flatMap(([, { keys = [] }]) => keys);
  const { others, ...link } = readLink(fragment, ["saved", "lang", ...modeKeys]);
  const [mode, row] = rows.find(([, { keys }]) => keys?.some((key) => key in others)) ?? [];
  const place = Object.fromEntries(Object.entries(others).filter(([key]) => row?.keys?.includes(key)));
  const language = others.lang && chooseLanguage([others.lang]);
  return { ...link, saved: others.saved, language, mode: mode as ModeName | undefined, place };
}

interface LinkParts {
  size: { rows: number; cols: number };
  source: { board: string } | { saved: string };
  options: FigureOptions;
  place: Place;
  language?: string;
}

export function writePageLink({ size, source, options, place, language }: LinkParts): string {
  const keys = Object.entries(language ? { ...place, lang: language } : place);
  const fields = keys.map(([key, text]) => (text ? `${key}=${encodeURIComponent(text)}` : key));
  return [writeLink(size, source, options), ...fields].join("&");
}
