# 讲解被拒绝的原因。

lesson-unknown-method = 没有名为“{ $name }”的方法。可用的方法有：{ $known }。
lesson-too-large-to-count = 方法最多能数 { $limit }×{ $limit } 的棋盘，而这个棋盘是 { $rows }×{ $cols }。
lesson-too-large-to-step = 讲解最多能逐步演示 { $limit }×{ $limit } 的棋盘，而这个棋盘是 { $rows }×{ $cols }。
