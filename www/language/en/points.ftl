# The two points that can be dragged over a board.

points-handle = Point { $name }. The arrow keys move it.
points-apart = Two regions: every walk from A to B crosses a stroke.
points-one-triangle = One region: A and B are in the same triangle.
points-joined = One region: you can walk from A to B without crossing a stroke.
points-walk = One region: walk through triangles { $triangles }.
points-too-large = The two points show only on boards up to { $side }×{ $side }. Use a smaller board.
