# Slides: the tour, the course, and those that people write.

## Presenting

slides-present = 演示
slides-stop-presenting = 结束演示

## Reading

slides-bar = 幻灯片
slides-leave = 退出幻灯片
slides-back = 上一步
slides-next = 下一步
slides-finish = 完成
slides-place = { $number } / { $total }
slides-go-to = 跳到某一页
slides-untitled = 第 { $number } 页
slides-numbered = { $number }. { $title }
slides-reset = 恢复棋盘
slides-answer-hidden = 答案说的是修改之前的棋盘。恢复棋盘后就能看到答案。
slides-tip = 提示
slides-copy-code = 复制代码
slides-none = 还没有幻灯片。写一些文字，就会生成第一页。

## Results

slides-results = 你的成绩
slides-score = 共 { $total } 道练习，你做对了 { $solved } 道。
slides-result-slide = 幻灯片
slides-result = 结果
slides-result-solved =
    { $tries ->
        [0] 已做对
        [1] 一次做对
       *[other] 尝试 { $tries } 次后做对
    }
slides-result-shown = 查看了答案
slides-result-open =
    { $tries ->
        [0] 未作答
       *[other] 尝试了 { $tries } 次，尚未做对
    }
slides-result-line = { $slide }：{ $result }
slides-copy-results = 复制成绩
slides-save-results = 保存成绩

## Sharing and printing

slides-share = 分享
slides-share-title = 分享这份幻灯片
slides-copy-link = 复制链接
slides-long-link = 链接有 { $length } 个字符，有些应用可能会把它截断。发送文件更可靠。
slides-save-file = 保存为 Markdown 文件
slides-save-page = 保存为离线页面
slides-print = 打印练习卷和答案
slides-edit-copy = 编辑副本
slides-close = 关闭
slides-name = 姓名：
slides-question = 第 { $number } 题
slides-answer-line = 答：
slides-how-many = 这个棋盘有多少个区域？
slides-join-on-paper = 每做一次连接，就画一条短线。最后剩下几个连通分量？
slides-see-key = （见答案页。）
slides-key = 答案

## Writing

slides-text = 幻灯片的 Markdown 文本
slides-edit = 编辑
slides-view = 查看幻灯片
slides-preview = 预览
slides-add-figure = 添加此图
slides-add-figure-hint = 这是你当前打开的棋盘。如需修改，请先退出幻灯片，画好后再回来。
slides-drafts = 我的幻灯片
slides-no-title = 无标题的幻灯片
slides-new = 新建幻灯片
slides-open-file = 打开文件
slides-delete = 删除
slides-delete-named = 删除“{ $title }”
slides-confirm-delete = 要删除“{ $title }”吗？此操作无法撤销。
slides-confirm-replace = 浏览器未能保存你正在编写的幻灯片。要离开并放弃这些修改吗？
slides-saved = 你的修改会保存在这个浏览器中。
slides-copied = 另一个标签页修改了这份幻灯片，因此你的文本已另存为副本。两份都在“我的幻灯片”中。
slides-unsaved = 浏览器未能保存你的修改。请点击“分享”，把幻灯片保存为文件。

## Problems

slides-bad-figure = 第 { $line } 行的图无法显示。{ $reason }
slides-task-warning = 请检查第 { $line } 行的练习。{ $reason }
slides-no-src = 幻灯片不能加载棋盘文件。请删除 src，把棋盘直接写在代码块中。
slides-no-source = 前面没有 id 为“{ $id }”的图。请检查 board-from。
slides-too-long = 幻灯片最多 { $limit } 字节。请拆分成几个文件。
slides-too-many = 一个文件最多 { $limit } 页幻灯片。请拆分成几个文件。
slides-too-many-figures = 一个文件最多 { $limit } 幅图。请拆分成几个文件。
slides-too-many-blocks = 一个文件最多约 { $limit } 个段落和表格单元格。请拆分成几个文件。
slides-too-many-cells = 所有图加起来最多 { $limit } 个格子。请使用小一些的棋盘。
slides-broken-link = 这个链接被截断或改动过，无法打开其中的幻灯片。请让对方重新发送链接，或者发送文件。
slides-draft-gone = 这个浏览器中没有保存这份幻灯片。请让作者通过“分享”发送链接或文件。
slides-board-too-large = 这个棋盘太大，不能放进幻灯片。请使用不超过 { $side }×{ $side } 的棋盘。

## What new slides begin with

slides-starter =
    # 我的第一页幻灯片

    用 Markdown 编写。这个棋盘有 {"{count}"} 个区域。

    ```text
    stroke-board numbers
    12-21
    ```

    ---

    ## 一道练习

    单独一行的三个短横线表示新的一页。

    ```text
    stroke-board task=count
    120-210-001
    ```

    > [!ANSWER]
    > 练习完成后才会显示这段文字。
