// The package. Every call is synchronous, and throws an Error that says what was wrong and where.

export { type FigureOptions, readOptions, type WrittenOption, writeOptions } from "../model/options.js";
export type * from "../model/types.js";
export type { StrokeError } from "../wasm/stroke-error.js";
export * from "./boards.js";
export { check, type Verdict } from "./check.js";
export * from "./lessons.js";
