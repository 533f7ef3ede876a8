// The part of wide.js that runs in the page. A feature that refuses a board as too large gets no time.

import { pngOf, svgOf } from "../dist/modules/element/index.js";
import * as regions from "../dist/modules/package/index.js";
import { FORMS } from "./boards.js";

/** Repeats short work, since the page's clock is coarse. */
function meanTime(work) {
  const start = performance.now();
  let rounds = 0;
  do {
    work();
    rounds++;
  } while (performance.now() - start < 30);
  return (performance.now() - start) / rounds;
}

/** Times the features one after another. */
async function timeEach(features, time) {
  const results = {};
  for (const [name, work] of Object.entries(features)) {
    try {
      results[name] = await time(work);
    } catch (error) {
      if (error.kind !== "limit") throw error;
    }
  }
  return results;
}

export function timePackage(notation) {
  const grid = regions.parseBoard(notation);
  const slashes = FORMS.slashes(grid);
  const [literal, picture] = ["literal", "picture"].map((form) => regions.formatBoard(grid, form));
  const lists = JSON.parse(FORMS.json(grid));
  const features = {
    "`countRegions`, slash strings": () => regions.countRegions(slashes),
    "`countRegions`, lists of numbers": () => regions.countRegions(lists),
    "`parseBoard`, a pasted list": () => regions.parseBoard(`Input: grid = ${literal}`),
    "`parseBoard`, a picture": () => regions.parseBoard(picture),
    "`solve`": () => regions.solve(slashes),
    "`formatBoard`": () => regions.formatBoard(grid, "literal"),
    "`countWith`": () => regions.countWith(grid, "pixels-3"),
    "`steps`": () => regions.steps(grid, "triangles"),
    "`toSvg`": () => regions.toSvg(grid),
  };
  return timeEach(features, meanTime);
}

export function timeElement(notation) {
  const element = document.body.appendChild(document.createElement("stroke-board"));
  const show = (options) => () => Object.assign(element, { options });
  const features = {
    "a new board": () => Object.assign(element, { board: notation }),
    "`svgOf`": () => svgOf(element),
    "`pngOf`": () => pngOf(element),
    "`numbers`": show({ numbers: true }),
    "`line-art`": show({ lineArt: true }),
    "`task=make`": show({ task: "make", goal: 3 }),
    "a lesson, at its end": show({ method: "triangles", step: "end", controls: true }),
    "a step back": () => element.prev(),
    "a flood fill, at its end": show({ method: "pixels-3", step: "end", controls: true }),
  };
  const time = async (work) => {
    const start = performance.now();
    await work();
    await element.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  };
  return timeEach(features, time).finally(() => element.remove());
}
