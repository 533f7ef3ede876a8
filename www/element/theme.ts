// Finds the colours to paint in, from the host's custom properties and its colour scheme.

import { engine } from "../wasm/engine.js";
import { html } from "./dom.js";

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

/** Red, green and blue, from 0 to 255. */
type Channels = number[];

const unpack = (colour: number): Channels => [16, 8, 0].map((shift) => (colour >> shift) & 255);
const pack = (channels: Channels) =>
  channels.reduce((colour, channel) => (colour << 8) | Math.round(channel), 0);

export function cssColour(colour = 0): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

/**
 * The browser resolves each colour as the background of a hidden element, where one that is unset
 * or mistyped comes out transparent. A brief transition on each tells when it changes.
 */
export class Theme {
  readonly #probes = NAMES.map((name) => html("i", { class: name }));
  readonly #text = html("b");
  readonly node = html("div", { class: "probes" }, ...this.#probes, this.#text);

  constructor(changed: () => void) {
    for (const probe of this.#probes)
      probe.style.setProperty("--probe", `var(--stroke-board-${probe.className})`);
    this.node.addEventListener("transitionend", changed);
  }

  read(): { colours: Uint32Array; isForced: boolean } {
    const [red = 0, green = 0, blue = 0] = channelsOf(getComputedStyle(this.#text).color) ?? [];
    // Light text means a dark page, whether or not the host declares a colour scheme.
    const brightness = 0.2 * red + 0.7 * green + 0.1 * blue > 140 ? 0.9 : 1;
    const given = this.#probes.map((probe) => channelsOf(getComputedStyle(probe).backgroundColor));
    const isForced = matchMedia("(forced-colors: active)").matches;
    const ground = isForced && given[PAPER];
    const colours = engine()
      .defaultColours()
      .map((fallback, index) => {
        const colour = given[index] ?? unpack(fallback).map((channel) => channel * brightness);
        // Regions stay near the forced ground, so that the forced ink shows on all of them.
        return pack(
          ground && index < INK
            ? colour.map((channel, at) => 0.35 * channel + 0.65 * (ground[at] ?? 0))
            : colour,
        );
      });
    return { colours, isForced };
  }
}

/** A computed colour in sRGB; nothing if it is transparent. */
function channelsOf(colour: string): Channels | undefined {
  // Browsers that resist fingerprinting garble a canvas's pixels, so only other colour spaces go through one.
  let numbers = (colour.match(/[\d.]+/g) ?? [0, 0, 0, 0]).map(Number);
  const context = /^(?!rgb)./.test(colour) && html("canvas", { width: 1, height: 1 }).getContext("2d");
  if (context) {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    numbers = [...context.getImageData(0, 0, 1, 1).data];
  }
  return numbers[3] === 0 ? undefined : numbers.slice(0, 3);
}
