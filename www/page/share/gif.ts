// Writes an animated GIF, one frame at a time.

/*! gifenc: MIT licence, copyright (c) 2017 Matt DesLauriers */
import { applyPalette, GIFEncoder, quantize } from "gifenc";

/** GIF's code for drawing the next frame over this one. */
const KEEP = 1;
/** The first of a frame's 256 colours is kept for pixels that show the frame before. */
const UNCHANGED = 0;

export class Gif {
  readonly #encoder = GIFEncoder();
  #before?: Uint32Array;

  /** Only the pixels that have changed get a colour. That is quick, and the rest packs to almost nothing. */
  addFrame({ data, width, height }: ImageData, milliseconds: number): void {
    const pixels = new Uint32Array(data.buffer);
    const places = changedPlaces(pixels, this.#before);
    const changed = new Uint8ClampedArray(places.map((place) => pixels[place] ?? 0).buffer);
    const colours = places.length ? quantize(changed, 255) : [];
    const colourOf = applyPalette(changed, colours);

    const indices = new Uint8Array(pixels.length);
    places.forEach((place, order) => {
      indices[place] = 1 + (colourOf[order] ?? 0);
    });
    this.#encoder.writeFrame(indices, width, height, {
      palette: [[0, 0, 0], ...colours],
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
