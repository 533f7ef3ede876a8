// Finds the colours to paint in, from the host's custom properties and its colour scheme.

import { html } from "../dom.js";
import { engine } from "../engine.js";

/** The `--stroke-board-*` properties, in the order in which Rust takes the colours. */
const NAMES = [
  ...Array.from({ length: 8 }, (_, index) => `color-${index + 1}`),
  "ink",
  "paper",
  "accent",
  "alarm",
];
export const INK = NAMES.indexOf("ink");
const PAPER = NAMES.indexOf("paper");

type Channels = number[];

const unpack = (colour: number): Channels => [16, 8, 0].map((shift) => ((colour >> shift) & 255) / 255);
const pack = (channels: Channels) =>
  channels.reduce(
    (colour, channel) => (colour << 8) | Math.round(255 * Math.min(1, Math.max(0, channel))),
    0,
  );

export function cssColour(colour = 0): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

export function forcesColours(): boolean {
  return matchMedia("(forced-colors: active)").matches;
}

/** The browser resolves each colour on a hidden element. A brief transition on each tells when it changes. */
export class Theme {
  readonly #probes = NAMES.map((name) => html("i", { class: name }));
  readonly #text = html("i");
  readonly node = html("div", { class: "probes" }, ...this.#probes, this.#text, html("b"));

  constructor(changed: () => void) {
    for (const probe of this.#probes) {
      probe.style.setProperty("--probe", `var(--stroke-board-${probe.className}, transparent)`);
    }
    this.#text.style.setProperty("--probe", "currentColor");
    this.node.addEventListener("transitionend", changed);
  }

  colours(): Uint32Array {
    const [red = 0, green = 0, blue = 0] = read(this.#text) ?? [];
    // Light text means a dark page, whether or not the host declares a colour scheme.
    const brightness = 0.2 * red + 0.7 * green + 0.1 * blue > 0.55 ? 0.9 : 1;
    const given = this.#probes.map(read);
    const forcedPaper = forcesColours() && given[PAPER];
    return engine()
      .defaultColours()
      .map((fallback, index) => {
        const colour = given[index] ?? unpack(fallback).map((channel) => channel * brightness);
        // Regions stay near the forced ground, so that the forced ink shows on all of them.
        if (forcedPaper && index < INK)
          return pack(colour.map((channel, at) => 0.35 * channel + 0.65 * (forcedPaper[at] ?? 0)));
        return pack(colour);
      });
  }
}

/** The style sheet makes every probe compute to `color(srgb r g b)`, or with `/ 0` if unset. */
function read(probe: Element): Channels | undefined {
  const numbers = getComputedStyle(probe)
    .color.match(/-?[\d.]+(e-?\d+)?/g)
    ?.map(Number);
  return numbers && numbers[3] !== 0 ? numbers.slice(0, 3) : undefined;
}
