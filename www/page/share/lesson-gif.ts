// A lesson as an animated GIF: a frame for each step, with its caption underneath.

import { paintWhole } from "../../element/canvas.js";
import type { Translate } from "../../language/messages.js";
import { captionOf, countWords, paragraph } from "../../lesson/captions.js";
import { methodTitle } from "../../lesson/methods.js";
import { verdictOf } from "../../lesson/verdict.js";
import type { FigureModel } from "../../model/figure.js";
import { pause } from "../../model/slow-work.js";
import { refusal } from "../../wasm/errors.js";
import { Gif } from "./gif.js";

const MOST_STEPS = 300;
/** These are in the GIF's pixels. */
const WIDTH = 640;
const MARGIN = 20;
const LINE_HEIGHT = 30;
const FONT = "22px system-ui, sans-serif";
/** In milliseconds. A step shows for long enough to read, unless that makes the whole too long to watch. */
const DURATION = { slowest: 2200, fastest: 400, whole: 60_000, last: 4000 };
/** The work stops this often, in milliseconds, so that the page can answer. */
const TIME_SLICE = 30;
/** The same while the frames are planned, which is quicker. */
const STEPS_BETWEEN_PAUSES = 25;
/** A line may break after a plain space, or before a Chinese character. Punctuation stays with what it follows. */
const WORD = /[^ ][^ \p{Script=Han}]* */gu;

interface Frame {
  step: number;
  heading: string;
  lines: string[];
}

function wrap(context: CanvasRenderingContext2D, text: string): string[] {
  const lines = [""];
  for (const word of text.match(WORD) ?? []) {
    const longer = lines.at(-1) + word;
    if (context.measureText(longer.trim()).width <= WIDTH - 2 * MARGIN) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => line.trim());
}

/** A frame for the start, one for each step and, unless the count is hidden, one for the result. */
async function planFrames(
  lesson: FigureModel,
  context: CanvasRenderingContext2D,
  t: Translate,
): Promise<Frame[]> {
  const { hidesCount, options } = lesson.state;
  const method = options.method ?? "";
  const frames: Frame[] = [];
  do {
    const step = frames.length;
    if (step % STEPS_BETWEEN_PAUSES === 0) await pause();
    const running = hidesCount ? "" : (countWords(lesson.state, t) ?? "");
    const heading = step === 0 ? methodTitle(method, t) : running;
    frames.push({ step, heading, lines: wrap(context, captionOf(lesson.state, t)) });
  } while (lesson.step(1));
  const verdict = hidesCount ? undefined : verdictOf(lesson.state, t);
  if (!verdict) return frames;
  const lines = wrap(context, paragraph([verdict.headline, verdict.reason], t));
  return [...frames, { step: frames.length - 1, heading: methodTitle(method, t), lines }];
}

function drawFrame(context: CanvasRenderingContext2D, picture: HTMLCanvasElement, frame: Frame): void {
  context.fillStyle = "#fff";
  context.fillRect(0, 0, WIDTH, context.canvas.height);
  context.drawImage(picture, Math.floor((WIDTH - picture.width) / 2), MARGIN);
  context.fillStyle = "#12151c";
  for (const [index, line] of [frame.heading, ...frame.lines].entries()) {
    context.font = index === 0 ? `bold ${FONT}` : FONT;
    const baseline = MARGIN + picture.height + (index + 1.2) * LINE_HEIGHT;
    context.fillText(line, MARGIN, baseline, WIDTH - 2 * MARGIN);
  }
}

/** Both canvases are read back for every frame, so they are kept out of the graphics card. */
function newContext(): CanvasRenderingContext2D {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) throw refusal("memory", "figure-no-picture");
  return context;
}

async function encode(
  lesson: FigureModel,
  t: Translate,
  progress: (fraction: number) => void,
): Promise<Blob> {
  const [context, picture] = [newContext(), newContext().canvas];
  const paintPicture = () => paintWhole(picture, lesson, { size: WIDTH / 2 - MARGIN });
  context.font = FONT;
  const frames = await planFrames(lesson, context, t);
  const textLines = 1 + Math.max(...frames.map(({ lines }) => lines.length));
  paintPicture();
  context.canvas.width = WIDTH;
  context.canvas.height = picture.height + textLines * LINE_HEIGHT + 2.5 * MARGIN;

  const gif = new Gif();
  const duration = Math.max(DURATION.fastest, Math.min(DURATION.slowest, DURATION.whole / frames.length));
  let lastPause = -Infinity;
  for (const [index, frame] of frames.entries()) {
    if (performance.now() - lastPause > TIME_SLICE) {
      progress(index / frames.length);
      await pause();
      lastPause = performance.now();
    }
    lesson.goToStep(frame.step);
    paintPicture();
    drawFrame(context, picture, frame);
    const pixels = context.getImageData(0, 0, WIDTH, context.canvas.height);
    gif.addFrame(pixels, frame === frames.at(-1) ? DURATION.last : duration);
  }
  return gif.finish();
}

/** The whole of the lesson that `figure` has open. It works on a copy, so the figure stays free to use. */
export async function lessonGif(
  figure: FigureModel,
  t: Translate,
  progress: (fraction: number) => void,
): Promise<Blob> {
  const steps = figure.state.lesson?.total;
  if (steps === undefined) throw refusal("limit", "share-gif-no-lesson");
  if (steps > MOST_STEPS) throw refusal("limit", "share-gif-too-long", { steps, limit: MOST_STEPS });
  const lesson = figure.copy({ step: 0, quiz: false, controls: true });
  return encode(lesson, t, progress).finally(() => lesson.close());
}
