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

## A text with a mistake

text-no-board = No board was found. Write rows of 0, 1 and 2, rows of / and \, or a list of rows.
text-not-text = This is not text that can be read. Save the board as UTF-8 text or as CSV, not as an image or a workbook.
text-several-boards = The text has { $count } boards, but only one is needed here.
text-bad-digit = The cell in row { $row }, column { $col } is "{ $found }". It must be 0, 1 or 2.
text-bad-stroke = The cell in row { $row }, column { $col } is "{ $found }". It must be /, \, a space or a dot.
text-empty-row = Row { $row } is empty. Each row needs at least one cell.
text-uneven-row =
    Row { $row } has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, but row 1 has { $cols }. All rows must have the same length.
text-uneven-string = { text-uneven-row } A web page may have removed some spaces or backslashes.
text-empty-field = An empty field could be a blank cell or only padding. Write 0 or a dot for each blank cell, or remove the field.
text-row-among-words = This line looks like a row, but it also has "{ $found }". Put each row on a line with nothing else.
text-wrong-size = This line gives the size { $height }×{ $width }, but the board under it is { $rows }×{ $cols }.
text-extra-row = The board above already has all its rows. Remove this line, or put the size of the next board before it.
text-wrong-case-count = This line gives the number of cases as { $expected }, but the text has { $cases }. Correct the number, or remove the line.
text-not-a-row = The list has "{ $found }" where a row should be. Write out every row in the same way.
text-missing-comma = A comma is missing before this row.
text-unclosed-list = The list has no closing bracket. Part of it may be missing.
text-lone-backslash = This row has a backslash that is not doubled like the others.

## A text that can be read in two ways. $first and $second name the two readings.

text-a-board = a { $rows }×{ $cols } board
text-some-boards = { $count } boards
text-ask-spaces = This could be { $first } or { $second }, because spaces and empty lines may be blank cells. Write each blank cell as a dot.
text-ask-empty-line = This could be { $first } or { $second }, because of an empty line. Remove that line, or give each board a title.
text-ask-size = This could be { $first } or { $second }, because the first line may be a size or a row. Use digit notation, such as 12-21.
text-ask-cases = This could be { $first } or { $second }, because the first line may be a size or the number of cases. Use digit notation, such as 12-21.
text-ask-sides = This could be { $first } or { $second }, because the rows fit the size both ways round. Write each blank cell as a dot.
text-ask-header = This could be { $first } or { $second }, because its rows or columns may be numbered. Remove the numbers, or use digit notation, such as 12-21.
text-ask-comment = This could be { $first } or { $second }, because // may be a comment mark. Remove it, or write each blank cell as a dot.
text-ask-doubled = This could be { $first } or { $second }, because \\ may be one stroke or two. Give the rows with no other text, and one \ for each stroke.
text-ask-twice = This could be { $first } or { $second }, because the list is inside a string. Give the list by itself.
text-ask-json = This could be { $first } or { $second }, because JSON may write / as \/. Write \\/ for two strokes, or / for one.
text-ask-is-board = This could be a board, or only a part of the text around it. Give the board by itself.

## Limits

text-too-long = The text is over the limit of 64 MiB.
text-too-many-lines = The text is over the limit of { $limit } lines.
text-too-many-boards = The text is over the limit of { $limit } boards.
text-too-many-cells = The pictures in the text are over the limit of { $limit } cells.
text-too-many-rows = The board is over the limit of { $limit } rows.
text-too-many-columns = The board is over the limit of { $limit } columns.
text-too-large-size = This size is over the limit of { $limit } cells a side.
text-too-tangled = The text has too many brackets inside comments to search. Give the board by itself.

## Links and tags

link-cut-short = This link was cut short, so part of its board is missing. Ask for the link again, or for the board's file.
link-wrong-size = The board in this link is { $rows }×{ $cols }, but the link gives another size. Ask for the link again.
link-saved = This link names a board that is kept in a browser. Open the link in that browser, and save the board as a file.
link-part-left-out = Part of this link was left out. The link may have been cut short. { $reason }
tag-names-file = This tag loads its board from a file. Open that file instead.
tag-one-line = The text of this tag is one line with spaces, so its line breaks may have been removed. Use digit notation, such as 12-21.

## What a program passed in

input-not-a-board = { $found } is not a board. Give a text, an array of rows, or an object with rows, cols and cells.
input-not-text = { $name } must be a string, but it is { $found }.
input-bad-side = { $name } must be a whole number from 1 to the limit of 4096, but it is { $found }.
input-not-whole = { $name } must be a whole number from { $least } to { $most }, but it is { $found }.
input-not-chance = { $name } must be a number from 0 to 1, but it is { $found }.
input-not-one-of = { $name } must be one of { $known }, but it is { $found }.
input-bad-row = Row { $row } must be an array of { $cols } cells, but it is { $found }.
input-row-not-text = Row { $row } must be a string like row 1, but it is { $found }.
input-line-break = A row has a line break in it. Give one string for each row, or the whole board as one text.
