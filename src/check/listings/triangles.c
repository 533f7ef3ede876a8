static int *parent, *size, count;

static int find(int x) {
    if (parent[x] != x) parent[x] = find(parent[x]);
    return parent[x];
}

static void unite(int a, int b) {
    int child = find(a);
    int root = find(b);
    if (child == root) return;
    if (size[child] >= size[root]) {
        int larger = child;
        child = root;
        root = larger;
    }
    parent[child] = root;
    size[root] += size[child];
    count--;
}

int regionsBySlashes(char** grid, int gridSize) {
    int rows = gridSize;
    int cols = strlen(grid[0]);
    int n = 4 * rows * cols;
    parent = malloc(n * sizeof(int));
    size = malloc(n * sizeof(int));
    for (int x = 0; x < n; x++) {
        parent[x] = x;
        size[x] = 1;
    }
    count = n;
    for (int i = 0; i < rows; i++) {
        for (int j = 0; j < cols; j++) {
            char c = grid[i][j];
            int t = 4 * (i * cols + j);
            if (c != '\\') {
                unite(t, t + 3);
                unite(t + 1, t + 2);
            }
            if (c != '/') {
                unite(t, t + 1);
                unite(t + 2, t + 3);
            }
            if (j + 1 < cols) unite(t + 1, t + 4 + 3);
            if (i + 1 < rows) unite(t + 2, t + 4 * cols);
        }
    }
    free(parent);
    free(size);
    return count;
}
