# 选项或图片被拒绝的原因。

option-unknown = 没有“{ $name }”这个选项。可用的选项有：{ $known }。
option-refused = 选项 { $name } 的值不对。{ $reason }
option-not-on-or-off = 请写 on 或 off，而不是“{ $found }”。
option-not-a-number = 请写 0 到 4294967295 之间的整数，而不是“{ $found }”。
option-not-a-size = 请写行数和列数，例如 5x6，而不是“{ $found }”。两者都要在 1 到 { $limit } 之间。
option-not-a-step = 请写一个整数或“end”，而不是“{ $found }”。
option-not-one-of = “{ $found }”不是可选的值。请写以下之一：{ $known }。
option-not-marks = 请写最多 256 个标记，例如 region:2 cell:0,1 triangle:7，而不是“{ $found }”。
option-stray-mark = 这个棋盘上没有 { $mark }。请修改或去掉这个标记。
option-too-large-for-svg = SVG 只适用于不超过 { $limit }×{ $limit } 的棋盘，而这个棋盘是 { $rows }×{ $cols }。请使用 PNG。
option-too-large-for-png = PNG 只有在不超过 { $limit }×{ $limit } 的棋盘上才放得下这些数字，而这个棋盘是 { $rows }×{ $cols }。请使用 SVG，或者不显示数字。
