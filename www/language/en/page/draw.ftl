## Under the board

draw-undo = Undo
draw-redo = Redo
draw-random = Random
draw-clear = Clear
draw-rows = Rows
draw-cols = Columns
draw-bad-rows = The number of rows must be a whole number from 1 to { $most }. The board has not changed.
draw-bad-cols = The number of columns must be a whole number from 1 to { $most }. The board has not changed.
draw-numbers = Region numbers
draw-hide-count = Hide count
draw-reset-pen = Reset pen and mirror
draw-clear-marks = Clear marks
draw-close-task = Close the task
draw-task-is-open = This board has a task. To use all the drawing tools, press “Close the task” under the board.

## Boards to start from

draw-presets = Boards to start from
draw-preset-diamond = Diamond
draw-preset-cross = Cross
draw-preset-stroke = One stroke
draw-preset-wedge = Wedge
draw-preset-dead-end = Dead end
draw-preset-blank = Blank 12×12
draw-preset-maze = Maze 25×40
draw-preset-large = Random 500×500
draw-last-drawing = Your last drawing

## Tools

draw-pen = Pen
draw-pen-cycle = Change between /, \ and blank
draw-pen-rising = Draw /
draw-pen-falling = Draw \
draw-pen-eraser = Eraser
draw-mirror = Mirror
draw-mirror-none = No mirror
draw-mirror-left-right = Mirror left and right
draw-mirror-top-bottom = Mirror top and bottom
draw-mirror-both = Mirror both ways
draw-whole-board = The whole board
draw-shift = Move the drawing
draw-shift-left = Move left
draw-shift-up = Move up
draw-shift-down = Move down
draw-shift-right = Move right
draw-add = Add a row or column
draw-add-left = Add a column on the left
draw-add-top = Add a row at the top
draw-add-bottom = Add a row at the bottom
draw-add-right = Add a column on the right
draw-turn = Turn clockwise
draw-flip = Flip strokes
draw-grid-lines = Grid lines
draw-line-art = Line art
draw-blanks = Blank cells in Random

## Named and recent boards

draw-named = Named boards
draw-title = Name of the board
draw-keep = Save
draw-kept = A copy of this board is saved in this browser as “{ $title }”.
draw-more-for = Rename, save or delete “{ $title }”
draw-rename = Rename
draw-delete = Delete
draw-delete-question = Delete “{ $title }”? You cannot undo this.
draw-cancel = Cancel
draw-recent = Recent boards
draw-show-more = Show more
draw-forget = Delete recent boards…
draw-forget-question = Delete all recent boards? Named boards and open boards stay. Bookmarks of other boards larger than 128×128 will stop working.

## Keys

draw-keys = Keys and gestures
draw-key-arrows = Arrows
draw-key-arrows-use = Move the cursor. With Shift, move the view.
draw-key-space = Space
draw-key-space-use = Use the pen. With Shift, change the cell in the opposite order, as a right-click does.
draw-key-digits = 0 1 2 / \
draw-key-digits-use = Make the cell blank (0), / (1) or \ (2).
draw-key-undo = Ctrl+Z
draw-key-undo-use = Undo. With Shift, redo.
draw-key-zoom = + − F
draw-key-zoom-use = Zoom in, zoom out, or show the whole board.
draw-key-wheel = Wheel, pinch
draw-key-wheel-use = Zoom. Two fingers or the middle button move the view.
draw-key-page = Page Down
draw-key-page-use = Go to the next step of a lesson, or the next slide.

## Opening a board

import-heading = Open your own board
import-label = Paste or drop a board anywhere, or type it here
import-read = Open this text
import-file = Open a file
import-image = The file { $name } is an image. The page can read a board only from text.
import-read-notation = Opened a { $size } board from digit notation.
import-read-digits = Opened a { $size } board from rows of digits.
import-read-picture = Opened a { $size } board from a picture of slashes.
import-read-strings = Opened a { $size } board from a list of strings.
import-read-characters = Opened a { $size } board from lists of characters.
import-read-numbers = Opened a { $size } board from lists of numbers.
import-found = What was found in the text
import-found-count =
    { $count ->
        [one] This board was found on these lines of the text. Is it the right one?
       *[other] The text has { $count } boards. Which one do you want?
    }
import-list = Boards in that text
import-board = Board { $number }: { $size }
import-board-on-line = Board { $number }: { $size }, on line { $first }
import-board-on-lines = Board { $number }: { $size }, on lines { $first } to { $last }
import-lines = The lines where it was found
import-accept = Use this board
import-reject = Keep my old board
import-question = Which board do you mean?
import-more = There are more boards. Choose any one, and all of them will be listed under it.
import-none = None of these
