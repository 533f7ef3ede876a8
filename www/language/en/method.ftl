# Each method's title, and what it does in a sentence or two.

method-triangles = Four triangles
method-triangles-summary = Cut each cell into four triangles, and join two triangles when there is no stroke between them.
method-four-way = Triangles, in all four directions
method-four-way-summary = Each cell joins its triangles with those of all four neighbours, so every border is joined twice.
method-look-back = Triangles, joined up and left
method-look-back-summary = Each cell joins the cell above it and the cell to its left. Then it joins its own triangles.
method-by-rank = Triangles, with union by rank
method-by-rank-summary = This is the four-triangle method with union by rank. Each root keeps a rank, which is at least the height of its tree.
method-corners = Corners and cycles
method-corners-summary = Each stroke connects two corners of the grid. Every stroke that closes a cycle adds one region.
method-pixels = Pixels, { $scale }×{ $scale } per cell
method-pixels-summary = Draw each cell as { $scale }×{ $scale } pixels. Then count the open areas with a flood fill, which spreads like paint.
method-depth-first = Pixels, with recursion
method-depth-first-summary = Each cell becomes 3×3 pixels. The fill calls itself on each open neighbour, so it needs no queue.

## Mistakes

method-cells = One node per cell
method-cells-summary = Neighbouring blank cells are joined. But one node cannot stand for both sides of a stroke.
method-pixels-1-summary = Each cell is one pixel, so a stroke blocks its whole cell.
method-pixels-2-summary = Each cell becomes only 2×2 pixels, so strokes close gaps that should stay open.
method-diagonal = A fill that moves diagonally
method-diagonal-summary = The fill also moves diagonally, so it leaks through the strokes.
method-backwards = / is joined the wrong way
method-backwards-summary = A cell with / gets the joins that belong to \.
method-swapped = / and \ are swapped
method-swapped-summary = Each kind of stroke gets the joins that belong to the other kind.
method-right-meets-right = Right is joined with right
method-right-meets-right-summary = A cell's right triangle is joined with the next cell's right triangle. It should be the left one.
method-backslash = \ is ignored
method-backslash-summary = A cell with \ is treated as blank. This happens when the backslash is escaped wrongly.
method-half-joined = A blank cell is half joined
method-half-joined-summary = A blank cell gets only two joins, so its four triangles stay in two components.
method-wraps = A row is joined with the next
method-wraps-summary = The last cell of a row is joined with the first cell of the next row.
method-parents = Parents are counted
method-parents-summary = The code counts the different values in the parent array. It should count the roots.
method-from-zero = The count starts at 0
method-from-zero-summary = Each cycle adds a region, but the count starts at 0. A blank board already has one region.
method-frame-only = Only cycles at the frame
method-frame-only-summary = Only cycles that are connected to the frame are counted, so a cycle in the middle is missed.
