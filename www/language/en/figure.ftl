# The board, and the bar that holds its count.

figure-role = board
figure-busy = Working…
figure-count =
    { $count ->
        [one] { $count } region
       *[other] { $count } regions
    }
figure-show-count = Show the count
figure-undo = Undo
figure-zoom-in = Zoom in
figure-zoom-out = Zoom out
figure-zoom-fit = Show the whole board
figure-zoom-for-numbers = Zoom in to see the numbers.
figure-zoom-to-edit = Zoom in to draw.
figure-stray-mark = This board has no { $mark } to mark. Check the mark option.
figure-no-source = No figure on this page has the id "{ $id }". Check the board-from attribute.
figure-load-from-file = The board file { $address } could not be loaded. A page that was opened from a file may not load other files. Use the board attribute instead.
figure-load-failed = The board file { $address } could not be loaded. The request failed. Check the address and your connection.
figure-load-status = The board file { $address } could not be loaded. The server answered with status { $status }.
figure-frame-title = A board of strokes
figure-frame-empty = This address holds no board. Copy it again from Share.
figure-not-an-element = This function needs a <stroke-board> element that the same module defined.
figure-no-picture = The browser could not make the picture. Try a smaller size.

## What is under the pointer

figure-cell = Cell ({ $row }, { $col })
figure-region = Region { $number } has area { $area }.
figure-region-enclosed = Region { $number } has area { $area } and is enclosed.
figure-some-region = This region has area { $area }.
figure-some-region-enclosed = This region has area { $area } and is enclosed.

## What a screen reader says

figure-size =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    } by { $cols ->
        [one] { $cols } column
       *[other] { $cols } columns
    }
figure-read-only = read only
figure-cursor =
    { $digit ->
        [1] Cell ({ $row }, { $col }) has a slash.
        [2] Cell ({ $row }, { $col }) has a backslash.
       *[0] Cell ({ $row }, { $col }) is blank.
    }
figure-keys = Use the arrow keys to move. Press Space to draw in the cell, or type 0, 1, 2, slash or backslash. Press plus or minus to zoom, and F to show the whole board.

## Any button that copies

copy-done = Copied
copy-failed = Could not copy
