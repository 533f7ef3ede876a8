// The methods in the order in which they are offered.

import type { Translate } from "../../language/messages.js";
import { described, methodNamed } from "../../lesson/methods.js";
import type { Method } from "../../model/types.js";
import { engine } from "../../wasm/engine.js";

const IDEAS = ["triangles", "pixels-3", "corners"];
/** The lesson of `pixels-3` has a setting for these. */
const LARGER_SCALES = ["pixels-4", "pixels-5"];

export interface Section {
  kind: "ideas" | "variants" | "mistakes";
  title: string;
  methods: Method[];
}

/** `kept` is listed even if it is usually left out. */
export function sections(t: Translate, kept: string[] = []): Section[] {
  const all: Method[] = engine()
    .methods()
    .map((row: Method) => described(row, t));
  const isListed = (name: string) => !LARGER_SCALES.includes(name) || kept.includes(name);
  const variants = all.filter(({ name, right }) => right && !IDEAS.includes(name) && isListed(name));
  return [
    { kind: "ideas", title: t("learn-ideas"), methods: IDEAS.map((name) => methodNamed(name, t)) },
    { kind: "variants", title: t("learn-variants"), methods: variants },
    { kind: "mistakes", title: t("learn-mistakes"), methods: all.filter(({ right }) => !right) },
  ];
}
