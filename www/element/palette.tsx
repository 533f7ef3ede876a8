// Finds the colours to paint in, from the post's custom properties and the colour of its text.

import type { Ref } from "preact";
import type { Palette } from "../model/figure.js";
import { engine } from "../wasm/engine.js";

const REGION_COLOURS = Array.from({ length: 8 }, (_, index) => `color-${index + 1}`);
/** The `--stroke-board-*` properties, in the order in which Rust takes the colours. */
const NAMES = [...REGION_COLOURS, "ink", "paper", "accent", "alarm"];
export const INK = NAMES.indexOf("ink");
const PAPER = NAMES.indexOf("paper");

/** Text that is brighter than this, out of 255, means a dark page. */
const LIGHT_TEXT = 140;
const DIMMING = 0.9;
/** How much of a region's own colour is left when the system forces its colours. */
const FORCED_SHARE = 0.35;

/** Red, green and blue, from 0 to 255. */
type Channels = number[];

/**
 * The browser resolves each colour as the background of a hidden element. A colour that is unset or
 * mistyped comes out transparent. A brief transition on each element tells when its colour changes.
 */
export function Probes({ nodeRef, onChange }: { nodeRef: Ref<HTMLDivElement>; onChange: () => void }) {
  return (
    <div class="probes" ref={nodeRef} onTransitionEnd={onChange}>
      {NAMES.map((name) => (
        <i key={name} class={name} style={{ "--probe": `var(--stroke-board-${name})` }} />
      ))}
    </div>
  );
}

/** Light text means a dark page, whether or not the post declares a colour scheme. */
export function isDarkPage(node: HTMLElement): boolean {
  const [red = 0, green = 0, blue = 0] = channelsOf(getComputedStyle(node).color) ?? [];
  return 0.2 * red + 0.7 * green + 0.1 * blue > LIGHT_TEXT;
}

export function paletteOf(probes: HTMLElement): Palette {
  const brightness = isDarkPage(probes) ? DIMMING : 1;
  const isForced = matchMedia("(forced-colors: active)").matches;
  const given = [...probes.children].map((probe) => channelsOf(getComputedStyle(probe).backgroundColor));
  const forcedPaper = isForced && given[PAPER];

  const colours = engine()
    .defaultColours()
    .map((usual, index) => {
      const colour = given[index] ?? mix(unpack(usual), [0, 0, 0], brightness);
      // Regions stay close to the forced paper, so that the forced ink shows on all of them.
      return pack(forcedPaper && index < INK ? mix(colour, forcedPaper, FORCED_SHARE) : colour);
    });
  return { colours, isForced };
}

export function cssColour(colour = 0): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

function unpack(colour: number): Channels {
  return [16, 8, 0].map((shift) => (colour >> shift) & 255);
}

function pack(channels: Channels): number {
  return channels.reduce((colour, channel) => (colour << 8) | Math.round(channel), 0);
}

function mix(colour: Channels, other: Channels, share: number): Channels {
  return colour.map((channel, index) => share * channel + (1 - share) * (other[index] ?? 0));
}

/** A computed colour in sRGB, or nothing if it is transparent. */
function channelsOf(colour: string): Channels | undefined {
  if (!colour) return;
  // Browsers that resist fingerprinting garble a canvas's pixels, so only other colour spaces go through one.
  const numbers = colour.startsWith("rgb") ? colour.match(/[\d.]+/g)?.map(Number) : paintedPixel(colour);
  return numbers?.[3] === 0 ? undefined : numbers?.slice(0, 3);
}

function paintedPixel(colour: string): number[] | undefined {
  const context = new OffscreenCanvas(1, 1).getContext("2d");
  if (!context) return;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
}
