// An element's shadow tree. It renders the view when the tag changes, and then has the stage painted.

import { render } from "preact";
import { chooseLanguage } from "../language/messages.js";
import type { TagModel } from "../model/tag.js";
import boardStyles from "./board.css?inline";
import { fit } from "./fit.js";
import { followGestures } from "./gestures/index.js";
import { nearestLang, watchLang } from "./lang.js";
import lessonStyles from "./lesson/lesson.css?inline";
import pointsStyles from "./points.css?inline";
import { printing } from "./printing.js";
import { type Host, Stage } from "./stage.js";
import taskStyles from "./task/task.css?inline";
import { Language } from "./use-messages.js";
import { View } from "./view.js";

/** One sheet serves every board. Unlike a style tag, no Content-Security-Policy refuses it. */
let sheet: CSSStyleSheet | undefined;

function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(boardStyles + lessonStyles + taskStyles + pointsStyles);
  }
  return sheet;
}

export class Shadow {
  readonly stage: Stage;
  readonly #root: ShadowRoot;
  #isDue = false;
  /** What the figure's height depended on when it was last fitted. */
  #fittedFor?: string;

  constructor(
    private readonly host: Host,
    private readonly tag: TagModel,
  ) {
    this.stage = new Stage(host, tag, () => this.renderSoon());
    this.#root = host.attachShadow({ mode: "open" });
    this.#root.adoptedStyleSheets = [styleSheet()];
    // Until the first render, the tag's children show, as they did before the script ran.
    render(<slot />, this.#root);
  }

  /** Starts all that must stop when the element leaves the page, as `signal` will say. */
  watch(signal: AbortSignal): void {
    this.render();
    this.stage.watch(signal);
    followGestures(this.stage, signal);
    watchLang(() => this.renderSoon(), signal);
    const stopFollowing = printing.subscribe(() => this.render());
    signal.addEventListener("abort", stopFollowing);
  }

  /** Several changes in a row make one render. */
  renderSoon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => this.#isDue && this.render());
  }

  /** A figure that is far from the screen is not measured or painted, and holds no pixels. */
  render({ paint = this.stage.isNearScreen || printing.isOn } = {}): void {
    this.#isDue = false;
    if (!this.host.isConnected) return;
    if (!paint || !this.tag.hasBoard) {
      this.#renderView();
      this.stage.releaseCanvas();
      return;
    }
    this.stage.hasBeenShown = true;
    this.#renderView();
    // The view shows the colours and how the board lies on the stage. Both are known only once it is laid out.
    const shown = this.tag.figure.state;
    this.stage.readPalette();
    this.#fit();
    this.stage.paint(printing.isOn);
    if (shown !== this.tag.figure.state) this.#renderView();
  }

  #renderView(): void {
    render(
      <Language.Provider value={chooseLanguage([nearestLang(this.host)])}>
        <View tag={this.tag} stage={this.stage} />
      </Language.Provider>,
      this.#root,
    );
  }

  #fit(): void {
    const { rows, cols, writtenOptions } = this.tag.figure.state;
    const { clientWidth, clientHeight } = this.host;
    const layout = String([rows, cols, writtenOptions, clientWidth, clientHeight, this.tag.errors.size]);
    if (layout !== this.#fittedFor) fit(this.#root.firstElementChild as HTMLElement);
    this.#fittedFor = layout;
  }
}
