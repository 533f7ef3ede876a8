# 讲解被拒绝的原因。

lesson-unknown-method = 没有名为“{ $name }”的方法。可用的方法有：{ $known }。
lesson-too-large-to-count = 这些方法只能计算不超过 { $limit }×{ $limit } 的棋盘，而这个棋盘是 { $rows }×{ $cols }。
lesson-too-large-to-step = 只有不超过 { $limit }×{ $limit } 的棋盘才能逐步讲解，而这个棋盘是 { $rows }×{ $cols }。
