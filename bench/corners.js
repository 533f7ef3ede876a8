// The fastest method that people write: each stroke that closes a cycle of corners adds a region.
// It has union by size and path halving. A root holds minus its size, which is faster than a second array.

const [SLASH, SPACE, ONE, ZERO] = [..."/ 10"].map((character) => character.charCodeAt(0));

/** The frame starts as one component, under the first corner. */
function framedCorners(rows, cols) {
  const width = cols + 1;
  const parents = new Int32Array((rows + 1) * width);
  for (let row = 1; row < rows; row++) parents.fill(-1, row * width + 1, row * width + cols);
  parents[0] = -2 * (rows + cols);
  return parents;
}

function find(parents, corner) {
  let at = corner;
  while (parents[at] >= 0) {
    const parent = parents[at];
    const grandparent = parents[parent];
    if (grandparent < 0) return parent;
    parents[at] = grandparent;
    at = grandparent;
  }
  return at;
}

/** Joins the ends of a stroke. Gives 1 if it closes a cycle. */
function addStroke(parents, a, b) {
  const first = find(parents, a);
  const second = find(parents, b);
  if (first === second) return 1;
  if (parents[first] < parents[second]) {
    parents[first] += parents[second];
    parents[second] = first;
  } else {
    parents[second] += parents[first];
    parents[first] = second;
  }
  return 0;
}

// Cells and text each have a loop of their own, so that neither pays for a call on each cell.

export function cornersOfCells({ rows, cols, cells }) {
  const parents = framedCorners(rows, cols);
  let count = 1;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const cell = cells[row * cols + col];
      if (cell === 0) continue;
      const corner = row * (cols + 1) + col;
      const rises = cell === 1 ? 1 : 0;
      count += addStroke(parents, corner + rises, corner + cols + 2 - rises);
    }
  }
  return count;
}

function cornersOfLines(lines, rising, blank) {
  const cols = lines[0].length;
  const parents = framedCorners(lines.length, cols);
  let count = 1;
  for (let row = 0; row < lines.length; row++) {
    const line = lines[row];
    for (let col = 0; col < cols; col++) {
      const code = line.charCodeAt(col);
      if (code === blank) continue;
      const corner = row * (cols + 1) + col;
      const rises = code === rising ? 1 : 0;
      count += addStroke(parents, corner + rises, corner + cols + 2 - rises);
    }
  }
  return count;
}

export const cornersOfSlashes = (lines) => cornersOfLines(lines, SLASH, SPACE);
export const cornersOfDigits = (text) => cornersOfLines(text.split("-"), ONE, ZERO);
