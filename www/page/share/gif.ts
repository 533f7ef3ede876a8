// Writes an animated GIF, one frame at a time.

/*! gifenc: MIT licence, copyright (c) 2017 Matt DesLauriers */
import { GIFEncoder, nearestColorIndex } from "gifenc";

/** GIF's code for drawing the next frame over this one. */
const KEEP = 1;
/** The first of a frame's 256 colours is kept for pixels that show the frame before. */
const UNCHANGED = 0;
const MOST_COLOURS = 255;
/** A pixel is read as one number, with red in its lowest byte. This drops the alpha. */
const RGB = 0xffffff;

export class Gif {
  readonly #encoder = GIFEncoder();
  #before?: Uint32Array;

  /** Only the pixels that have changed get a colour. That is quick, and the rest packs to almost nothing. */
  addFrame({ data, width, height }: ImageData, milliseconds: number): void {
    const pixels = new Uint32Array(data.buffer);
    const places = changedPlaces(pixels, this.#before);
    const colourAt = (place: number) => (pixels[place] ?? 0) & RGB;
    const { palette, indexOf } = paletteFor(places.map(colourAt));
    const indices = new Uint8Array(pixels.length);
    for (const place of places) indices[place] = 1 + (indexOf.get(colourAt(place)) ?? 0);
    this.#encoder.writeFrame(indices, width, height, {
      palette: [[0, 0, 0], ...palette],
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP,
      delay: milliseconds,
    });
    this.#before = pixels;
  }

  finish(): Blob {
    this.#encoder.finish();
    return new Blob([this.#encoder.bytes()]);
  }
}

function changedPlaces(pixels: Uint32Array, before?: Uint32Array): Uint32Array {
  const places = new Uint32Array(pixels.length);
  let count = 0;
  for (let place = 0; place < pixels.length; place++) {
    if (!before || pixels[place] !== before[place]) places[count++] = place;
  }
  return places.subarray(0, count);
}

function channels(colour: number): number[] {
  return [colour & 255, (colour >> 8) & 255, colour >> 16];
}

/** The commonest colours are kept exactly. A near colour would leave a trace of what an earlier frame showed. */
function paletteFor(colours: Uint32Array) {
  const counts = new Map<number, number>();
  for (const colour of colours) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  const commonestFirst = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  const palette = commonestFirst.slice(0, MOST_COLOURS).map(channels);
  const indexOf = new Map<number, number>();
  for (const [rank, colour] of commonestFirst.entries()) {
    indexOf.set(colour, rank < MOST_COLOURS ? rank : nearestColorIndex(palette, channels(colour)));
  }
  return { palette, indexOf };
}
