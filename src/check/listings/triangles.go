func regionsBySlashes(grid []string) int {
	rows, cols := len(grid), len(grid[0])
	count := 4 * rows * cols
	parent, size := make([]int, count), make([]int, count)
	for x := range parent {
		parent[x], size[x] = x, 1
	}

	var find func(x int) int
	find = func(x int) int {
		if parent[x] != x {
			parent[x] = find(parent[x])
		}
		return parent[x]
	}
	union := func(a, b int) {
		child, root := find(a), find(b)
		if child == root {
			return
		}
		if size[child] >= size[root] {
			child, root = root, child
		}
		parent[child] = root
		size[root] += size[child]
		count--
	}

	for i, row := range grid {
		for j, c := range row {
			t := 4 * (i*cols + j)
			if c != '\\' {
				union(t, t+3)
				union(t+1, t+2)
			}
			if c != '/' {
				union(t, t+1)
				union(t+2, t+3)
			}
			if j+1 < cols {
				union(t+1, t+4+3)
			}
			if i+1 < rows {
				union(t+2, t+4*cols)
			}
		}
	}
	return count
}
