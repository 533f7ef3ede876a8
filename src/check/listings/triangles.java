import java.util.*;

class Solution {
    int[] parent;
    int[] size;
    int rows, cols, count;

    int find(int x) {
        if (parent[x] != x) {
            parent[x] = find(parent[x]);
        }
        return parent[x];
    }

    void union(int a, int b) {
        int child = find(a);
        int root = find(b);
        if (child == root) {
            return;
        }
        if (size[child] >= size[root]) {
            int larger = child;
            child = root;
            root = larger;
        }
        parent[child] = root;
        size[root] += size[child];
        count--;
    }

    public int regionsBySlashes(String[] grid) {
        rows = grid.length;
        cols = grid[0].length();
        int n = 4 * rows * cols;
        parent = new int[n];
        for (int x = 0; x < n; x++) parent[x] = x;
        size = new int[n];
        Arrays.fill(size, 1);
        count = n;

        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                char c = grid[i].charAt(j);
                int t = 4 * (i * cols + j);
                if (c == ' ') {
                    union(t, t + 1);
                    union(t + 1, t + 2);
                    union(t + 2, t + 3);
                }
                if (c == '/') {
                    union(t, t + 3);
                    union(t + 1, t + 2);
                }
                if (c == '\\') {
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
}
