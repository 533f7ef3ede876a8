# Why an option or a picture was refused.

option-unknown = There is no option "{ $name }". The options are { $known }.
option-refused = The option { $name } has a bad value. { $reason }
option-not-on-or-off = "{ $found }" must be on or off.
option-not-a-step = "{ $found }" must be a whole number or "end".
option-not-one-of = "{ $found }" must be one of these: { $known }.
option-not-marks = "{ $found }" must be up to 256 marks, such as region:2 cell:0,1 triangle:7.
option-stray-mark = This board has no { $mark } to mark.
option-too-large-for-svg = SVG is for boards up to { $limit }×{ $limit }, and this one is { $rows }×{ $cols }. Use PNG.
option-too-large-for-png = A PNG with numbers is for boards up to { $limit }×{ $limit }, and this one is { $rows }×{ $cols }. Use SVG.
