function regionsBySlashes(grid) {
    const rows = grid.length;
    const cols = grid[0].length;
    const n = 4 * rows * cols;
    const parent = [...Array(n).keys()];
    const size = Array(n).fill(1);
    let count = n;

    function find(x) {
        if (parent[x] !== x) {
            parent[x] = find(parent[x]);
        }
        return parent[x];
    }

    function union(a, b) {
        let child = find(a);
        let root = find(b);
        if (child === root) {
            return;
        }
        if (size[child] >= size[root]) {
            [child, root] = [root, child];
        }
        parent[child] = root;
        size[root] += size[child];
        count--;
    }

    for (let i = 0; i < rows; i++) {
        for (let j = 0; j < cols; j++) {
            const c = grid[i][j];
            const t = 4 * (i * cols + j);
            if (c === ' ') {
                union(t, t + 1);
                union(t + 1, t + 2);
                union(t + 2, t + 3);
            }
            if (c === '/') {
                union(t, t + 3);
                union(t + 1, t + 2);
            }
            if (c === '\\') {
                union(t, t + 1);
                union(t + 2, t + 3);
            }
            if (j + 1 < cols) {
                union(t + 1, t + 4 + 3);
            }
            if (i + 1 < rows) {
                union(t + 2, t + 4 * cols);
            }
        }
    }
    return count;
}
