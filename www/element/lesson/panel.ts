// Everything beside the board in a lesson, and the workings below both.

import type { FigureModel } from "../../model/figure.js";
import type { Method } from "../../model/types.js";
import { html } from "../dom.js";
import type { Stage } from "../stage.js";
import { Player } from "./player.js";
import { Quiz } from "./quiz.js";
import { Settings, switched } from "./settings.js";
import { Story } from "./story.js";
import { Workings } from "./workings.js";

export class LessonPanel {
  readonly node: HTMLElement;
  readonly #player: Player;
  readonly #quiz: Quiz;
  readonly #story: Story;
  readonly #settings: Settings;
  readonly #workings: Workings;
  /** What it was last run on, laid out for and filled for. Filling it again under the pointer would lose the pointer. */
  #last: string[] = [];

  constructor(
    private readonly open: FigureModel,
    stage: Stage,
  ) {
    this.#player = new Player(open, stage);
    this.#quiz = new Quiz((position) => {
      this.pause();
      open.goToStep(position);
    });
    this.#workings = new Workings(open);
    this.#story = new Story(open, stage, (part) => this.#workings.renderForest(part));
    this.#settings = new Settings(open);
    const lesson = html(
      "div",
      { class: "lesson", part: "lesson" },
      this.#player.node,
      this.#story.box.node,
      this.#quiz.node,
      html("div", { class: "row" }, this.#workings.chooser, this.#settings.node),
    );
    this.node = html("div", { class: "panel" }, lesson, this.#workings.node);
  }

  pause(): void {
    this.#player.pause();
  }

  /** Says whether there was a step to take. */
  step(by: number): boolean {
    return this.#player.step(by);
  }

  render(own: Method): void {
    const { open } = this;
    const [{ lesson, rows, cols, count, methodCount }, { step: _, ...options }] = [
      open.state,
      open.state.options,
    ];
    const method = switched(own, options);
    // Playing would bury a screen reader in captions.
    for (const { content } of [this.#story.box, this.#quiz.text]) {
      content.setAttribute("aria-live", this.#player.playing ? "off" : "polite");
    }
    this.#player.node.hidden = !lesson?.total || !options.controls;
    this.#quiz.node.hidden = !lesson?.total || !options.quiz;
    if (lesson) this.#player.render(lesson);

    const { host } = this.node.getRootNode() as ShadowRoot;
    const keys = [
      [method, lesson && open.notation()],
      [
        options,
        rows,
        cols,
        host.clientWidth,
        host.clientHeight,
        getComputedStyle(host).font,
        this.#workings.wanted,
      ],
      [lesson?.position, lesson?.colours, count, methodCount],
    ].map((key) => JSON.stringify(key));
    const stale = keys.findIndex((key, index) => key !== this.#last[index]);
    this.#last = keys;
    if (stale === 0) this.#quiz.reset();
    if (stale >= 0) {
      this.#story.render(method, lesson && options.quiz ? this.#quiz.render(lesson, method) : "");
      this.#settings.render(own, method);
      this.#workings.render(method, stale < 2);
      for (const box of [this.#story.box, this.#quiz.text, this.#settings.cost]) box.fit();
    }
    this.#workings.light(lesson?.pointed);
  }
}
