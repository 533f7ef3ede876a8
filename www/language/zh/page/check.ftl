### “代码检查”。检查结论的句子在 verdict.ftl 中。

check-title = 代码检查
check-back-to-board = 棋盘
check-back-to-course = 课程
check-back-to-slides = 幻灯片
check-language = 编程语言
check-your-code = 你的代码
check-placeholder = 把你的 regionsBySlashes 粘贴到这里
check-check = 检查
check-run-examples = 运行题目示例
check-stop = 停止
check-keys = 按 Ctrl+Enter 检查代码。Tab 用于缩进，要离开编辑器请按 Esc。
check-not-kept = 这个浏览器不会保存你的代码。离开页面前请先复制代码。
check-open = 打开…
check-starter = 代码模板
check-example = 有错误的示例代码
check-open-files = 一个文件，或全班的文件…
check-drafts = 你的其他代码
check-draft = { DATETIME($time, month: "short", day: "numeric", hour: "numeric", minute: "numeric") } · { $start }
check-result = 结果

## 第一次检查之前

check-welcome-title = 找出让你的代码出错的最小棋盘
check-welcome = 粘贴 LeetCode 第 959 题“由斜杠划分区域”的代码，然后点击“检查”。你的代码会在成千上万个棋盘上运行。
check-welcome-privacy = Python、JavaScript 和 TypeScript 直接在浏览器里运行。如果用其他语言，你会得到一个文件，需要自己运行。代码只保存在这个浏览器里，不会发送到任何地方。
check-try-example = 试试示例代码
check-welcome-class = 你是老师吗？把学生的 Python、JavaScript 或 TypeScript 文件拖到这里，就能一次全部检查。
check-choose-files = 选择文件

## 运行时

check-loading = 正在加载 Python：已加载 { $count } MB
check-starting = 正在启动…
check-checking = 已检查 { $count } 个棋盘
check-watching = 正在观察代码的运行…

## 没有结论，或结论已过时

check-empty = 还没有代码。请先粘贴你的代码。
check-stopped = 你已停止检查。
check-file-unreadable = 无法把这个文件当作代码读取。请选择不超过 1 MB 的文本文件。
check-stale = 这是修改之前的结果。点击“检查”来测试修改后的代码。
check-stale-file = 你修改了代码，之前生成的文件已经过时。点击“检查”来获取新文件。

## 这个页面缺少的条件

check-sandbox-blocked = 这个网站不允许页面运行代码，原因通常是它的内容安全策略（Content-Security-Policy）。请使用其他网站上的这个页面，或使用命令 stroke-regions check。
check-sandbox-failed = 浏览器无法启动用来安全运行代码的沙箱（{ $details }）。网站的内容安全策略（Content-Security-Policy）可能禁止了它。请换一个浏览器或网站，或使用命令 stroke-regions check。
check-python-from-file = 从文件打开的页面无法加载 Python。请通过网页服务器打开页面，或使用命令 stroke-regions check。
check-python-not-loaded = 无法加载 Python（{ $details }）。请检查网络连接后重试。
check-class-compiled = 浏览器无法编译 { $details }。请在编辑器里检查这个文件，或使用命令 stroke-regions check。
check-class-unreadable = 无法把这个文件当作代码读取。它必须是不超过 1 MB 的文本文件。

## 出错的棋盘

check-true-regions = 这个棋盘有 { $count } 个区域
check-copy-test-case = 复制测试用例
check-see-mistake = 在讲解中查看这个错误
check-see-lesson = 在讲解中查看这个棋盘
check-output = 你的代码在这个棋盘上打印的内容
check-output-cut = 你的代码还打印了更多内容，其余部分没有显示。

## 代码中保存的数据。$name 是代码里的变量名。

check-groups = { $name } 中的连通分量
check-groups-at-line = 第 { $line } 行执行后的 { $name }
check-grid = 你的网格 { $name }
check-grid-at-line = 第 { $line } 行执行后的 { $name }
check-pasted-array = 你粘贴的数组
check-grid-note = 每个小方块是你的网格中的一个值，上面叠画了棋盘的斜线。
check-grid-note-same-value = { check-grid-note }你的代码用同一个值表示“墙”和“已访问”，所以图中把先得到这个值的方块画成深色。
check-triangles-apart = 标红的三角形 { $a } 和 { $b } 之间没有斜线，但你的代码没有连接它们。
check-triangles-together = 标红的三角形 { $a } 和 { $b } 属于不同的区域，但在你的代码里它们的根节点相同。
check-triangles-right = 数组最后有 { $count } 个连通分量，它们是正确的。请检查代码是怎样统计连通分量的。
check-corners-apart = 标红的顶点 { $a } 和 { $b } 由斜线或边框相连，但在你的代码里它们的根节点不同。
check-corners-together = 标红的顶点 { $a } 和 { $b } 没有由斜线或边框相连，但在你的代码里它们的根节点相同。
check-corners-right = 顶点最后的连通分量是正确的，所以请检查之前的步骤。加入第一条斜线之前，整个边框是否已经连接在一起？区域数是否从 1 开始，并在斜线两端的根节点已经相同时加 1？

check-numbering-question = 请点击你的 { $number } 号三角形
check-numbering-why = 你是把每个格子分成四个三角形吗？请指出你的编号方式，这里就会画出代码得到的连通分量。
check-numbering-again = 重新选择
check-numbering-change = 我的三角形编号不是这样的
check-side-top = 上三角形
check-side-right = 右三角形
check-side-bottom = 下三角形
check-side-left = 左三角形

check-paste-title = 画出你的代码打印的数组
check-paste-kind = 数组里存的是什么？（须按行排列）
check-paste-triangles = 三角形的父节点（{ $triangles } 个数）
check-paste-corners = 顶点的父节点（{ $corners } 个数）
check-paste-pixels = 放大后的像素网格
check-paste-array = 用这个测试用例运行代码，打印数组，再粘贴到这里。
check-paste-unfit = 对这个棋盘来说，这不是所选类型的数组。请检查它的大小和上面的选择。

## 题目的示例

check-examples-title = { $count } 个示例中有 { $right } 个正确
check-examples-note = 这些是题目中的示例。点击“检查”可以在成千上万个棋盘上运行你的代码。
check-example-right = 你的代码给出 { $got }，正确。
check-example-wrong = 你的代码给出 { $got }，但正确的区域数是 { $expected }。

## 需要编译的语言

check-file-title = 浏览器无法编译 { $language }，请自己运行这个文件
check-file-take = 获取文件。它包含你的代码和 { $boards } 个棋盘。
check-file-copy = 复制文件
check-file-save = 保存 { $name }
check-file-run = 在任意在线编译器里运行它，或在自己的电脑上运行：
check-file-paste = 粘贴它打印的那一行。
check-smaller-board = 再用一个文件寻找更小的棋盘

## 班级

check-class-title = 全班的结果
check-class-back = 编辑器
check-class-return = 返回全班的结果
check-class-progress = 共 { $count } 个文件，已检查 { $done } 个
check-class-save = 保存为 CSV
check-class-file = 文件
check-class-outcome = 结果
check-class-board = 出错的最小棋盘
check-class-mistake = 错误或原因
check-class-time = 用时（参考代码的倍数）
check-class-ratio = { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) }×
check-class-hint = 点击文件名，可以查看代码和完整结果。
check-class-waiting = 等待检查
check-outcome-passed = 通过
check-outcome-wrong = 答案错误
check-outcome-error = 运行出错
check-outcome-slow = 超时
check-outcome-incomplete = 未检查完
check-outcome-unchecked = 未检查
