# The board, and the bar that holds its count.

figure-role = 棋盘
figure-busy = 正在处理…
figure-count = { $count } 个区域
figure-show-count = 显示区域数
figure-undo = 撤销
figure-zoom-in = 放大
figure-zoom-out = 缩小
figure-zoom-fit = 显示整个棋盘
figure-zoom-for-numbers = 放大后才显示编号。
figure-zoom-to-edit = 放大后才能绘制。
figure-stray-mark = 这个棋盘上没有 { $mark }，无法标记。请检查 mark 选项。
figure-no-source = 本页没有 id 为“{ $id }”的图。请检查 board-from 属性。
figure-load-from-file = 无法加载棋盘文件 { $address }。从本地文件打开的页面不能加载其他文件。请改用 board 属性。
figure-load-failed = 无法加载棋盘文件 { $address }。请求失败。请检查地址和网络连接。
figure-load-status = 无法加载棋盘文件 { $address }。服务器返回了状态码 { $status }。
figure-frame-title = 斜线棋盘
figure-frame-empty = 这个地址里没有棋盘。请到“分享”中重新复制。
figure-not-an-element = 这个函数需要一个由同一模块定义的 <stroke-board> 元素。
figure-no-picture = 浏览器无法生成图片。请试试更小的尺寸。

## What is under the pointer

figure-cell = 格子 ({ $row }, { $col })
figure-region = 区域 { $number } 的面积是 { $area }。
figure-region-enclosed = 区域 { $number } 的面积是 { $area }，四周都是斜线。
figure-some-region = 这个区域的面积是 { $area }。
figure-some-region-enclosed = 这个区域的面积是 { $area }，四周都是斜线。

## What a screen reader says

figure-size = { $rows } 行 { $cols } 列
figure-read-only = 只读
figure-cursor =
    { $digit ->
        [1] 格子 ({ $row }, { $col }) 里是正斜杠。
        [2] 格子 ({ $row }, { $col }) 里是反斜杠。
       *[0] 格子 ({ $row }, { $col }) 是空白的。
    }
figure-keys = 用方向键移动。按空格键在格子里绘制，也可以输入 0、1、2、正斜杠或反斜杠。按加号或减号缩放，按 F 显示整个棋盘。

## Any button that copies

copy-done = 已复制
copy-failed = 无法复制
