// Splits a line of a listing into tokens to colour. It knows only what our own templates hold.

import { LANGUAGES, type Language } from "./languages.js";

export interface Token {
  text: string;
  kind?: "keyword" | "literal" | "call";
}

/** A character in quotes, or a word or number. */
const TOKEN = /('[^']*'|\w+)/;

export function tokens(line: string, language: Language): Token[] {
  const keywords = LANGUAGES[language].keywords.split(" ");
  const texts = line.split(TOKEN).filter(Boolean);
  return texts.map((text, index) => {
    if (keywords.includes(text)) return { text, kind: "keyword" };
    if (/^['\d]/.test(text)) return { text, kind: "literal" };
    return texts[index + 1]?.startsWith("(") ? { text, kind: "call" } : { text };
  });
}
