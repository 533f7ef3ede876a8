// The part of the benchmark that runs in the page.

import { countRegions, formatBoard, randomBoard, solve } from "../dist/modules/index.js";
import { peerCount, peerSolve } from "./peer.js";

const BLANKS = { uniform: 1 / 3, "no blanks": 0, "90% blank": 0.9 };
const CONTENDERS = {
  countRegions,
  solve: (board) => solve(board).count,
  "JavaScript count": (board) => peerCount(board).count,
  "JavaScript labels": (board) => peerSolve(board).count,
};

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The same boards as in native.rs. */
function board(kind, side, seed) {
  if (kind in BLANKS) return randomBoard(side, side, { blanks: BLANKS[kind], seed });
  const cells = new Uint8Array(side * side).map((_, at) => 1 + ((Math.floor(at / side) + (at % side)) % 2));
  return { rows: side, cols: side, cells };
}

export async function race(kind, side) {
  // The page's clock is coarse, so small boards are timed many at once.
  const batch = Math.ceil(250_000 / side ** 2);
  const [warmUp, rounds] = side > 500 ? [0, 3] : [6, 15];
  const runs = Object.keys(CONTENDERS).map((name) => ({ name, kind, side, times: [], counts: [] }));
  for (let round = 0; round < warmUp + rounds; round++) {
    const boards = Array.from({ length: batch }, (_, index) => board(kind, side, round * batch + index));
    for (const run of runs) {
      // A pause lets the optimising compilers hand in their code.
      await new Promise((resolve) => setTimeout(resolve));
      const start = performance.now();
      const counts = boards.map(CONTENDERS[run.name]);
      if (round >= warmUp) run.times.push((performance.now() - start) / batch);
      run.counts = [...run.counts, ...counts].slice(0, 3);
    }
  }
  return runs.map(({ times, ...run }) => ({ ...run, ms: median(times) }));
}

/** Shows a board on a 640 pixel stage, zoomed to cells of 20 pixels. */
export async function show(kind, side) {
  await import("../dist/modules/element/index.js");
  const element = Object.assign(document.createElement("stroke-board"), { immersive: true });
  element.style = "width:640px;height:708px";
  element.board = formatBoard(board(kind, side, 0));
  document.body.replaceChildren(element);
  await element.ready;
  const stage = element.shadowRoot.querySelector("[part=board]");
  const { x, y, width, height } = stage.getBoundingClientRect();
  const deltaY = (-400 * Math.log(side / 32)) / 50;
  for (let turn = 0; turn < 50; turn++) {
    stage.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: x + width / 2, clientY: y + height / 2 }));
  }
  return { x, y, width, height };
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
