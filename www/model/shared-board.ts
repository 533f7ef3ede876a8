// Lets two figures show and edit one board, each under its own options.

import type { Change, FigureModel } from "./figure.js";

/** Gives `follower` the board of `source`, and keeps them equal until the returned function is called. */
export function shareBoard(source: FigureModel, follower: FigureModel): () => void {
  let isCopying = false;

  function copy(from: FigureModel, to: FigureModel, change: Change): void {
    if (isCopying) return;
    isCopying = true;
    try {
      if (change.opened) to.load(from.grid(), !from.state.canUndo && !from.state.canRedo);
      else to.draw(change.edits);
      if (!from.isDrawing) to.endStroke();
    } finally {
      isCopying = false;
    }
  }

  follower.load(source.grid(), true);
  const stops = [
    source.subscribe((change) => copy(source, follower, change)),
    follower.subscribe((change) => copy(follower, source, change)),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
