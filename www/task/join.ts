// The task `join`: the reader does union-find by hand, until the components are the regions.

import type { Translate } from "../language/messages.js";
import type { Progress } from "../model/figure-state.js";
import { type Key, Task, typedNumber, type Words } from "./task.js";
import { between, cellOf, joinablePairs, type Pair } from "./triangles.js";
import { type Union, UnionFind } from "./union-find.js";

/** Past this, the triangles' numbers are too small to read in a post. */
const MAX_SIDE = 6;

export class JoinTask extends Task {
  readonly kind = "join";
  readonly #board = this.figure.grid();
  readonly #regions = this.figure.state.count;
  readonly #isTooLarge = Math.max(this.#board.rows, this.#board.cols) > MAX_SIDE;
  readonly triangles = this.#isTooLarge ? 0 : 4 * this.#board.cells.length;
  forest = this.#newForest();
  lastUnion?: Union;
  /** The first triangle of the next join. */
  #picked?: number;
  /** The pair that the feedback is about. */
  #outlined: number[] = [];
  /** By root, the number that gives its component a colour. A lone triangle has none. */
  #colourNumbers = new Map<number, number>();
  #coloursUsed = 0;

  problem(t: Translate): string | undefined {
    return this.#isTooLarge ? t("task-problem-too-large", { limit: MAX_SIDE }) : undefined;
  }

  question(t: Translate): string {
    return t("task-join-question");
  }

  instructions(t: Translate): string {
    return t("task-join-instructions");
  }

  key(t: Translate): Key {
    return { answer: t("task-join-key", { count: this.#regions }) };
  }

  /** Takes the two triangles of a join one at a time. Picking the first one again lets it go. */
  pick(triangle: number): void {
    if (this.phase !== "open" || triangle >= this.triangles) return;
    const first = this.#picked;
    if (first !== undefined && first !== triangle) {
      this.#join([first, triangle]);
      return;
    }
    const isFirst = first === undefined;
    this.#picked = isFirst ? triangle : undefined;
    this.#outlined = isFirst ? [triangle] : [];
    const id = isFirst ? "task-join-picked" : "task-join-unpicked";
    this.say("plain", (t) => t(id, { triangle }));
  }

  /** Takes both triangles at once, as their numbers were typed. It says whether they were joined. */
  joinTyped(firstText: string, secondText: string): boolean {
    if (this.phase !== "open") return false;
    const first = typedNumber(firstText) ?? Infinity;
    const second = typedNumber(secondText) ?? Infinity;
    if (first !== second && Math.max(first, second) < this.triangles) return this.#join([first, second]);
    this.say("plain", (t) => t("task-join-not-triangles", { last: this.triangles - 1 }));
    return false;
  }

  get canRestart(): boolean {
    return !!this.lastUnion && this.phase !== "revealing";
  }

  restart(): void {
    if (this.phase === "open" && this.lastUnion) this.tries++;
    this.forest = this.#newForest();
    this.#colourNumbers.clear();
    this.#coloursUsed = 0;
    this.#outlined = [];
    this.#picked = this.lastUnion = this.feedback = undefined;
    this.phase = "open";
    this.update();
  }

  #join(pair: Pair): boolean {
    this.#picked = undefined;
    this.#outlined = pair;
    const refusal = this.#refusal(pair);
    if (refusal) {
      this.tries++;
      this.say("wrong", refusal);
      return false;
    }
    const words = this.#union(pair);
    if (this.#isDone) this.solve((t) => t("task-join-right", { count: this.#regions }));
    else this.say("plain", words);
    return true;
  }

  #refusal([first, second]: Pair): Words | undefined {
    const obstacle = between(this.#board, [first, second]);
    if (obstacle === "nothing") return undefined;
    const id = obstacle === "stroke" ? "task-join-stroke" : "task-join-apart";
    return (t) => t(id, { first, second, digit: this.#board.cells[cellOf(first)] ?? 0 });
  }

  #union([first, second]: Pair): Words {
    this.lastUnion = this.forest.union(first, second);
    const { root, child } = this.lastUnion;
    if (child === undefined) return (t) => t("task-join-same-root", { first, second, root });
    const numbers = this.#colourNumbers;
    numbers.set(root, numbers.get(root) ?? numbers.get(child) ?? ++this.#coloursUsed);
    return (t) => t("task-join-merged", { first, second, root, child });
  }

  /** No join crosses a stroke, so the components are the regions as soon as there are as few of them. */
  get #isDone(): boolean {
    return this.forest.components === this.#regions;
  }

  #nextPair(): Pair | undefined {
    const { forest } = this;
    return joinablePairs(this.#board).find(([a, b]) => forest.rootOf(a) !== forest.rootOf(b));
  }

  protected hintAt(index: number): Words {
    const pair = index > 0 && this.#nextPair();
    if (!pair) return (t) => t("task-join-hint-rule");
    this.#picked = undefined;
    this.#outlined = pair;
    return (t) => t("task-join-hint-pair", { first: pair[0], second: pair[1] });
  }

  protected showAnswer(steps: number): boolean {
    for (let step = 0; step < steps; step++) {
      const pair = this.#nextPair();
      if (!pair) break;
      this.#outlined = pair;
      this.feedback = { tone: "plain", words: this.#union(pair) };
    }
    if (this.#isDone) this.feedback = { tone: "plain", words: (t) => this.key(t).answer };
    return this.#isDone;
  }

  protected override picture(): Progress {
    const { forest } = this;
    const components = forest.parents.map((_, node) => this.#colourNumbers.get(forest.rootOf(node)) ?? 0);
    return { components, outlined: this.isFinished ? [] : this.#outlined };
  }

  #newForest(): UnionFind {
    const { bySize, compression } = this.options;
    return new UnionFind(this.triangles, { bySize: bySize !== "off", compression: compression !== "off" });
  }
}
