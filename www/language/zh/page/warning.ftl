# 分享练习之前给作者的提醒。

warning-already-made = 这个棋盘的区域数已经是 { $goal }。请修改目标或棋盘。
warning-goal-too-high = 这个大小的棋盘不可能有 { $goal } 个区域。请降低目标，或者使用更大的棋盘。
warning-too-few-moves = 只修改 { $moves } 个格子，区域数不可能变成 { $goal }。请允许修改更多格子，或者修改目标。
warning-goal-unknown = 这个棋盘太大，无法检查目标能否达到。分享之前请先自己试一试。
warning-already-wrong = 这个方法在当前棋盘上已经数错了。请从一个它能数对的棋盘开始。
warning-never-wrong = 没有找到能让这个方法数错的同样大小的棋盘。请使用更大的棋盘。
