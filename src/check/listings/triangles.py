class Solution:
    def regionsBySlashes(self, grid):
        rows = len(grid)
        cols = len(grid[0])
        n = 4 * rows * cols
        parent = list(range(n))
        size = [1] * n
        count = n

        def find(x):
            if parent[x] != x:
                parent[x] = find(parent[x])
            return parent[x]

        def union(a, b):
            nonlocal count
            child = find(a)
            root = find(b)
            if child == root:
                return
            if size[child] >= size[root]:
                child, root = root, child
            parent[child] = root
            size[root] += size[child]
            count -= 1

        for i in range(rows):
            for j in range(cols):
                c = grid[i][j]
                t = 4 * (i * cols + j)
                if c == ' ':
                    union(t, t + 1)
                    union(t + 1, t + 2)
                    union(t + 2, t + 3)
                if c == '/':
                    union(t, t + 3)
                    union(t + 1, t + 2)
                if c == '\\':
                    union(t, t + 1)
                    union(t + 2, t + 3)
                if j + 1 < cols:
                    union(t + 1, t + 4 + 3)
                if i + 1 < rows:
                    union(t + 2, t + 4 * cols)
        return count
