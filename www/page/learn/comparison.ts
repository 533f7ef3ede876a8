// Two methods on one board, which take their steps together. The one with fewer steps waits at its end.

import { kindOf } from "../../lesson/kinds/index.js";
import { methodOf } from "../../lesson/methods.js";
import { Player } from "../../lesson/player.js";
import { FigureModel, type FigureState } from "../../model/figure.js";
import { Observable } from "../../model/observable.js";
import type { BoardInput } from "../../model/types.js";

/** What a method cost. A measure that does not apply to it is left out. */
export interface Cost {
  count?: number;
  steps?: number;
  pieces?: number;
  followed?: number;
  tallest?: number;
  mostWaiting?: number;
}

export class Comparison extends Observable {
  readonly figures: [FigureModel, FigureModel];
  readonly player: Player;
  /** The figure with more steps. The other follows it. */
  readonly #leader: FigureModel;

  constructor(board: BoardInput, methods: [string, string], hideCount = false) {
    super();
    const figureOf = (method: string) =>
      new FigureModel(board, { method, hideCount, readonly: true, bare: true });
    const [first, second] = [figureOf(methods[0]), figureOf(methods[1])];
    const steps = ({ state }: FigureModel) => state.lesson?.total ?? 0;
    const [leader, follower] = steps(first) >= steps(second) ? [first, second] : [second, first];
    this.figures = [first, second];
    this.#leader = leader;
    this.player = new Player(leader);
    this.player.subscribe(() => this.notify());
    this.player.start();
    leader.subscribe(({ optionsChanged }) => {
      if (!optionsChanged) return;
      follower.goToStep(this.position);
      this.notify();
    });
  }

  get position(): number {
    return this.#leader.state.lesson?.position ?? 0;
  }

  get total(): number {
    return this.#leader.state.lesson?.total ?? 0;
  }

  /** What each method cost, once both have finished. */
  get costs(): Cost[] | undefined {
    const isOver = this.#leader.state.lesson && this.position === this.total;
    return isOver ? this.figures.map(({ state }) => costOf(state)) : undefined;
  }

  step(by: number): boolean {
    return this.#leader.step(by);
  }

  close(): void {
    this.player.pause();
    for (const figure of this.figures) figure.close();
  }
}

function costOf(state: FigureState): Cost {
  const { count, total, pieces, trace } = state.lesson ?? {};
  const common = { count: state.hidesCount ? undefined : count, steps: total, pieces };
  if (kindOf(methodOf(state)).views.includes("queue")) return { ...common, mostWaiting: trace?.mostWaiting };
  return { ...common, followed: trace?.followed, tallest: trace?.tallest };
}
