#include <string>
#include <vector>
using namespace std;

class Solution {
    vector<int> parent;
    vector<int> size;
    int rows, cols, count;

    int find(int x) {
        if (parent[x] != x) {
            parent[x] = find(parent[x]);
        }
        return parent[x];
    }

    void unite(int a, int b) {
        int child = find(a);
        int root = find(b);
        if (child == root) {
            return;
        }
        if (size[child] >= size[root]) {
            swap(child, root);
        }
        parent[child] = root;
        size[root] += size[child];
        count--;
    }

public:
    int regionsBySlashes(vector<string>& grid) {
        rows = grid.size();
        cols = grid[0].size();
        int n = 4 * rows * cols;
        parent.resize(n);
        for (int x = 0; x < n; x++) parent[x] = x;
        size.assign(n, 1);
        count = n;

        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                char c = grid[i][j];
                int t = 4 * (i * cols + j);
                if (c == ' ') {
                    unite(t, t + 1);
                    unite(t + 1, t + 2);
                    unite(t + 2, t + 3);
                }
                if (c == '/') {
                    unite(t, t + 3);
                    unite(t + 1, t + 2);
                }
                if (c == '\\') {
                    unite(t, t + 1);
                    unite(t + 2, t + 3);
                }
                if (j + 1 < cols) {
                    unite(t + 1, t + 4 + 3);
                }
                if (i + 1 < rows) {
                    unite(t + 2, t + 4 * cols);
                }
            }
        }
        return count;
    }
};
