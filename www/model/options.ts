// A figure's options as JavaScript has them. The table that they all come from is src/figure/options.rs.

import type { Options as EveryOption, OptionText } from "../generated/core.js";
import { engine } from "../wasm/engine.js";

export type { EveryOption };
/** Options in camelCase. One that is left out, null or false has its default. */
export type FigureOptions = { [Name in keyof EveryOption]?: EveryOption[Name] | null };
/** An option as attributes, links and fences write it. A flag's text is empty. */
export type WrittenOption = [name: string, text: string];

export function camelCase(name: string): keyof EveryOption {
  return name.replace(/-(.)/g, (_, letter) => letter.toUpperCase()) as keyof EveryOption;
}

let table: [name: string, isFlag: boolean][] | undefined;

/** Each option's name as an attribute has it, and whether it is a flag. Every element asks, so it is kept. */
export function optionTable(): [name: string, isFlag: boolean][] {
  table ??= engine().optionTable();
  return table;
}

export function optionNames(): string[] {
  return optionTable().map(([name]) => name);
}

/** What Rust takes: a text for each option, or null for its default. */
export function optionTexts(options: object): OptionText[] {
  return Object.entries(options).map(([name, value]) => [name, value == null ? null : String(value)]);
}

/** Options from their texts, as `writeOptions` gives them. */
export function optionValues(written: WrittenOption[]): FigureOptions {
  const value = (text: string) => (text === "" ? true : /^\d+$/.test(text) ? Number(text) : text);
  return Object.fromEntries(written.map(([name, text]) => [camelCase(name), value(text)]));
}

/** The options that are not at their defaults, always in one order and spelling. Throws for a bad one. */
export function writeOptions(options: FigureOptions): WrittenOption[] {
  return engine().tidyOptions(optionTexts(options));
}

/** Options as people write them, in any letter case. Throws for an unknown name or a bad value. */
export function readOptions(written: Iterable<WrittenOption>): FigureOptions {
  return optionValues(engine().tidyOptions([...written]));
}
