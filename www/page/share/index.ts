// The Share tab: keeps its preview, link and snippet current, and wires its buttons.

import { setIdle } from "../../element/dom.js";
import { pngOf, svgOf } from "../../element/index.js";
import { fitsLink, MAX_LINK_SIDE } from "../../model/link.js";
import { formatBoard } from "../../package/index.js";
import { numeral } from "../../words/phrases.js";
import { BOARD_FILE, copy, save } from "../copy-and-save.js";
import { board, byId, cellCount, onFigureChange } from "../elements.js";
import { linkedOptions, onPostOptions } from "../keeping/post-options.js";
import { attempt, onClick } from "../notice.js";
import { dropStrayMarks, sharedOptions } from "./figure.js";
import { gifOf } from "./gif.js";
import { setUpOptions, showOptions } from "./options.js";
import { removePreview, showPreview } from "./preview.js";
import { savePage, saveScript } from "./site-files.js";
import { address, block, iframe, tag } from "./snippets.js";

/** Chat and mail may cut a link longer than this. */
const SAFE_LINK_LENGTH = 2000;
const LIMIT = `holds up to ${MAX_LINK_SIDE}×${MAX_LINK_SIDE} cells`;

const isLocal = location.protocol === "file:" || ["localhost", "127.0.0.1"].includes(location.hostname);
const localNote = (what: string) =>
  isLocal ? `This ${what} opens only on your computer, where the page is.` : "";

function linkNote(link: string): string {
  if (!link) return `A link ${LIMIT}. Share this board as a file.`;
  if (link.length <= SAFE_LINK_LENGTH) return localNote("link");
  return `It has ${numeral(link.length)} characters, and chat or mail may cut it. Send the file as well.`;
}

function showLink(): void {
  const link = fitsLink(board) ? address("", linkedOptions()) : "";
  byId("link").value = link;
  byId("link-row").hidden = !link;
  byId("link-note").textContent = linkNote(link);
  byId("save-instead").hidden = !!link && link.length <= SAFE_LINK_LENGTH;
}

const kindButtons = byId("snippet-kind").querySelectorAll("button");
let kind = "tag";

/** The snippet, if this board has one of the chosen kind, and what to do with it. */
function snippet(): [text: string, note: string] {
  const [options, fits] = [sharedOptions(), fitsLink(board)];
  if (kind === "tag") {
    const file = fits ? "" : ` and the board's file, ${BOARD_FILE},`;
    return [tag(options), `For HTML, Markdown and MDX. Put the script${file} beside your post.`];
  }
  if (!fits) return ["", `${kind === "block" ? "A Markdown block" : "An iframe"} ${LIMIT}. Use the tag.`];
  return kind === "block"
    ? [block(options), "For a blog that strips tags. Its layout must load the script."]
    : [
        iframe(options),
        `For sites that allow no script. Notion takes just the address. ${localNote("iframe")}`,
      ];
}

function showSnippet(): void {
  const [text, note] = snippet();
  for (const button of kindButtons) button.setAttribute("aria-pressed", String(button.value === kind));
  byId("snippet").value = text;
  byId("snippet").hidden = byId("snippet-row").hidden = !text;
  byId("snippet-note").textContent = note;
  byId("save-script").hidden = kind === "iframe";
  byId("copy-address").hidden = kind !== "iframe";
}

let isDue = false;

/** Once for each run of changes, and after them, since it may itself change the marks. */
function refresh(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    const isShown = !byId("share").hidden;
    if (isShown) dropStrayMarks();
    isDue = false;
    byId("clear-marks").hidden = !board.mark;
    if (!isShown) return removePreview();
    byId("save-gif").hidden = !board.method;
    for (const show of [showOptions, showPreview, showLink, showSnippet]) show();
  });
}

async function saveGif(): Promise<void> {
  const button = byId("save-gif");
  if (button.matches("[aria-disabled=true]")) return;
  const label = button.textContent;
  setIdle(button, true);
  try {
    const gif = await gifOf(board, (share) => {
      button.textContent = `GIF: ${Math.round(100 * share)}%`;
    });
    save("lesson.gif", gif, "image/gif");
  } finally {
    button.textContent = label;
    setIdle(button, false);
  }
}

export function setUpSharing(): void {
  setUpOptions();
  // Whatever is shared then has the colours and numbers that are on screen.
  const settle = () => byId("share").hidden || attempt(cellCount(), () => board.settle()).then(refresh);
  board.addEventListener("edit", settle);
  byId("share").addEventListener("show", settle);
  byId("share").addEventListener("show", refresh);
  onFigureChange(refresh);
  onPostOptions(refresh);
  for (const button of kindButtons) {
    button.addEventListener("click", () => {
      kind = button.value;
      showSnippet();
    });
  }
  byId("clear-marks").addEventListener("click", () => {
    board.mark = null;
  });
  for (const id of ["link", "snippet"]) byId(id).addEventListener("focus", () => byId(id).select());

  // Some browsers copy only in the click itself, so these never wait to show that they are busy.
  const texts = {
    link: () => byId("link").value,
    snippet: () => byId("snippet").value,
    address: () => address("embed.html", sharedOptions()),
    digits: () => board.board,
    literal: () => formatBoard(board.grid, "literal"),
  };
  for (const [what, text] of Object.entries(texts)) {
    byId(`copy-${what}`).addEventListener("click", () => attempt(0, () => copy(text(), what)));
  }
  for (const id of ["save-text", "save-instead"])
    onClick(id, () => save(BOARD_FILE, formatBoard(board.grid, "picture"), "text/plain"));
  onClick("save-svg", () => save("board.svg", svgOf(board), "image/svg+xml"));
  onClick("save-png", async () => save("board.png", await pngOf(board), "image/png"));
  onClick("save-gif", saveGif);
  onClick("save-script", saveScript);
  // The one-file page holds no copy of itself.
  if (byId("save-page")) onClick("save-page", savePage);
}
