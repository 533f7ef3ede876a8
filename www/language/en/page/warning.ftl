# What an author is told about a task before sharing it.

warning-already-made = The count of this board is already { $goal }. Change the goal or the board.
warning-goal-too-high = No board of this size has { $goal } regions. Lower the goal, or use a larger board.
warning-too-few-moves =
    { $moves ->
        [one] Changing one cell cannot make the count { $goal }. Let the reader change more cells, or change the goal.
       *[other] Changing { $moves } cells cannot make the count { $goal }. Let the reader change more cells, or change the goal.
    }
warning-goal-unknown = This board is too large to check that the goal can be reached. Try the task yourself before you share it.
warning-already-wrong = The method is already wrong on this board. Start from a board that it counts correctly.
warning-never-wrong = No board of this size was found on which the method is wrong. Use a larger board.
