# 页面的讲解模式：方法列表、比较和开销图。

learn-methods = 所有方法
learn-ideas = 数区域的三种思路
learn-ideas-hint = 选一种方法，看它在你的棋盘上一步一步运行。
learn-variants = 变体
learn-mistakes = 常见错误
learn-mistakes-hint = 每张图都是能暴露这种错误的最小正方形棋盘。
learn-course = 开始课程
learn-check = 代码检查
learn-save-forest = 把森林保存为图片
learn-saved-part = 森林太大，一张图放不下，只保存了一部分。

## 比较

learn-compare = 比较两种方法
learn-first-method = 第一种方法
learn-second-method = 第二种方法
learn-unknown-method = 没有名为“{ $name }”的方法可供比较。请返回方法列表。
learn-to-end = 跳到最后
learn-measure = 每种方法的开销
learn-measure-count = 数出的区域数
learn-measure-steps = 讲解的步骤数
learn-measure-pieces = 节点或像素的个数
learn-measure-followed = find 经过的指针数
learn-measure-tallest = 最大树高
learn-measure-waiting = 队列或调用栈的峰值

## 开销图

learn-cost = 为什么要按大小合并和路径压缩？
learn-cost-axes = find 沿着指向父节点的指针寻找根节点。图中是不同大小的棋盘上，一次 find 平均经过的指针数，由你的浏览器用“四个三角形”方法现场测出。坐标轴上的每个刻度都是前一个的两倍。
learn-cost-random = 随机棋盘
learn-cost-blank = 空白棋盘
learn-cost-setting = 使用的优化
learn-cost-neither = 都不用
learn-cost-compression = 路径压缩
learn-cost-size = 按大小合并
learn-cost-both = 都用
learn-cost-large = 两种优化都不用时，棋盘越大，树就越高，每次 find 也越慢。只要用其中一种，一次 find 就只经过大约一个指针，甚至更少。
learn-cost-small = 棋盘很小时，树没有机会长高，按大小合并的开销甚至会略大一些。这是因为不用它时，最新的三角形会成为根节点，而下一次要查找的往往正是它。
learn-cost-tall-tree = 打开一个会长出高树的棋盘
