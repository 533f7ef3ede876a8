// A figure as text for a post. Options hold only letters, digits and `-:, `, so quotes are all they need.

import { stageRatio } from "../../element/stage.js";
import type { Translate } from "../../language/messages.js";
import type { FigureModel } from "../../model/figure.js";
import { fitsLink, writeLink } from "../../model/link.js";
import { type FigureOptions, writeOptions } from "../../model/options.js";
import { formatBoard } from "../../package/boards.js";
import { BOARD_FILE } from "../files/save-file.js";

/** Chat and mail programs may cut a link that has more characters than this. */
export const SAFE_LINK_LENGTH = 2000;
/** A plain figure's box, as the element's style sheet has it in 16-pixel type. */
const WIDTH = 360;
const BAR_HEIGHT = 52;
/** On a board with more cells than this, a picture would make the tag too long. */
export const MOST_PICTURED_CELLS = 144;

/** What a reader is told in place of the figure. */
function description({ state }: FigureModel, t: Translate): string {
  const { rows, cols, count, hidesCount } = state;
  return t(hidesCount ? "share-description" : "share-description-count", { rows, cols, count });
}

/** A random board is made by its options, so it is not written out. */
function sourceOf(figure: FigureModel, options: FigureOptions): Record<string, string> {
  return options.random ? {} : { board: figure.notation() };
}

/**
 * A picture in the box that the figure will have. JSX takes no `style` string and warns of SVG's
 * hyphenated attributes, so it is sized by attributes and holds an image.
 */
function stillPicture(figure: FigureModel, options: FigureOptions, label: string): string {
  const boardHeight = Math.round(WIDTH / stageRatio(figure.state.rows, figure.state.cols));
  const height = boardHeight + (options.bare ? 0 : BAR_HEIGHT);
  // A lesson may number the triangles in its own way.
  const mark = options.method ? null : options.mark;
  const svg = figure.svg({ method: null, numbers: false, digits: false, mark }, WIDTH);
  const data = svg.replaceAll('"', "'").replace(/[<>#%]/g, encodeURIComponent);
  const image = `<image width="${WIDTH}" height="${boardHeight}" href="data:image/svg+xml,${data}" />`;
  const box = `display="block" width="100%" height="${height}" viewBox="0 0 ${WIDTH} ${height}"`;
  return `<svg ${box} preserveAspectRatio="xMinYMin" role="img" aria-label="${label}">${image}</svg>`;
}

export function tagOf(figure: FigureModel, options: FigureOptions, t: Translate, hasPicture = false): string {
  const source = fitsLink(figure.state) ? sourceOf(figure, options) : { src: BOARD_FILE };
  const attributes = [...Object.entries(source), ...writeOptions(options)];
  const written = attributes.map(([name, text]) => (text ? `${name}="${text}"` : name));
  const label = description(figure, t);
  const isPictured = hasPicture && figure.state.rows * figure.state.cols <= MOST_PICTURED_CELLS;
  return [
    // It is not deferred, so that nothing below is laid out before the figure has its size.
    '<script src="stroke-board.js"></script>',
    // A tag on a line of its own is how Markdown knows a block of HTML.
    `<stroke-board ${written.join(" ")}>`,
    isPictured ? stillPicture(figure, options, label) : label,
    "</stroke-board>",
  ].join("\n");
}

/** A fenced block, for a board that fits in a link. */
export function fenceOf(figure: FigureModel, options: FigureOptions): string {
  const words = writeOptions(options).map(([name, text]) => {
    const value = text.includes(" ") ? `"${text}"` : text;
    return value ? `${name}=${value}` : name;
  });
  const rows = options.random ? "" : formatBoard(figure.grid(), "picture");
  return ["```text", ["stroke-board", ...words].join(" "), `${rows}\`\`\``].join("\n");
}

export function fragmentOf(figure: FigureModel, options: FigureOptions): string {
  return writeLink(figure.state, sourceOf(figure, options), options);
}

/** The address of a page of this site. It leaves out the query, which may hold what a site tracks people by. */
export function pageAddress(fragment: string, page = ""): string {
  return new URL(page, location.href).href.replace(/[?#].*/, "") + fragment;
}

export function iframeOf(figure: FigureModel, address: string, height: number, t: Translate): string {
  const source = address.replaceAll("&", "&amp;");
  // It does not load lazily, since some browsers print such a frame empty.
  return `<iframe src="${source}" title="${description(figure, t)}" width="100%" height="${height}" frameBorder="0"></iframe>`;
}
