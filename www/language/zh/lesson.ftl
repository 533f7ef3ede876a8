# 讲解的说明文字、视图和按钮。$cell 和 $pixel 是 (0, 1) 这样的名称。

lesson-two-sentences = { $first }{ $second }

## 当前的计数

lesson-count-components = { $count } 个连通分量
lesson-count-regions = { $count } 个区域
lesson-count-parents = { $count } 个不同的父节点
lesson-count-now = 现在有 { $words }。

## 三角形和格子

lesson-side-top = 上
lesson-side-right = 右
lesson-side-bottom = 下
lesson-side-left = 左
lesson-triangles-opening = 把每个格子切成四个三角形，再连接中间没有斜线的三角形。连在一起的三角形组成一个连通分量。
lesson-triangles-blank = 格子 { $cell } 是空白的，它的{ $here }三角形（{ $a }）和{ $there }三角形（{ $b }）之间没有阻隔。
lesson-triangles-same-side = 在格子 { $cell } 中，{ $here }三角形（{ $a }）和{ $there }三角形（{ $b }）位于斜线的同一侧。
lesson-triangles-separated = 在格子 { $cell } 中，这个方法忽略了{ $here }三角形（{ $a }）和{ $there }三角形（{ $b }）之间的斜线。
lesson-triangles-touch = 格子 { $cell } 的{ $here }三角形（{ $a }）紧挨着相邻格子的{ $there }三角形（{ $b }）。
lesson-triangles-apart = 这个方法把格子 { $cell } 的{ $here }三角形（{ $a }）与相邻格子的{ $there }三角形（{ $b }）配成一对。
lesson-triangles-wrap = 格子 { $cell } 已在行尾，但这个方法把三角形 { $a } 与下一行的三角形 { $b } 配成一对。
lesson-cells-opening = 连接相邻的两个空白格子。连在一起的格子组成一个连通分量。
lesson-cells-blank = 格子 { $a } 和格子 { $b } 相邻，而且都是空白的。
lesson-merged = 把它们连接起来。
lesson-not-merged = 它们已经连通了。

## 顶点

lesson-corners-opening = 把斜线看作顶点之间的连线，逐条加入。整个边框算作一个顶点，编号为 0。每个环（闭合回路）增加一个区域。
lesson-corner = 顶点 { $a }
lesson-frame = 边框
lesson-corners-stroke = 格子 { $cell } 中斜线的一端是{ $from }，另一端是{ $to }。
lesson-corners-on-frame = 格子 { $cell } 中的斜线两端都在边框上。
lesson-corners-merged = 两端原先不连通，所以没有围成环。
lesson-corners-reach-frame = 它把一个环连到了边框上，所以这个环现在被计入。
lesson-corners-cycle = 两端原先已经连通，所以它围成一个环，多出一个区域。
lesson-corners-missed-cycle = 它围成的环不与边框相连，这个方法没有计入。

## 像素

lesson-pixels-opening = 把每个格子画成 { $scale }×{ $scale } 个像素，斜线会挡住其中一些。然后给每片空白填上各自的颜色。
lesson-fill-starts = 像素 { $pixel } 是空白的，还没有颜色。它属于一个新的区域，所以从这里开始新的填充。
lesson-fill-spreads = 从像素 { $pixel } 开始的填充又扩散到 { $pixels } 个像素。
lesson-fill-calls =
    { $direction ->
       *[0] 填充向上移动，对空白像素 { $pixel } 递归调用自身。
        [1] 填充向右移动，对空白像素 { $pixel } 递归调用自身。
        [2] 填充向下移动，对空白像素 { $pixel } 递归调用自身。
        [3] 填充向左移动，对空白像素 { $pixel } 递归调用自身。
    }

## 结束

lesson-done = 棋盘有 { $count } 个区域。
lesson-says-right = 这个方法数出 { $says } 个，结果正确。
lesson-says-lucky = 这个方法数出 { $says } 个，只是碰巧正确。
lesson-says-wrong = 这个方法数出 { $says } 个，但其实有 { $count } 个。
lesson-true-picture = 正确的图，区域数是 { $count }。
lesson-try-failing = 换一个让它出错的棋盘
lesson-fails-on = 它在棋盘 { $board } 上会出错。
lesson-flaw-crosses = 它穿过了格子 { $cell } 中的斜线。
lesson-flaw-straddles = 格子 { $cell } 只是一个节点，却跨着两个区域。
lesson-flaw-wraps = 在格子 { $cell } 处，它连接了棋盘两端的区域。
lesson-flaw-splits = 在格子 { $cell } 处，它把一个区域分成了两部分。
lesson-flaw-loses = 格子 { $cell } 中的一个区域没有空白像素，所以被漏掉了。
lesson-flaw-floats = 它漏掉了在格子 { $cell } 处围成的环。
lesson-flaw-overcounts = 在格子 { $cell } 处，它把不是根节点的父节点也算上了。
lesson-flaw-from-zero = 它漏掉了画斜线之前就有的那个区域。
lesson-too-large = 这个棋盘是 { $rows }×{ $cols }。要看步骤，请使用不超过 64×64 的棋盘。
lesson-run-method = 用这个方法数一数
lesson-not-counted = 这些方法只能计算不超过 500×500 的棋盘。

## 森林和父节点数组

lesson-forest-all =
    { $roots ->
       *[top] 每个连通分量是一棵树，根节点在上方。
        [left] 每个连通分量是一棵树，根节点在左边。
    }
lesson-forest-trees =
    { $roots ->
       *[top] 只显示这一步涉及的树。
        [left] 只显示这一步涉及的树，根节点在左边。
    }
lesson-forest-paths =
    { $roots ->
       *[top] 只显示这一步经过的路径。
        [left] 只显示这一步经过的路径，根节点在左边。
    }
lesson-forest-first = 只显示最前面的节点。
lesson-parents-all = 父节点数组：每个节点的下方是它的父节点。
lesson-parents-some = 部分节点，下方是各自的父节点
lesson-rule-forest = 每个节点指向它的父节点。根节点的父节点是它自己。
lesson-rule-find = find(x) 从 x 沿着父节点一直走到根节点。
lesson-rule-plain = 第一个根节点总是挂到第二个下面。
lesson-rule-size = 较小的树挂到较大的树下面。大小相同时，第一个根节点在上。
lesson-rule-rank = 秩较小的根节点挂到另一个下面。秩相同时，第一个根节点在上。
lesson-find-root = find({ $node })：节点 { $node } 就是根节点。
lesson-find-walks = find({ $node }) 沿 { $path } 走到根节点。
lesson-find-compresses = find({ $node }) 经过 { $path }。路径压缩让这些节点都直接指向 { $root }。
lesson-link-none = 两次查找到达同一个根节点，所以不用合并。
lesson-link-plain = 第一个根节点 { $child } 挂到第二个根节点 { $root } 下面。
lesson-link-size = 根节点 { $child }（大小 { $less }）挂到根节点 { $root }（大小 { $more }）下面。
lesson-link-size-tie = 两棵树的大小都是 { $less }，所以根节点 { $child } 挂到第一个根节点 { $root } 下面。
lesson-link-rank = 根节点 { $child }（秩 { $less }）挂到根节点 { $root }（秩 { $more }）下面。
lesson-link-rank-tie = 两个根节点的秩都是 { $less }。根节点 { $child } 挂到根节点 { $root } 下面，后者的秩加一。

## 队列和调用栈

lesson-queue-now = 正在队列中等待
lesson-queue-last = 队列末尾的像素
lesson-queue-taken = 刚从队列中取出
lesson-stack-now = 调用栈（深度 { $depth }）
lesson-stack-returned = 刚返回的调用
lesson-more-pixels = 还有 { $more } 个
lesson-no-pixels = 无

## 表格和代码

lesson-table-title = 连接规则（0 = { $side0 }，1 = { $side1 }，2 = { $side2 }，3 = { $side3 }）
lesson-table-inside =
    { $cells ->
       *[blank] 空白格子
        [rising] 含 / 的格子
        [falling] 含 \ 的格子
        [blank-rising] 空白或 /
        [blank-falling] 空白或 \
    }
lesson-table-across =
    { $side ->
        [top] 上方的格子
       *[right] 右边的格子
        [bottom] 下方的格子
        [left] 左边的格子
        [next] 下一个格子
    }
lesson-table-pair = { $here } 和 { $there }
lesson-table-border = 本格的 { $here } 和该格的 { $there }
lesson-table-two-joins = { $first }，{ $second }
lesson-table-should-be = 应该是：{ $joins }。
lesson-table-same-row = 应该在同一行。
lesson-code-key = 标有 − 的行是错的，标有 + 的行才是正确的写法。
lesson-language = 编程语言
lesson-variables = 当前的变量：{ $values }
lesson-copy = 复制

## 按钮

lesson-back = 上一步
lesson-next = 下一步
lesson-play = 播放
lesson-pause = 暂停
lesson-step = 步骤
lesson-position = 第 { $position } 步，共 { $total } 步
lesson-view-forest = 森林
lesson-view-code = 代码
lesson-view-table = 表格
lesson-view-queue = 队列
lesson-view-stack = 调用栈
lesson-more = 更多
lesson-speed = 每秒步数
lesson-by-size = 按大小合并
lesson-by-rank = 按秩合并
lesson-compression = 路径压缩
lesson-scale = 每边像素数
lesson-union-find-cost = 最大树高：{ $tallest }。find 经过的指针数：{ $followed }。这两项优化能节省大棋盘的开销，小棋盘则不一定。
lesson-fill-cost = 格子数：{ $cells }。内存中要保存的像素数：{ $pixels }。

## 测验

quiz-switch = 测验
quiz-which-triangle = 下一步要把格子 { $cell } 的三角形 { $a } 与哪个三角形连接？
quiz-which-cell = 下一步要把格子 { $a } 与哪个格子连接？
quiz-which-corner = 下一条是格子 { $cell } 中的斜线。它的一端在顶点 { $a }，另一端在哪里？边框是顶点 0。
quiz-corners-count = 下一条是格子 { $cell } 中的斜线。加入它之后，区域数是多少？
quiz-which-pixel = 下一步会填充哪个像素？坐标是行号和列号，都从 0 数起。
quiz-which-parent = 执行 union({ $a }, { $b }) 之后，parent[{ $node }] 是多少？
quiz-parent-is = 所以 parent[{ $node }] 是 { $answer }。
quiz-right = 正确！
quiz-wrong = 不对，答案是 { $answer }。
quiz-tally = 共 { $total } 题，你答对了 { $right } 题。
quiz-tally-partial = 共 { $total } 题，你只回答了 { $answered } 题，答对 { $right } 题。
quiz-tally-none = 这个测验共有 { $total } 题。
quiz-start = 开始测验
quiz-restart = 重新开始
