// `npm run bench`: runs every contender, checks that their counts agree, and prints Markdown tables.
// docs/performance.md says how to run a part of it.

import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { fail, output } from "../scripts/tools.js";
import { check } from "./check.js";
import { command } from "./command.js";
import { native, opening, packageCalls, reading } from "./counting.js";
import { click, frame } from "./drawing.js";
import { loading } from "./loading.js";
import { openBrowser } from "./pages.js";
import { wide } from "./wide.js";

const KINDS = ["uniform", "no blanks", "90% blank", "diamonds", "worst kind"];
const SIDES = ["30", "500", "4096"];
/** The groups of rows. Each takes its measures, and prints them. */
const GROUPS = {
  native,
  command,
  package: packageCalls,
  reading,
  opening,
  click,
  frame,
  loading,
  check,
  wide,
};

const list = { type: "string" };
const { values } = parseArgs({ options: { rows: list, kinds: list, sides: list } });

function chosen(option, all) {
  const names = values[option]?.split(",") ?? all;
  const unknown = names.find((name) => !all.includes(name));
  if (unknown !== undefined) fail(`--${option}: found "${unknown}", expected some of ${all.join(",")}`);
  return names;
}

const groups = chosen("rows", Object.keys(GROUPS));
const kinds = chosen("kinds", KINDS);
const sides = chosen("sides", SIDES).map(Number);

const browser = await openBrowser();
const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores`;
const rust = output(["rustc", "--version"]).split(" ")[1];
console.log(`\nOn ${machine}, with Rust ${rust} and Chromium ${browser.version}.`);
for (const name of groups) await GROUPS[name]({ browser, kinds, sides });
await browser.close();
