## Under the board

draw-undo = 撤销
draw-redo = 重做
draw-random = 随机
draw-clear = 清空
draw-rows = 行数
draw-cols = 列数
draw-bad-rows = 行数必须是 1 到 { $most } 之间的整数。棋盘没有改变。
draw-bad-cols = 列数必须是 1 到 { $most } 之间的整数。棋盘没有改变。
draw-numbers = 区域编号
draw-hide-count = 隐藏区域数
draw-reset-pen = 重置画笔和镜像
draw-clear-marks = 清除标记
draw-close-task = 关闭练习
draw-task-is-open = 这个棋盘带有练习。要使用全部绘制工具，请点击棋盘下方的“关闭练习”。

## Boards to start from

draw-presets = 示例棋盘
draw-preset-diamond = 菱形
draw-preset-cross = 交叉
draw-preset-stroke = 一条斜线
draw-preset-wedge = 楔形
draw-preset-dead-end = 悬空的斜线
draw-preset-blank = 空白 12×12
draw-preset-maze = 迷宫 25×40
draw-preset-large = 随机 500×500
draw-last-drawing = 上次画的棋盘

## Tools

draw-pen = 画笔
draw-pen-cycle = 在 /、\ 和空白之间切换
draw-pen-rising = 画 /
draw-pen-falling = 画 \
draw-pen-eraser = 橡皮擦
draw-mirror = 镜像
draw-mirror-none = 不使用镜像
draw-mirror-left-right = 左右镜像
draw-mirror-top-bottom = 上下镜像
draw-mirror-both = 左右和上下镜像
draw-whole-board = 整个棋盘
draw-shift = 平移
draw-shift-left = 向左平移
draw-shift-up = 向上平移
draw-shift-down = 向下平移
draw-shift-right = 向右平移
draw-add = 添加行或列
draw-add-left = 在左边添加一列
draw-add-top = 在上边添加一行
draw-add-bottom = 在下边添加一行
draw-add-right = 在右边添加一列
draw-turn = 顺时针旋转
draw-flip = 翻转斜线
draw-grid-lines = 网格线
draw-line-art = 线稿
draw-blanks = 随机棋盘的空白比例

## Named and recent boards

draw-named = 已命名的棋盘
draw-title = 棋盘的名称
draw-keep = 保存
draw-kept = 这个棋盘的副本已保存在这个浏览器中，名称为“{ $title }”。
draw-more-for = 重命名、保存或删除“{ $title }”
draw-rename = 重命名
draw-delete = 删除
draw-delete-question = 要删除“{ $title }”吗？删除后无法恢复。
draw-cancel = 取消
draw-recent = 最近的棋盘
draw-show-more = 显示更多
draw-forget = 删除最近的棋盘…
draw-forget-question = 要删除所有最近的棋盘吗？已命名的棋盘和正在打开的棋盘会保留。其他大于 128×128 的棋盘的书签将无法打开。

## Keys

draw-keys = 按键和手势
draw-key-arrows = 方向键
draw-key-arrows-use = 移动光标。按住 Shift 则移动视图。
draw-key-space = 空格键
draw-key-space-use = 使用画笔。按住 Shift 则反向切换，与右键点击相同。
draw-key-digits = 0 1 2 / \
draw-key-digits-use = 把格子设为空白、/ 或 \。
draw-key-undo = Ctrl+Z
draw-key-undo-use = 撤销。按住 Shift 则重做。
draw-key-zoom = + − F
draw-key-zoom-use = 放大、缩小、显示整个棋盘。
draw-key-wheel = 滚轮、双指捏合
draw-key-wheel-use = 缩放。用双指或鼠标中键拖动可以移动视图。
draw-key-page = Page Down
draw-key-page-use = 转到下一步，或下一页幻灯片。

## Opening a board

import-heading = 打开自己的棋盘
import-label = 在这里输入，或在页面任意位置粘贴、拖放
import-read = 读取这段文本
import-file = 打开文件
import-image = 文件 { $name } 是图片。本页面只能从文本中读取棋盘。
import-read-notation = 已从数字记法读取一个 { $size } 的棋盘。
import-read-digits = 已从多行数字读取一个 { $size } 的棋盘。
import-read-picture = 已从斜线字符画读取一个 { $size } 的棋盘。
import-read-strings = 已从字符串列表读取一个 { $size } 的棋盘。
import-read-characters = 已从字符列表读取一个 { $size } 的棋盘。
import-read-numbers = 已从数字列表读取一个 { $size } 的棋盘。
import-found = 在文本中找到的内容
import-found-count =
    { $count ->
        [1] 在文本的这几行中找到了这个棋盘。是你要的吗？
       *[other] 文本中有 { $count } 个棋盘。你要哪一个？
    }
import-list = 文本中的棋盘
import-board = 棋盘 { $number }：{ $size }
import-board-on-line = 棋盘 { $number }：{ $size }，在第 { $first } 行
import-board-on-lines = 棋盘 { $number }：{ $size }，在第 { $first } 到 { $last } 行
import-lines = 找到棋盘的那几行
import-accept = 使用这个棋盘
import-reject = 恢复原来的棋盘
import-question = 你指的是哪个棋盘？
import-more = 还有更多棋盘。任选一个，所有棋盘都会列在它的下方。
import-none = 都不是
