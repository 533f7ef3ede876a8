# 每种方法的名称，以及一两句说明。

method-triangles = 四个三角形
method-triangles-summary = 把每个格子切成四个三角形。两个三角形之间没有斜线，就把它们连接起来。
method-four-way = 三角形：连接四个方向
method-four-way-summary = 每个格子都与上下左右四个相邻格子连接，所以每条边界会连接两次。
method-look-back = 三角形：只连上方和左边
method-look-back-summary = 每个格子先连接上方和左边的格子，再连接自己的三角形。
method-by-rank = 三角形：按秩合并
method-by-rank-summary = 在“四个三角形”的基础上改用按秩合并。根节点的秩是树高的上界。
method-corners = 顶点与环
method-corners-summary = 每条斜线连接网格的两个顶点。斜线每围成一个环，就多出一个区域。
method-pixels = 像素：每格 { $scale }×{ $scale }
method-pixels-summary = 把每个格子画成 { $scale }×{ $scale } 个像素，再用洪水填充数出有几片空白。填充会像颜料一样扩散。
method-depth-first = 像素：递归填充
method-depth-first-summary = 每个格子变成 3×3 个像素。填充函数对每个相邻的空白像素调用自身，所以不需要队列。

## 错误的方法

method-cells = 每格只用一个节点
method-cells-summary = 它连接相邻的空白格子，但一个节点无法同时代表斜线的两侧。
method-pixels-1-summary = 每个格子只有一个像素，所以斜线会挡住整个格子。
method-pixels-2-summary = 每个格子只有 2×2 个像素，所以斜线会堵住本应连通的缝隙。
method-diagonal = 填充沿对角线移动
method-diagonal-summary = 填充还会沿对角线移动，所以会穿过斜线。
method-backwards = / 的连接方向反了
method-backwards-summary = 含有 / 的格子，被按照 \ 的规则连接了。
method-swapped = / 和 \ 弄反了
method-swapped-summary = / 用了 \ 的连接规则，\ 用了 / 的连接规则。
method-right-meets-right = 右三角形连接右三角形
method-right-meets-right-summary = 右三角形连接了下一个格子的右三角形，而正确的是左三角形。
method-backslash = 忽略了 \
method-backslash-summary = 含有 \ 的格子被当成空白。反斜杠转义写错时就会这样。
method-half-joined = 空白格子只连了一半
method-half-joined-summary = 空白格子只做了两次连接，所以它的四个三角形分在两个连通分量里。
method-wraps = 行尾绕到了下一行
method-wraps-summary = 每行的最后一个格子连接了下一行的第一个格子。
method-parents = 把父节点当成根节点来数
method-parents-summary = 代码数的是父节点数组里有多少个不同的值，而应该数根节点。
method-from-zero = 从 0 开始计数
method-from-zero-summary = 每个环增加一个区域，但计数从 0 开始。其实空白棋盘本来就有一个区域。
method-frame-only = 只数与边框相连的环
method-frame-only-summary = 只有与边框相连的环才被计入，所以会漏掉中间的环。
