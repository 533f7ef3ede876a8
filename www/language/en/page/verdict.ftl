# What the checker says.

verdict-no-function = The code has no function named { $name }.
verdict-not-in-class = regionsBySlashes must be in a class, such as Solution.
verdict-line-from-other-file = That line is from another file. Run the file that is offered now.
verdict-no-line = No line starts with answers-. If the file did not compile, the compiler's line numbers are those of your code.
verdict-line-cut-short = The line has { $found } of its { $expected } answers. Copy all of it, up to { $end }.
