// The four-triangle method on typed arrays, with union by size and path halving.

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
