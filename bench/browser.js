// The part of the benchmark that runs in the page.

import "../dist/modules/element/index.js";
import { countRegions, formatBoard, parseBoard, solve } from "../dist/modules/package/index.js";
import { board, FORMS } from "./boards.js";
import { cornersOfCells, cornersOfDigits, cornersOfSlashes } from "./corners.js";
import { median } from "./median.js";
import { fourTriangles, triangleLabels } from "./triangles.js";

export { timeElement, timePackage } from "./features.js";

/** The side of a canvas of two million pixels. */
const LARGE_CANVAS = 1414;
/** About what the element needs under its canvas. */
const BAR = 68;
/** A contender that has run this long on one kind and size of board takes no more turns. */
const ENOUGH_MS = 700;

/** It is not displayed, so opening a board paints nothing. */
const opener = Object.assign(document.createElement("stroke-board"), { style: "display:none" });
/** The form of board that each is given, and its work. That gives a number on which all must agree. */
const CONTENDERS = {
  "countRegions from slash strings": ["slashes", countRegions],
  "countRegions from digit notation": ["digits", countRegions],
  "countRegions from cells": ["cells", countRegions],
  "corners from slash strings": ["slashes", cornersOfSlashes],
  "corners from digit notation": ["digits", cornersOfDigits],
  "corners from cells": ["cells", cornersOfCells],
  "triangles from cells": ["cells", (board) => fourTriangles(board).count],
  solve: ["cells", (board) => solve(board).count],
  opening: ["cells", (board) => Object.assign(opener, { board }).count],
  "triangle labels": ["cells", (board) => triangleLabels(board).count],
  "reading JSON": ["json", (text) => parseBoard(text).rows],
  "reading CSV": ["csv", (text) => parseBoard(text).rows],
  "JSON.parse": ["json", (text) => JSON.parse(text).length],
};

/** After the next frame, and what its observers have to say. */
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 20)));

/** Times the named contenders, which take turns, each round on a new board. */
export async function race(names, kind, side) {
  // The page's clock is coarse, so small boards are timed many at once.
  const batch = Math.ceil(250_000 / side ** 2);
  const [warmUp, rounds] = side > 1024 ? [0, 3] : side > 500 ? [2, 7] : [6, 25];
  const runs = names.map((name) => ({ name, kind, side, times: [], spent: 0 }));
  document.body.replaceChildren(opener);
  await opener.ready;
  for (let round = 0; round < warmUp + rounds; round++) {
    const boards = Array.from({ length: batch }, (_, index) => board(kind, side, round * batch + index));
    const inputs = {};
    for (const run of runs.filter(({ spent }) => spent < ENOUGH_MS)) {
      const [form, work] = CONTENDERS[run.name];
      inputs[form] ??= boards.map((board) => FORMS[form](board));
      // A pause lets the optimising compilers hand in their code.
      await new Promise((resolve) => setTimeout(resolve));
      const start = performance.now();
      const counts = inputs[form].map((input) => work(input));
      const elapsed = performance.now() - start;
      if (round >= warmUp) {
        run.times.push(elapsed / batch);
        run.spent += elapsed;
      }
      run.count ??= counts[0];
      // Or the same board again, as tiled ones are, might be passed over.
      if (run.name === "opening") opener.board = "0";
    }
  }
  return runs.map(({ times, ...run }) => ({ ...run, ms: median(times) }));
}

/** Puts a board on a square stage. Gives its canvas, and a way to zoom in on the middle. */
async function stage(board, pixels) {
  const element = Object.assign(document.createElement("stroke-board"), { immersive: true, board });
  element.style = `width:${pixels}px;height:${pixels + BAR}px`;
  document.body.replaceChildren(element);
  await element.ready;
  await nextFrame();
  await nextFrame();
  const [node, canvas] = ["board", "canvas"].map((part) =>
    element.shadowRoot.querySelector(`[part~=${part}]`),
  );
  const { x, y, width, height } = canvas.getBoundingClientRect();
  const wheel = { ctrlKey: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2 };
  const zoom = (by) => node.dispatchEvent(new WheelEvent("wheel", { ...wheel, deltaY: -100 * Math.log(by) }));
  return { canvas, zoom };
}

/** Shows a board on a 640 pixel stage, zoomed to cells of 20 pixels. Gives the canvas's place. */
export async function show(kind, side) {
  const { canvas, zoom } = await stage(formatBoard(board(kind, side, 0)), 640);
  for (let turn = 0; turn < 50; turn++) zoom((side / 32) ** (1 / 50));
  await nextFrame();
  await nextFrame();
  return canvas.getBoundingClientRect().toJSON();
}

/** From the next release of the button until the frame after the edit has been painted. */
export function timeClick() {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("The click changed nothing.")), 10_000);
    const released = ({ timeStamp }) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - timeStamp);
      addEventListener("change", () => requestAnimationFrame(() => port2.postMessage(0)), { once: true });
    };
    addEventListener("pointerup", released, { capture: true, once: true });
  });
}

/** The time to paint two million pixels anew after a slight zoom, with cells about `cell` across. */
export async function timeFrame(kind, cell) {
  // The zooms add up to a twentieth.
  const { canvas, zoom } = await stage(board(kind, Math.ceil((1.05 * LARGE_CANVAS) / cell), 0), LARGE_CANVAS);
  if (canvas.width * canvas.height < 1.8e6)
    throw new Error(`The canvas is ${canvas.width}×${canvas.height}.`);
  const pixels = (side) => canvas.getContext("2d").getImageData(0, 0, side, side).data;
  const times = [];
  for (let turn = 0; turn < 12; turn++) {
    const before = pixels(LARGE_CANVAS / 2);
    const start = performance.now();
    zoom(1.004);
    // The element paints in a microtask, which comes before this one.
    await Promise.resolve();
    // Reading a pixel back makes the canvas finish what it has been told to draw.
    pixels(1);
    times.push(performance.now() - start);
    if (pixels(LARGE_CANVAS / 2).every((byte, at) => byte === before[at]))
      throw new Error(`The zoom painted nothing new on ${kind}, with cells of ${cell}.`);
    await nextFrame();
  }
  return median(times.slice(3));
}
