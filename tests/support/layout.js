// Figures of every shape, and a check that each is whole, for all three engines.

const MAZE = Array(12).fill("120".repeat(4)).join("-");

export const LAYOUT_FIGURES = [
  'board="12-21" hide-count',
  `board="${MAZE}" numbers`,
  'board="12-21" method="triangles" step="7" controls views="board forest parents table"',
  'board="102-210-121" method="strokes-swapped" step="end" controls',
  'board="12-21" method="triangles-four-way" step="8" controls code="cpp" quiz',
  'board="00-11" method="pixels-2" step="4" controls code="python"',
  'board="120-212-021" method="corners" step="end"',
]
  .map((attributes) => `<stroke-board ${attributes}></stroke-board>`)
  .join("");

/**
 * In the page: each figure under `main` that is not drawn, and each part of one that sticks out of it or
 * hides some of its own content. Code, the table and a crowded forest may scroll.
 */
export function misfits(main) {
  const scrollers = ".listing, .rules, .overflowing";
  const boards = [...main.querySelectorAll("stroke-board")];

  function isDrawn(board) {
    const canvas = board.shadowRoot?.querySelector("[part=canvas]");
    if (!canvas?.width || canvas.getBoundingClientRect().width < 60) return false;
    const [, , , alpha] = canvas
      .getContext("2d")
      .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
    return alpha > 0;
  }

  function isMisfit(part, outer) {
    const [box, style] = [part.getBoundingClientRect(), getComputedStyle(part)];
    const isUnseen = box.width <= 1 || box.height <= 1 || style.visibility === "hidden";
    if (isUnseen || part.closest(".probes, .spoken") || part.parentElement?.closest(scrollers)) return false;
    const beyond = Math.max(
      outer.left - box.left,
      box.right - outer.right,
      outer.top - box.top,
      box.bottom - outer.bottom,
    );
    const hidden = Math.max(part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight);
    const clips = style.overflow !== "visible" && part instanceof HTMLElement && !part.matches(scrollers);
    return beyond > 2 || (clips && hidden > 2);
  }

  // A figure far from the screen keeps its canvas only until its next render, so each is read as it is ready.
  const problems = boards.map(async (board, index) => {
    await board.ready;
    if (!isDrawn(board)) return [`figure ${index} is not drawn`];
    const outer = board.getBoundingClientRect();
    const first = [...board.shadowRoot.querySelectorAll("*")].find((part) => isMisfit(part, outer));
    return first ? [`figure ${index}: ${first.outerHTML.slice(0, 80)}`] : [];
  });
  return Promise.all(problems).then((found) => (boards.length ? found.flat() : ["there is no figure"]));
}
