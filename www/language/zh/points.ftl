# The two points that can be dragged over a board.

points-handle = 点 { $name }。可用方向键移动。
points-apart = 两个区域：从 A 走到 B 一定会穿过斜线。
points-one-triangle = 同一区域：A 和 B 在同一个三角形里。
points-joined = 同一区域：不穿过斜线就能从 A 走到 B。
points-walk = 同一区域：依次经过三角形 { $triangles }。
points-too-large = 这两个点只在不超过 { $side }×{ $side } 的棋盘上显示。请换一个小一些的棋盘。
