# 练习：图请读者做的事。

task-hint = 提示
task-restart = 重新开始
task-reveal = 显示答案
task-reveal-next = 显示下一个
task-reveal-all = 全部显示

## 作者需要改正的问题

task-problem-no-goal = 这个练习需要一个目标区域数，至少为 1，例如 goal="3"。
task-problem-no-method = 这个练习需要一个有错误的方法，例如 method="pixels-2"。
task-problem-right-method = 方法 { $method } 在所有棋盘上都正确。请选择一个有错误的方法，例如 pixels-2。
task-problem-readonly = 这个练习要通过画斜线来回答。请去掉 readonly 选项。
task-problem-too-large = 这个练习只适用于不超过 { $limit }×{ $limit } 的棋盘。请使用小一些的棋盘。

## count

task-count-question = 这个棋盘有多少个区域？
task-count-instructions = 输入数字，然后按回车键或点击“检查”。
task-count-field = 区域数
task-count-check = 检查
task-count-not-a-number = 请输入一个整数，例如 12。
task-count-right = 正确！共有 { $count } 个区域。
task-count-too-many = { $given } 太多了。{ $hint }
task-count-too-few = { $given } 太少了。{ $hint }
task-count-hint-across = 一个区域可以覆盖多个格子。只有斜线和边框是墙，所以你可以从一个格子走进相邻的格子。
task-count-hint-walls = 两面墙相交的那个点是走不过去的。找一找角落里和边框旁的小区域。
task-count-hint-example = 现在有一个完整的区域标上了 1。找一找从它那里走不到的另一部分。
task-count-hint-order = 先沿着边框走一圈，每个区域只数一次。再找四周都是斜线的区域。
task-count-shown = 这是第 { $number } 个区域。在它里面走动，不用穿过任何斜线。
task-count-key = 共有 { $count } 个区域。

## make 和 break

task-edit-instructions = 点击格子就能改变它。再次点击，可以换成另一种斜线或清空。
task-edit-hint-cell =
    { $digit ->
        [0] 试试擦掉框出的格子 ({ $row }, { $col }) 里的斜线。
        [1] 试试在框出的格子 ({ $row }, { $col }) 里画 /。
       *[2] 试试在框出的格子 ({ $row }, { $col }) 里画 \。
    }
task-edit-key = 这个棋盘是答案之一。
task-edit-no-solution = 没有找到这个棋盘的答案。
task-make-question = 修改格子，使棋盘有 { $goal } 个区域。
task-make-question-moves = { task-make-question }最多只能修改 { $moves } 个格子。
task-make-status = 已修改的格子：{ $changed } / { $moves }
task-make-too-many-moves = 你修改的格子太多了。请改回一个，或者重新开始。
task-make-right = 正确！棋盘有 { $count } 个区域。
task-make-hint-more = 新的斜线只有围成一个环时才会增加区域。它的两端必须已经通过其他斜线或边框连在一起。
task-make-hint-fewer = 擦掉一条两侧是不同区域的斜线，这两个区域就会合成一个。
task-break-question = 下面这个方法有错误。{ $summary }请画一个让它数错的棋盘。
task-break-status = 这个方法数出 { $count } 个。
task-break-right = 你找到了！这个方法数出 { $methodCount } 个，但正确的区域数是 { $count }。
task-break-hint = 错误通常在很简单的棋盘上就会出现。从空白棋盘开始，每种斜线试着画一两条。如果还不够，试试围成一个环。

## join

task-join-question = 连接中间没有斜线的相邻三角形，直到每个区域都是一个连通分量（连在一起的一组三角形）。
task-join-instructions = 在棋盘上选两个三角形，或者输入它们的编号。
task-join-numbering = 三角形从 0 开始，逐行逐格编号。每个格子里的顺序是上、右、下、左。
task-join-first = 第一个三角形
task-join-second = 第二个三角形
task-join-button = 连接
task-join-status = { $count } 个连通分量
task-join-picked = 你选了三角形 { $triangle }。现在选一个与它相邻的三角形。
task-join-unpicked = 已取消选择三角形 { $triangle }。
task-join-not-triangles = 请输入两个不同的三角形编号，范围是 0 到 { $last }。
task-join-stroke =
    { $digit ->
        [1] 三角形 { $first } 和 { $second } 之间有斜线 /，所以不能连接。
       *[2] 三角形 { $first } 和 { $second } 之间有斜线 \，所以不能连接。
    }
task-join-apart = 三角形 { $first } 和 { $second } 没有公共边，所以不能直接连接。
task-join-merged = 三角形 { $first } 和 { $second } 的根节点不同，所以两棵树合并。现在 { $child } 的父节点是 { $root }。
task-join-same-root = 三角形 { $first } 和 { $second } 已经有相同的根节点 { $root }，不需要合并。
task-join-hint-rule = 在一个格子里，连接位于斜线同一侧的三角形。在两个格子之间，总是连接有公共边的那两个三角形。
task-join-hint-pair = 三角形 { $first } 和 { $second } 有公共边，而且还不在同一个连通分量里。
task-join-right = 完成！共有 { $count } 个连通分量，每个都是一个区域。
task-join-key = 最后剩下 { $count } 个连通分量，每个区域一个。
