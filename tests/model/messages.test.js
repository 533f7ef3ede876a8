// The catalogues in www/language: each language has every message, and the code uses every one.

import { readdirSync, readFileSync } from "node:fs";
import { parse, Visitor } from "@fluent/syntax";
import { describe, expect, test } from "vitest";
import "../../www/language/page-messages.js";
import { translator } from "../../www/language/messages.js";

const PLURAL_FORM = /^(zero|one|two|few|many|other|\d+)$/;
/** A call whose first argument, or second for `refusal`, is the id of a message. */
const CALL = /(?:(?:\bt|\benglish|\.tell|store\.warn|Message::new)\(|\brefusal\("\w+",)\s*"([a-z][\w-]*)"/g;

function filesIn(folder, pattern) {
  return readdirSync(folder, { recursive: true })
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    .filter((path) => pattern.test(path) && !path.startsWith("www/generated/"))
    .map((path) => ({ path, text: readFileSync(path, "utf8") }));
}

/** Gathers what one message refers to. */
class References extends Visitor {
  variables = new Set();
  /** All the variables but those that only choose a plural form, which a language may lack. */
  needed = new Set();
  messages = new Set();

  visitVariableReference({ id }) {
    this.variables.add(id.name);
    this.needed.add(id.name);
  }

  visitMessageReference({ id }) {
    this.messages.add(id.name);
  }

  visitSelectExpression({ selector, variants }) {
    const isPlural = variants.every(({ key }) => PLURAL_FORM.test(key.name ?? key.value));
    if (isPlural && selector.type === "VariableReference") this.variables.add(selector.id.name);
    else this.visit(selector);
    for (const variant of variants) this.visit(variant);
  }
}

function catalogue(language) {
  const messages = new Map();
  const faults = [];
  for (const { path, text } of filesIn(`www/language/${language}`, /\.ftl$/)) {
    for (const entry of parse(text, {}).body) {
      if (entry.type === "Junk") faults.push(`${path} can't be read at: ${entry.content}`);
      if (entry.type !== "Message") continue;
      if (messages.has(entry.id.name)) faults.push(`${path} defines ${entry.id.name} a second time`);
      const references = new References();
      references.visit(entry);
      messages.set(entry.id.name, { ...references, path, isPageOnly: path.includes("/page/") });
    }
  }
  return { messages, faults };
}

const languages = readdirSync("www/language").filter((name) => !name.includes("."));
const english = catalogue("en").messages;
const sources = [...filesIn("www", /\.tsx?$/), ...filesIn("src", /\.rs$/)];
const calls = sources.flatMap(({ path, text }) => [...text.matchAll(CALL)].map(([, id]) => ({ path, id })));

test("every message is used", () => {
  const literals = sources.flatMap(({ text }) => text.match(/(?<=")[a-z][\w-]*(?=")/g) ?? []);
  const inOthers = [...english.values()].flatMap(({ messages }) => [...messages]);
  const used = new Set([...literals, ...inOthers]);
  expect([...english.keys()].filter((id) => !used.has(id))).toEqual([]);
});

test("every message that the code asks for exists", () => {
  expect(calls.length).toBeGreaterThan(0);
  expect(calls.filter(({ id }) => !english.has(id))).toEqual([]);
});

test("the element asks for no message that only the page has", () => {
  const inElement = calls.filter(({ path }) => /^www\/(element|embed)\//.test(path));
  expect(inElement.filter(({ id }) => english.get(id)?.isPageOnly)).toEqual([]);
});

test("a count has its plural, and a separator from a thousand on", () => {
  const words = [1, 999, 1000].map((count) => translator("en")("figure-count", { count }));
  expect(words).toEqual(["1 region", "999 regions", "1,000 regions"]);
});

describe.each(languages)("%s", (language) => {
  const { messages, faults } = catalogue(language);
  const shared = [...english].filter(([id]) => messages.has(id));

  test("is valid Fluent, and each message refers only to those in its own file", () => {
    expect(faults).toEqual([]);
    const elsewhere = (message) =>
      [...message.messages].filter((id) => messages.get(id)?.path !== message.path);
    expect([...messages.values()].flatMap(elsewhere)).toEqual([]);
  });

  test("gives words for every message", () => {
    const t = translator(language);
    const fallsBack = (id) => t(id) === id;
    expect([...messages.keys()].filter(fallsBack)).toEqual([]);
  });

  test("has the English messages and no others", () => {
    const missing = [...english.keys()].filter((id) => !messages.has(id));
    const extra = [...messages.keys()].filter((id) => !english.has(id));
    const misplaced = shared.filter(([id, { isPageOnly }]) => messages.get(id).isPageOnly !== isPageOnly);
    expect({ missing, extra, misplaced }).toEqual({ missing: [], extra: [], misplaced: [] });
  });

  test("has the placeholders of the English", () => {
    const differences = shared.flatMap(([id, { variables, needed }]) => {
      const own = messages.get(id).variables;
      return [
        ...[...needed].filter((name) => !own.has(name)).map((name) => `${id} lacks $${name}`),
        ...[...own].filter((name) => !variables.has(name)).map((name) => `${id} is not given $${name}`),
      ];
    });
    expect(differences).toEqual([]);
  });
});
