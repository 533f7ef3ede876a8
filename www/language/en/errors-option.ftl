# Why an option or a picture was refused.

option-unknown = There is no option "{ $name }". The options are { $known }.
option-refused = The option { $name } has a bad value. { $reason }
option-not-on-or-off = Write on or off, not "{ $found }".
option-not-a-number = Write a whole number from 0 to 4294967295, not "{ $found }".
option-not-a-size = Write the rows and columns, such as 5x6, not "{ $found }". Each can be from 1 to { $limit }.
option-not-a-step = Write a whole number or "end", not "{ $found }".
option-not-one-of = "{ $found }" is not a choice. Write one of these: { $known }.
option-not-marks = Write up to 256 marks, such as region:2 cell:0,1 triangle:7, not "{ $found }".
option-stray-mark = This board has no { $mark }. Change the mark, or remove it.
option-too-large-for-svg = SVG is for boards up to { $limit }×{ $limit }, and this one is { $rows }×{ $cols }. Use PNG.
option-too-large-for-png = A PNG has room for these numbers on boards up to { $limit }×{ $limit }, and this one is { $rows }×{ $cols }. Use SVG, or leave out the numbers.
