// A post's figures start one at a time, so that a post with many of them does not hold the page up.

const waiting: (() => void)[] = [];
let isTurnTaken = false;

/** Calls `start` now, or in a later task if this one has started a figure already. */
export function inTurn(start: () => void): void {
  if (isTurnTaken) {
    waiting.push(start);
    return;
  }
  isTurnTaken = true;
  setTimeout(nextTurn);
  start();
}

function nextTurn(): void {
  isTurnTaken = false;
  const start = waiting.shift();
  if (start) inTurn(start);
}

export function startAllNow(): void {
  for (const start of waiting.splice(0)) start();
}
