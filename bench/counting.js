// Counting, labelling and reading, against what a programmer would otherwise write.

import { execFileSync } from "node:child_process";
import { Figures, printByKind, times } from "./report.js";

/** One list for Rust and JavaScript, so that they are held to the same counts. */
const figures = new Figures();

function printRace(name, peers, { kinds, sides }, from = figures, against = "the best peer") {
  for (const side of sides) {
    printByKind(`${name} at ${side}, times as fast as ${against}`, kinds, (kind) => {
      const ours = from.ms(name, kind, side);
      return times(Math.min(...peers.map((peer) => from.ms(peer, kind, side))) / ours, ours);
    });
  }
}

function printScaling(name, { kinds, sides }, from = figures, small = 500) {
  if (!sides.includes(small) || !sides.includes(4096)) return;
  const perCell = (kind, side) => from.ms(name, kind, side) / side ** 2;
  printByKind(`${name}, time a cell at 4096 against ${small}`, kinds, (kind) =>
    times(perCell(kind, 4096) / perCell(kind, small), from.ms(name, kind, 4096)),
  );
}

/** Runs native.rs. */
export function nativeFigures(words, env = {}) {
  const cargo = ["bench", "--quiet", "--package=bench", "--bench=native", "--", ...words.map(String)];
  const options = { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], env: { ...process.env, ...env } };
  const lines = execFileSync("cargo", cargo, options).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

export function native(chosen) {
  const { kinds, sides } = chosen;
  figures.add(nativeFigures([...sides, ...kinds]));
  const counters = ["corners", "corners in one array", "union-find count", "petgraph count", "imageproc"];
  printRace("native count", counters, chosen);
  printRace("native labels", ["union-find labels", "petgraph labels", "imageproc"], chosen);
  if (!sides.includes(4096)) return;

  const worst = figures.ms("worst edit", "halved", 4096);
  printByKind("the worst edit, against native regions at 4096", kinds, (kind) =>
    times(worst / figures.ms("native regions", kind, 4096), worst),
  );
  // A large board always gets new pages from the system. This has glibc give a small one new pages too.
  const fresh = new Figures();
  fresh.add(nativeFigures(["--no-peers", 500, 4096, ...kinds], { MALLOC_MMAP_THRESHOLD_: "131072" }));
  for (const name of ["native count", "native regions", "native labels"]) printScaling(name, chosen, fresh);
}

export async function packageCalls(chosen) {
  const { browser, kinds, sides } = chosen;
  const peersOf = {
    "countRegions from slash strings": ["corners from slash strings"],
    "countRegions from digit notation": ["corners from digit notation"],
    "countRegions from cells": ["corners from cells", "triangles from cells"],
    solve: ["triangle labels"],
  };
  const names = Object.entries(peersOf).flat(2);
  for (const kind of kinds) figures.add(await browser.race(names, kind, sides));
  for (const [name, peers] of Object.entries(peersOf)) printRace(name, peers, chosen);
  for (const name of ["countRegions from cells", "solve"]) printScaling(name, chosen);
}

export async function reading({ browser, kinds }) {
  const read = new Figures();
  const names = ["reading JSON", "reading CSV"];
  for (const kind of kinds) read.add(await browser.race([...names, "JSON.parse"], kind, [500]));
  for (const name of names) printRace(name, ["JSON.parse"], { kinds, sides: [500] }, read, "`JSON.parse`");
}

export async function opening({ browser, kinds }) {
  const sides = [1024, 4096];
  for (const kind of kinds) figures.add(await browser.race(["opening", "triangle labels"], kind, sides));
  printRace("opening", ["triangle labels"], { kinds, sides: [4096] }, figures, "the peer's labelling alone");
  printScaling("opening", { kinds, sides }, figures, 1024);
}
