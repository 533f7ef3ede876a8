# Why a board, or a text with boards in it, was refused.

error-at = At line { $line }, column { $column }: { $reason }
error-unexpected = Something went wrong: { $details }
error-memory = There is not enough memory for a board of this size. Try a smaller board.

## The size and the cells of a board

board-empty = The board is empty. It needs at least one row and one column.
board-too-many-rows = The board has { $rows } rows, and the limit is { $limit }.
board-too-many-columns = The board has { $cols } columns, and the limit is { $limit }.
board-wrong-cell-count = A { $rows }×{ $cols } board has { $expected } cells, but { $found } were given.
board-bad-number = The cell in row { $row }, column { $col } is { $found }. It must be the number 0, 1 or 2.
board-unreadable = { $details }
