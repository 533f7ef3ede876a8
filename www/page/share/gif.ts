// A lesson as an animated GIF: a frame for each step, with its caption underneath.

/*! gifenc: MIT licence, copyright (c) 2017 Matt DesLauriers */
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { html } from "../../element/dom.js";
import { canvasOf, type StrokeBoard } from "../../element/index.js";
import { methodNamed } from "../../lesson/methods.js";
import { countWith, type Method } from "../../package/index.js";
import { refusal } from "../../wasm/errors.js";
import { counted, numeral } from "../../words/phrases.js";

const MAX_STEPS = 300;
/** In the GIF's pixels. */
const [WIDTH, MARGIN, FONT_SIZE, LINE_HEIGHT] = [640, 20, 22, 30];
/** In milliseconds. A step is shown for long enough to read, unless that would make the whole too long to watch. */
const [SLOWEST, FASTEST, WHOLE, LAST] = [2200, 400, 60_000, 4000];
/** GIF's code for drawing the next frame over this one. */
const KEEP = 1;

/** A frame's sentence, and a line in bold over it. */
type Caption = [sentence: string, bold: string];

function verdict({ right }: Method, says: number, truth: number): string {
  if (right) return `Done: ${counted(truth, "region")}.`;
  const outcome = says === truth ? "which happens to be right here" : `but the truth is ${numeral(truth)}`;
  return `It says ${numeral(says)}, ${outcome}.`;
}

/** A caption for the start, one for each step and, unless the count is hidden, the verdict. */
function captionsOf(lesson: StrokeBoard): Caption[] {
  const method = methodNamed(lesson.method ?? "");
  const captions: Caption[] = [[method.summary, method.title]];
  let says = countWith(lesson.grid, method.name);
  lesson.addEventListener("step", ({ detail: { taken } }) => {
    if (!taken) return;
    // A caption's last sentence is how the count stands.
    const cut = taken.caption.lastIndexOf(". ") + 1;
    captions.push([taken.caption.slice(0, cut), lesson.hideCount ? "" : taken.caption.slice(cut + 1)]);
    says = taken.count;
  });
  for (let step = 1; step <= lesson.steps; step++) lesson.step = step;
  if (!lesson.hideCount) captions.push([method.summary, verdict(method, says, lesson.count)]);
  return captions;
}

function wrap(context: CanvasRenderingContext2D, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && context.measureText(longer).width <= WIDTH - 2 * MARGIN) lines.splice(-1, 1, longer);
    else lines.push(word);
  }
  return lines;
}

/** Each frame's pixels. All have room for the longest caption. */
function* framesOf(lesson: StrokeBoard, captions: Caption[]): Generator<ImageData> {
  const canvas = html("canvas", { width: WIDTH });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw refusal("memory", "the browser could not make the picture");
  const font = `${FONT_SIZE}px ${getComputedStyle(lesson).fontFamily}`;
  context.font = font;
  const lines = captions.map(([sentence]) => wrap(context, sentence));
  const room = Math.max(...lines.map(({ length }) => length)) + 1;
  for (const [step, [, bold]] of captions.entries()) {
    const picture = canvasOf(lesson, { step, size: WIDTH / 2 - MARGIN });
    const top = picture.height + MARGIN;
    canvas.height = top + room * LINE_HEIGHT + 1.5 * MARGIN;
    context.fillStyle = "#fff";
    context.fillRect(0, 0, WIDTH, canvas.height);
    context.drawImage(picture, Math.floor((WIDTH - picture.width) / 2), MARGIN);
    context.fillStyle = "#12151c";
    const write = (text: string, line: number) =>
      context.fillText(text, MARGIN, top + (line + 1.2) * LINE_HEIGHT, WIDTH - 2 * MARGIN);
    context.font = `bold ${font}`;
    write(bold, 0);
    context.font = font;
    for (const [index, line] of lines[step]?.entries() ?? []) write(line, index + (bold ? 1 : 0));
    yield context.getImageData(0, 0, WIDTH, canvas.height);
  }
}

async function encode(lesson: StrokeBoard, progress: (share: number) => void): Promise<Blob> {
  const [captions, gif] = [captionsOf(lesson), GIFEncoder()];
  const delay = Math.max(FASTEST, Math.min(SLOWEST, WHOLE / captions.length));
  let [before, done]: [Uint32Array | undefined, number] = [undefined, 0];
  for (const { data, width, height } of framesOf(lesson, captions)) {
    const palette = quantize(data, 255);
    const [indices, pixels] = [applyPalette(data, palette), new Uint32Array(data.buffer)];
    // What a step leaves as it was is transparent, which packs to almost nothing.
    const transparentIndex = palette.push([0, 0, 0]) - 1;
    for (let at = 0; before && at < pixels.length; at++) {
      if (pixels[at] === before[at]) indices[at] = transparentIndex;
    }
    const isLast = ++done === captions.length;
    const frame = { palette, transparent: !!before, transparentIndex, dispose: KEEP };
    gif.writeFrame(indices, width, height, { ...frame, delay: isLast ? LAST : delay });
    before = pixels;
    progress(done / captions.length);
    await new Promise((resolve) => setTimeout(resolve));
  }
  gif.finish();
  return new Blob([gif.bytes()]);
}

/** The whole of the lesson that `board` has open. It works on a copy, so the board stays free to use. */
export async function gifOf(board: StrokeBoard, progress: (share: number) => void): Promise<Blob> {
  // This refuses a board that is too large for a lesson, before it is copied.
  canvasOf(board, { size: 1 });
  if (board.steps > MAX_STEPS) {
    const found = `this lesson has ${numeral(board.steps)}`;
    throw refusal("limit", `a GIF holds up to ${MAX_STEPS} steps, and ${found}; use a smaller board`);
  }
  const lesson = html("stroke-board", { hidden: "" });
  lesson.board = board.grid;
  lesson.options = { ...board.options, step: 0, bare: true };
  document.body.append(lesson);
  return encode(lesson, progress).finally(() => lesson.remove());
}
