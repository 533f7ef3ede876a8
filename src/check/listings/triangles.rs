struct UnionFind {
    parent: Vec<usize>,
    size: Vec<usize>,
    count: i32,
}

impl UnionFind {
    fn find(&mut self, x: usize) -> usize {
        if self.parent[x] != x {
            self.parent[x] = self.find(self.parent[x]);
        }
        self.parent[x]
    }

    fn union(&mut self, a: usize, b: usize) {
        let (mut child, mut root) = (self.find(a), self.find(b));
        if child == root {
            return;
        }
        if self.size[child] >= self.size[root] {
            std::mem::swap(&mut child, &mut root);
        }
        self.parent[child] = root;
        self.size[root] += self.size[child];
        self.count -= 1;
    }
}

impl Solution {
    pub fn regions_by_slashes(grid: Vec<String>) -> i32 {
        let (rows, cols) = (grid.len(), grid[0].len());
        let n = 4 * rows * cols;
        let mut sets = UnionFind { parent: (0..n).collect(), size: vec![1; n], count: n as i32 };
        for (i, row) in grid.iter().enumerate() {
            for (j, c) in row.chars().enumerate() {
                let t = 4 * (i * cols + j);
                if c != '\\' {
                    sets.union(t, t + 3);
                    sets.union(t + 1, t + 2);
                }
                if c != '/' {
                    sets.union(t, t + 1);
                    sets.union(t + 2, t + 3);
                }
                if j + 1 < cols {
                    sets.union(t + 1, t + 4 + 3);
                }
                if i + 1 < rows {
                    sets.union(t + 2, t + 4 * cols);
                }
            }
        }
        sets.count
    }
}
