# The Share mode.

## The link

share-link = 链接
share-copy-link = 复制链接
share-local = 这个页面在你自己的电脑上，所以这个链接只能在这台电脑上打开。
share-long-link = 这个链接有 { $length } 个字符，聊天软件或邮件可能会把它截断。请同时发送棋盘文件。
share-no-link = 链接最多能容纳 { $side }×{ $side } 的棋盘。请用文件分享这个棋盘。

## The preview and its options

share-preview = 预览：读者看到的效果
share-no-preview = 大于 { $side }×{ $side } 的棋盘没有预览。
share-options = 调整外观
share-numbers = 区域编号
share-digits = 格子数字
share-points = 可拖动的两个点
share-hide-count = 隐藏区域数
share-grid-lines = 网格线
share-line-art = 线稿
share-readonly = 只读
share-bare = 只显示图
share-controls = 讲解按钮
share-quiz = 测验
share-joins = 显示连接
share-piece-labels = 节点标签
share-labels-index = 数组下标
share-labels-side = 每格标 0 到 3
share-labels-none = 不显示标签
share-theme = 主题
share-theme-post = 与文章一致
share-theme-light = 浅色
share-theme-dark = 深色
share-marks-title = 标记棋盘的一部分
share-marking = 点击预览时标记
share-mark-region = 区域
share-mark-cell = 格子
share-mark-triangle = 三角形
share-marks = 标记列表
share-task-title = 给读者布置练习
share-task = 练习
share-task-none = 没有练习
share-task-count = 数出区域数
share-task-make = 画出指定数量的区域
share-task-break = 找出让某个方法出错的棋盘
share-task-join = 手动模拟并查集
share-mistake = 有错误的方法
share-goal = 目标区域数
share-moves = 最多可改的格子数
share-task-start = 读者从预览中的棋盘开始。要修改这个棋盘，请先选择“没有练习”，画好后再选择练习。

## Pictures

share-picture = 保存为图片
share-save-png = 保存 PNG
share-save-svg = 保存 SVG
share-save-gif = 保存 GIF
share-gif-progress = GIF：{ $percent }%
share-gif-no-lesson = 这个棋盘太大，无法讲解，所以不能生成 GIF。请使用不超过 64×64 的棋盘。
share-gif-too-long = GIF 最多能容纳 { $limit } 个步骤，而这个讲解有 { $steps } 个。请使用更小的棋盘。

## Posts

share-post = 放进文章
share-tag = HTML 标签
share-block = Markdown
share-iframe = iframe
share-snippet = 用于文章的代码
share-copy-snippet = 复制代码
share-copy-address = 只复制地址
share-save-script = 保存脚本
share-tag-note = 把它粘贴到 HTML、Markdown 或 MDX 里，并把脚本放在文章所在的文件夹中。
share-tag-file-note = 把它粘贴到 HTML、Markdown 或 MDX 里，并把脚本和棋盘文件 { $file } 放在文章所在的文件夹中。
share-tag-picture = 为没有 JavaScript 的读者附上图片
share-block-note = 适用于幻灯片，或会删除标签的博客。博客的布局模板必须加载脚本。
share-iframe-note = 适用于不允许脚本的网站。Notion 只需要地址。
share-use-tag = 这种形式最多能容纳 { $side }×{ $side } 的棋盘。这个棋盘请使用 HTML 标签。
share-example = 查看示例文章（英文）。
share-slides = 放进幻灯片
share-slides-note = 打开你的幻灯片，然后点击“添加此图”。
share-description = 一个 { $rows } 行 { $cols } 列的棋盘
share-description-count = 一个 { $rows } 行 { $cols } 列的棋盘，有 { $count } 个区域

## Other ways

share-other-ways = 文本或文件
share-copy-digits = 复制为数字记法
share-copy-literal = 复制为 LeetCode 格式
share-save-board = 保存棋盘文件
share-save-page = 保存为离线页面
share-file-missing = 无法加载文件 { $name }。请检查网络连接后重试。
