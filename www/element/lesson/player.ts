// A lesson's controls: to either end, a step either way, play at some speed, and a scrubber.

import type { FigureModel } from "../../model/figure.js";
import type { LessonSnapshot } from "../../wasm/engine.js";
import { numeral } from "../../words/phrases.js";
import { html, setIdle, setText } from "../dom.js";
import { onKey } from "../gestures/keys.js";
import type { Stage } from "../stage.js";
import { iconButton, setIcon } from "./icons.js";

/** In steps a second. */
const SPEEDS = [0.5, 1, 3, 10, 100, 1000];
const SHORTEST_TICK = 1000 / 50;
/** In pixels. */
const SIDEWAYS = 12;
const KEYS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};

export class Player {
  readonly node: HTMLElement;
  readonly #back = [
    iconButton("First step", () => this.step(-Infinity)),
    iconButton("Previous step", () => this.step(-1)),
  ];
  readonly #forward = [
    iconButton("Next step", () => this.step(1)),
    iconButton("Last step", () => this.step(Infinity)),
  ];
  readonly #play = iconButton("Play", () => this.#toggle());
  readonly #scrubber = html("input", { type: "range", min: 0, "aria-label": "Step" });
  readonly #position = html("span", { class: "position" });
  readonly #speed = html(
    "select",
    { "aria-label": "Steps a second" },
    ...SPEEDS.map((speed) => new Option(`${speed}/s`, `${speed}`, speed === 1, speed === 1)),
  );
  #timer?: number;

  constructor(
    private readonly open: FigureModel,
    private readonly stage: Stage,
  ) {
    this.node = html(
      "div",
      { class: "player", part: "controls", role: "group", "aria-label": "Lesson controls" },
      html("div", {}, ...this.#back, this.#play, ...this.#forward, this.#speed),
      html("div", {}, this.#scrubber, this.#position),
    );
    // A finger that lands on the scrubber may be about to scroll, so it counts once it lifts or moves sideways.
    let landedAt: number | undefined;
    const scrub = () => {
      const position = this.#scrubber.valueAsNumber;
      landedAt = undefined;
      this.pause();
      open.goToStep(position);
    };
    const listen = this.#scrubber.addEventListener.bind(this.#scrubber) as HTMLElement["addEventListener"];
    listen("input", () => landedAt ?? scrub());
    listen("pointerdown", ({ pointerType, x }) => {
      landedAt = pointerType === "touch" ? x : undefined;
    });
    listen("pointermove", ({ x }) => Math.abs(x - (landedAt ?? x)) > SIDEWAYS && scrub());
    listen("pointerup", () => landedAt !== undefined && scrub());
    listen("pointercancel", () => {
      landedAt = undefined;
      this.#scrubber.value = String(open.state.lesson?.position);
    });
    onKey(this.node, ({ key, target, altKey, metaKey }) => {
      const by = KEYS[key];
      if (target === this.#speed || altKey || metaKey) return false;
      // On a button, Space presses that button.
      const plays = key === " " && target === this.#scrubber;
      if (plays) this.#toggle();
      // Past a lesson's ends the page gets its own keys, unless the scrubber would take them and jump back.
      const isKept = target === this.#scrubber && !this.node.matches(":host([immersive]) *");
      return plays || (!!by && (this.step(by) || isKept || !key.startsWith("Page")));
    });
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  /** Says whether there was a step to take. */
  step(by: number): boolean {
    this.pause();
    return this.open.step(by);
  }

  pause(): void {
    if (this.playing) this.stage.renderSoon();
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #toggle(): void {
    if (this.playing) this.pause();
    else if (this.#isOver) this.#tick(-Infinity);
    else this.#tick(1);
  }

  get #isOver(): boolean {
    const { lesson } = this.open.state;
    return !lesson || lesson.position === lesson.total;
  }

  #tick(by: number): void {
    const speed = Number(this.#speed.value);
    const wait = Math.max(SHORTEST_TICK, 1000 / speed);
    this.#timer = setTimeout(
      () => (this.stage.isNearScreen ? this.#tick(Math.round((speed * wait) / 1000)) : this.pause()),
      wait,
    );
    this.open.step(by);
    if (this.#isOver) this.pause();
  }

  render({ position, total }: LessonSnapshot): void {
    setIcon(this.#play, this.playing ? "Pause" : "Play");
    for (const control of this.#back) setIdle(control, position === 0);
    for (const control of this.#forward) setIdle(control, position === total);
    this.#scrubber.max = String(total);
    this.#scrubber.value = String(position);
    setText(this.#position, `${numeral(position)} / ${numeral(total)}`);
    // As wide as it will ever be, so that the scrubber keeps its length.
    this.#position.style.width = `${2 * numeral(total).length + 2}ch`;
  }
}
