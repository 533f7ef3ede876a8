// What a JavaScript programmer would otherwise write: union-find on typed arrays, with union by size
// and path halving.

function find(parents, element) {
  let at = element;
  while (parents[at] !== at) {
    parents[at] = parents[parents[at]];
    at = parents[at];
  }
  return at;
}

/** 1 if it merged two groups. */
function union(parents, sizes, a, b) {
  const first = find(parents, a);
  const second = find(parents, b);
  if (first === second) return 0;
  const small = sizes[first] < sizes[second] ? first : second;
  const large = first + second - small;
  parents[small] = large;
  sizes[large] += sizes[small];
  return 1;
}

export function fourTriangles({ rows, cols, cells }) {
  let count = 4 * rows * cols;
  const parents = new Int32Array(count);
  const sizes = new Int32Array(count).fill(1);
  for (let element = 0; element < count; element++) parents[element] = element;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const cell = cells[row * cols + col];
      const at = 4 * (row * cols + col);
      if (cell === 1) count -= union(parents, sizes, at, at + 3) + union(parents, sizes, at + 1, at + 2);
      else count -= union(parents, sizes, at, at + 1) + union(parents, sizes, at + 2, at + 3);
      if (cell === 0) count -= union(parents, sizes, at + 1, at + 2);
      if (col + 1 < cols) count -= union(parents, sizes, at + 1, at + 7);
      if (row + 1 < rows) count -= union(parents, sizes, at + 2, at + 4 * cols);
    }
  }
  return { count, parents };
}

/** Four labels a cell, in order of first appearance. */
export function triangleLabels(board) {
  const { count, parents } = fourTriangles(board);
  const labels = new Int32Array(parents.length).fill(-1);
  let next = 0;
  for (let triangle = 0; triangle < labels.length; triangle++) {
    const root = find(parents, triangle);
    if (labels[root] < 0) labels[root] = next++;
    labels[triangle] = labels[root];
  }
  return { count, labels };
}

/** The corner method: each stroke that closes a cycle adds a region. The frame starts as one component. */
function framedCorners(rows, cols) {
  const width = cols + 1;
  const parents = new Int32Array((rows + 1) * width);
  const sizes = new Int32Array(parents.length).fill(1);
  for (let row = 1; row < rows; row++) {
    for (let corner = row * width + 1; corner < row * width + cols; corner++) parents[corner] = corner;
  }
  sizes[0] = 2 * (rows + cols);
  return { parents, sizes, width };
}

// Cells and text each have a loop of their own, so that neither pays for a call on each cell.

export function cornersOfCells({ rows, cols, cells }) {
  const { parents, sizes, width } = framedCorners(rows, cols);
  let count = 1;
  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      const cell = cells[row * cols + col];
      const corner = row * width + col;
      if (cell === 1) count += 1 - union(parents, sizes, corner + 1, corner + width);
      else if (cell === 2) count += 1 - union(parents, sizes, corner, corner + width + 1);
    }
  }
  return count;
}

function cornersOfLines(lines, rising, falling) {
  const cols = lines[0].length;
  const { parents, sizes, width } = framedCorners(lines.length, cols);
  let count = 1;
  for (let row = 0; row < lines.length; row++) {
    const line = lines[row];
    for (let col = 0; col < cols; col++) {
      const code = line.charCodeAt(col);
      const corner = row * width + col;
      if (code === rising) count += 1 - union(parents, sizes, corner + 1, corner + width);
      else if (code === falling) count += 1 - union(parents, sizes, corner, corner + width + 1);
    }
  }
  return count;
}

export const cornersOfSlashes = (lines) => cornersOfLines(lines, "/".charCodeAt(0), "\\".charCodeAt(0));
export const cornersOfDigits = (text) =>
  cornersOfLines(text.split("-"), "1".charCodeAt(0), "2".charCodeAt(0));
