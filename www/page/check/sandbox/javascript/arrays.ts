// Finds the arrays among a solution's variables, and copies their values.

import { MAX_CAPTURED_VALUES } from "../jobs.js";
import { PRIVATE } from "./syntax.js";

/** `uf.parent` and `this.uf.parent` are found, and nothing deeper. */
const MAX_OBJECT_DEPTH = 2;

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && value !== globalThis;
}

/** The items of an array, or of a Map or an object whose keys are 0, 1, 2 and so on. */
function itemsOf(value: unknown): unknown[] | undefined {
  if (!isObject(value)) return undefined;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const items = value as ArrayLike<unknown>;
    return items.length <= MAX_CAPTURED_VALUES ? Array.from(items) : [];
  }
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  entries.sort(([a], [b]) => Number(a) - Number(b));
  const isList = entries.length > 0 && entries.every(([key], index) => Number(key) === index);
  return isList ? entries.map(([, item]) => item) : undefined;
}

/** A flat array is one row. An array that holds anything but plain values has none. */
function rowsOf(items: unknown[]): string[][] | undefined {
  const isGrid = items.length ** 2 <= MAX_CAPTURED_VALUES && items.some(isObject);
  const rows = isGrid ? items.map((row) => itemsOf(row) ?? []) : [items];
  const isWhole = (row: unknown[]) => row.length === items.length && !row.some(isObject);
  return rows.every(isWhole) ? rows.map((row) => row.map(String)) : undefined;
}

/** By name, the rows of each array. An array that has several names is given under the first. */
export function findArrays(variables: [name: string, value: unknown][]): Map<string, string[][]> {
  const arrays = new Map<string, string[][]>();
  const seen = new Set<unknown>();
  const visit = (name: string, value: unknown, depth: number) => {
    if (!isObject(value) || seen.has(value)) return;
    seen.add(value);
    const items = itemsOf(value);
    const rows = items && rowsOf(items);
    if (rows) arrays.set(name.replaceAll(PRIVATE, "#"), rows);
    if (items || depth === MAX_OBJECT_DEPTH) return;
    for (const [key, field] of Object.entries(value)) visit(`${name}.${key}`, field, depth + 1);
  };
  for (const [name, value] of variables) visit(name, value, 0);
  return arrays;
}
