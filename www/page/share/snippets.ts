// The figure as text for a post. Options hold only letters, digits and `-:, `, so quotes are all they need.

import { svgOf } from "../../element/index.js";
import { stageRatio } from "../../element/stage.js";
import { fitsLink, writeLink } from "../../model/link.js";
import { type FigureOptions, formatBoard, writeOptions } from "../../package/index.js";
import { counted } from "../../words/phrases.js";
import { BOARD_FILE } from "../copy-and-save.js";
import { board, cellCount } from "../elements.js";

/** A plain figure's box, as the element's style sheet has it in 16-pixel type. */
const [WIDTH, BAR_HEIGHT] = [360, 52];
/** What an iframe adds for its margins, and for a lesson's caption, workings and code. */
const [MARGINS, CAPTION_HEIGHT, WORKINGS_HEIGHT, CODE_HEIGHT] = [16, 140, 100, 380];
/** Past this many cells a picture would bloat the tag, and the fallback is words. */
const MAX_PICTURED_CELLS = 144;

const stageHeight = () => Math.round(WIDTH / stageRatio(board.rows, board.cols));
const plainHeight = ({ bare }: FigureOptions) => stageHeight() + (bare ? 0 : BAR_HEIGHT);

function description({ hideCount }: FigureOptions): string {
  const count = hideCount ? "" : ` with ${counted(board.count, "region")}`;
  return `A ${board.rows} by ${board.cols} board${count}`;
}

/**
 * What shows until the script has run, in the box that the figure will have. JSX takes no `style`
 * string and warns of SVG's hyphenated attributes, so it is sized by attributes and holds an image.
 */
function fallback(options: FigureOptions): string {
  const [height, label] = [plainHeight(options), description(options)];
  let content = `<text y="20" fill="currentColor">${label}</text>`;
  if (cellCount() <= MAX_PICTURED_CELLS) {
    const plain = { method: null, numbers: false, digits: false, size: WIDTH };
    // A lesson may number triangles its own way.
    const picture = svgOf(board, { ...plain, mark: options.method ? null : options.mark });
    const data = picture.replaceAll('"', "'").replace(/[<>#%]/g, encodeURIComponent);
    content = `<image width="${WIDTH}" height="${stageHeight()}" href="data:image/svg+xml,${data}" />`;
  }
  const box = `display="block" width="100%" height="${height}" viewBox="0 0 ${WIDTH} ${height}"`;
  return `<svg ${box} preserveAspectRatio="xMinYMin" role="img" aria-label="${label}">${content}</svg>`;
}

export function tag(options: FigureOptions): string {
  const source = fitsLink(board) ? ["board", board.board] : ["src", BOARD_FILE];
  const attributes = [source, ...writeOptions(options)].map(([name, text]) =>
    text ? `${name}="${text}"` : name,
  );
  return [
    // Not deferred, so that nothing below is laid out before the figure has its size.
    '<script src="stroke-board.js"></script>',
    // A tag on a line of its own is how Markdown tells a block of HTML.
    `<stroke-board ${attributes.join(" ")}>`,
    fallback(options),
    "</stroke-board>",
  ].join("\n");
}

/** For a board that fits a link, as the rest are. */
export function block(options: FigureOptions): string {
  const words = writeOptions(options).map(([name, text]) =>
    text ? `${name}=${text.includes(" ") ? `"${text}"` : text}` : name,
  );
  return `\`\`\`text\n${["stroke-board", ...words].join(" ")}\n${formatBoard(board.grid, "picture")}\`\`\``;
}

/** The address of the figure at `page`. It leaves out the query, which may hold what a site tracks people by. */
export function address(page: string, options: FigureOptions): string {
  return (
    new URL(page, location.href).href.replace(/[?#].*/, "") +
    writeLink(board, { board: board.board }, options)
  );
}

export function iframe(options: FigureOptions): string {
  const { method, bare, controls, quiz, code } = options;
  const parts = CAPTION_HEIGHT + (controls || quiz ? WORKINGS_HEIGHT : 0) + (code ? CODE_HEIGHT : 0);
  const lesson = method && !bare ? parts : 0;
  const source = address("embed.html", options).replaceAll("&", "&amp;");
  const size = `width="100%" height="${plainHeight(options) + lesson + MARGINS}"`;
  return `<iframe src="${source}" title="${description(options)}" ${size} frameBorder="0" loading="lazy"></iframe>`;
}
