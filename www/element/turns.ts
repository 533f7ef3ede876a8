// A post's figures start a few at a time, so that a post with many of them does not hold the page up.

const FIGURES_IN_A_TURN = 4;

const waiting: (() => void)[] = [];
let startedInThisTurn = 0;

/** Calls `start` now, or in a later task if this one has started enough figures. */
export function inTurn(start: () => void): void {
  if (startedInThisTurn === FIGURES_IN_A_TURN) {
    waiting.push(start);
    return;
  }
  if (startedInThisTurn === 0) setTimeout(nextTurn);
  startedInThisTurn++;
  start();
}

function nextTurn(): void {
  startedInThisTurn = 0;
  for (const start of waiting.splice(0, FIGURES_IN_A_TURN)) inTurn(start);
}

export function startAllNow(): void {
  for (const start of waiting.splice(0)) start();
}
