# Tasks: what a figure asks its reader to do.

task-hint = Hint
task-restart = Start again
task-reveal = Show the answer
task-reveal-next = Show the next
task-reveal-all = Show all

## What an author must put right

task-problem-no-goal = This task needs a goal of 1 or more regions, such as goal="3".
task-problem-no-method = This task needs a mistaken method, such as method="pixels-2".
task-problem-right-method = The method { $method } is correct on every board. Choose a mistaken method, such as pixels-2.
task-problem-readonly = This task is answered by drawing. Remove the option readonly.
task-problem-too-large = This task is for boards up to { $limit }×{ $limit }. Use a smaller board.

## count

task-count-question = How many regions does this board have?
task-count-instructions = Type the number, and press Enter or Check.
task-count-field = Number of regions
task-count-check = Check
task-count-not-a-number = Type a whole number, such as 12.
task-count-right =
    { $count ->
        [one] Correct! There is 1 region.
       *[other] Correct! There are { $count } regions.
    }
task-count-too-many = { $given } is too many. { $hint }
task-count-too-few = { $given } is too few. { $hint }
task-count-hint-across = A region can cover many cells. Only the strokes and the frame are walls, so you can walk from one cell into the next.
task-count-hint-walls = You cannot pass through the point where two walls meet. Look for small regions in the corners and along the frame.
task-count-hint-example = One whole region is now marked with a 1. Find another part of the board that you cannot reach from it.
task-count-hint-order = Go round the frame first, and count each region only once. Then look for regions that have strokes on every side.
task-count-shown = This is region { $number }. You can walk anywhere in it without crossing a stroke.
task-count-key =
    { $count ->
        [one] There is 1 region.
       *[other] There are { $count } regions.
    }

## make and break

task-edit-instructions = Click or tap a cell to draw /. Do it again for \, and again to erase it.
task-edit-hint-cell =
    { $digit ->
        [0] Try erasing the stroke in the outlined cell, ({ $row }, { $col }).
        [1] Try / in the outlined cell, ({ $row }, { $col }).
       *[2] Try \ in the outlined cell, ({ $row }, { $col }).
    }
task-edit-key = This board is one answer.
task-edit-no-solution = No answer was found for this board.
task-make-question =
    { $goal ->
        [one] Change the cells until the board has 1 region.
       *[other] Change the cells until the board has { $goal } regions.
    }
task-make-question-moves =
    { $moves ->
        [one] { task-make-question } You may change only 1 cell.
       *[other] { task-make-question } You may change at most { $moves } cells.
    }
task-make-status = Cells changed: { $changed } of { $moves }
task-make-too-many-moves = You have changed too many cells. Change one back, or start again.
task-make-right =
    { $count ->
        [one] Correct! The board has 1 region.
       *[other] Correct! The board has { $count } regions.
    }
task-make-hint-more = A new stroke adds a region only when it closes a loop. Its two ends must already be connected by other strokes or by the frame.
task-make-hint-fewer = Erase a stroke that has a different region on each side. Those two regions become one.
task-break-question = Here is a method with a mistake. { $summary } Draw a board on which it gets the wrong count.
task-break-status = The method counts { $count }.
task-break-right = You found one! The method counts { $methodCount }, but the correct count is { $count }.
task-break-hint = A mistake usually shows on a very simple board. Start with a blank board, and try one or two strokes of each kind. If that is not enough, try a closed loop.

## join

task-join-question = Join neighbouring triangles that have no stroke between them, until each region is one component (a set of joined triangles).
task-join-instructions = Pick two triangles on the board, or type their numbers.
task-join-numbering = The triangles are numbered from 0, cell by cell and row by row. In each cell the order is top, right, bottom, left.
task-join-first = First triangle
task-join-second = Second triangle
task-join-button = Join
task-join-status =
    { $count ->
        [one] 1 component
       *[other] { $count } components
    }
task-join-picked = You picked triangle { $triangle }. Now pick a triangle next to it.
task-join-unpicked = Triangle { $triangle } is no longer picked.
task-join-not-triangles = Type two different triangle numbers, from 0 to { $last }.
task-join-stroke =
    { $digit ->
        [1] The stroke / is between triangles { $first } and { $second }, so you cannot join them.
       *[2] The stroke \ is between triangles { $first } and { $second }, so you cannot join them.
    }
task-join-apart = Triangles { $first } and { $second } do not share a side, so you cannot join them directly.
task-join-merged = Triangles { $first } and { $second } had different roots, so their trees merge. The parent of { $child } is now { $root }.
task-join-same-root = Triangles { $first } and { $second } already have the same root, { $root }. Nothing merges.
task-join-hint-rule = In a cell, join the triangles on the same side of its stroke. Between two cells, always join the two triangles that share a side.
task-join-hint-pair = Triangles { $first } and { $second } share a side, and are not yet in one component.
task-join-right =
    { $count ->
        [one] Done! There is 1 component, and it is the only region.
       *[other] Done! There are { $count } components, and each one is a region.
    }
task-join-key =
    { $count ->
        [one] At the end, 1 component is left. It is the only region.
       *[other] At the end, { $count } components are left: one for each region.
    }
