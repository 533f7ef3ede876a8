# What the checker says, on the page, in the package and in the command.

## The verdict in one sentence

verdict-passed = Passed: correct on all { $boards } boards tried, up to { $side }×{ $side }.
verdict-wrong = Wrong on this { $side }×{ $side } board: the correct count is { $expected }, and the code gives { $got }.
verdict-error = The code fails on this { $side }×{ $side } board. The correct count is { $expected }.
verdict-slow = The code does not finish in time on this { $side }×{ $side } board. The correct count is { $expected }.
verdict-not-started = The code did not compile or load.
verdict-slow-to-start = The code did not finish loading in time.
verdict-incomplete = Incomplete: the code was correct on { $boards } boards, but other boards could not be run here.
verdict-unchecked = Not checked: the code could not be run here. This does not mean that it is wrong.

## What was found

verdict-not-a-proof = So the code is very likely correct, but this is not a proof.
verdict-smallest = Of the { $boards } boards tried, no smaller one fails.
verdict-too-deep = Boards of { $side }×{ $side } and larger were left out, because the recursion went deeper than the stack allows here. The code may still be correct. Try a loop with a stack or a queue, or check it where the stack is larger.
verdict-cut-short = The run ended before all the boards had been answered. Please check the code again.
verdict-same-count = The code gives { $count } for every board.
verdict-low-and-high = The count is too low on some boards and too high on others.
verdict-always-low =
    { $amount ->
        [0] The count is always too low.
       *[other] The count is always too low by { $amount }.
    }
verdict-always-high =
    { $amount ->
        [0] The count is always too high.
       *[other] The count is always too high by { $amount }.
    }
verdict-sometimes-low =
    { $amount ->
        [0] When the count is wrong, it is too low.
       *[other] When the count is wrong, it is too low by { $amount }.
    }
verdict-sometimes-high =
    { $amount ->
        [0] When the count is wrong, it is too high.
       *[other] When the count is wrong, it is too high by { $amount }.
    }
verdict-only-with-falling = The count is wrong only on boards that have a \ stroke.
verdict-only-with-rising = The count is wrong only on boards that have a / stroke.
verdict-only-with-blank = The count is wrong only on boards that have a blank cell.
verdict-only-without-strokes = The count is wrong only on boards that have no strokes.
verdict-only-with-enclosed = The count is wrong only on boards where strokes enclose a region on all sides.
verdict-only-with-floating-loop = The count is wrong only on boards with a loop of strokes that is not connected to the frame.
verdict-only-odd-side = The count is wrong only on boards that have an odd number of rows.
verdict-only-even-side = The count is wrong only on boards that have an even number of rows.
verdict-only-large = The count is wrong only on boards of { $side }×{ $side } and larger.
verdict-on-all-such = It is wrong on every such board that was tried.
verdict-passes-alone = This board passes when it is run alone, so some state is left over between calls.
verdict-answers-vary = This board gets different answers at different times, so some state is left over between calls.
verdict-state-advice = Look for a global, static or class variable, or a default argument, that is not reset. LeetCode calls your function many times in one run.
verdict-state = Some state is left over between calls.
verdict-state-and-error = { $reason } (Some state is left over between calls.)
verdict-test-case = Test case: { $board }
verdict-lesson = To see a lesson on this board, add { $link } to the page's address.

## Known mistakes

verdict-like-mistake = On every board tried, the code gives the same count as the known mistake { $name }. { $what }
verdict-mistake-cells = That mistake treats a cell as one piece, although a stroke cuts it in two.
verdict-mistake-pixels-1 = That mistake lets a stroke block its whole cell.
verdict-mistake-pixels-2 = That mistake uses 2×2 pixels for each cell, so strokes close gaps that should be open. 3×3 pixels are enough.
verdict-mistake-pixels-3-diagonal = That mistake lets the flood fill move diagonally, so it leaks through strokes.
verdict-mistake-stroke-1-backwards = That mistake treats / as if it were \.
verdict-mistake-strokes-swapped = That mistake treats / as \ and \ as /.
verdict-mistake-right-meets-right = That mistake joins a cell's right triangle to the next cell's right triangle, instead of its left one.
verdict-mistake-backslash-ignored = That mistake treats \ as a blank cell. This often happens when the backslash is escaped wrongly.
verdict-mistake-blank-half-joined = That mistake leaves a blank cell in two halves, instead of joining all four triangles.
verdict-mistake-right-wraps = That mistake joins the last cell of a row to the first cell of the next row.
verdict-mistake-distinct-parents = That mistake counts the different parents, instead of the roots.
verdict-mistake-corners-from-zero = That mistake starts the count at 0, although a blank board already has one region.
verdict-mistake-corners-frame-only = That mistake counts only the loops that are connected to the frame.
verdict-mistake-other = Its lesson shows what goes wrong.

## Errors in the code

verdict-as-written = { $text }
verdict-at-line = line { $line }: { $reason }
verdict-out-of-time = The code was still running when its time was up.
verdict-out-of-memory = The code used too much memory. Look for a list or a queue that grows without end.
verdict-not-a-count = The function returned { $name }, not a count.
verdict-exception = The code threw an exception that nothing caught: { $name }
verdict-stack-overflow = The stack overflowed. Look for recursion that has no end.
verdict-aborted = The program aborted. The usual causes are an index out of range, a function that ends without its return statement, and a failed assertion.
verdict-division-by-zero = The code divided by zero.
verdict-segmentation-fault = The program had a segmentation fault. Look for a bad index or pointer, a missing return, or recursion that has no end.
verdict-sanitizer = The address sanitizer stopped the code with { $name }. The code used memory in a way that is not allowed, such as an index past the end of an array.
verdict-ended = The program ended early ({ $status }).
verdict-ended-with-error = The program ended early ({ $status }): { $error }
verdict-printed-nothing = The program printed nothing.
verdict-printed-no-count = The last thing that the program printed is "{ $name }", not a count.
verdict-exits = The code ended the whole program. The function must return its count instead.
verdict-constructor = The class { $name } needs a constructor with no parameters, because LeetCode creates it with no arguments.
verdict-java-parameter = In Java, regionsBySlashes must have one parameter, of type String[].
verdict-not-in-class = In Java, regionsBySlashes must be in a class, such as Solution.

## Why code could not be run here

verdict-no-function = The code has no function named regionsBySlashes. Check how the name is spelt. To check a program that reads its input, run stroke-regions check -- COMMAND.
verdict-reads-input = The file reads from standard input. Remove that part, or check the whole program with stroke-regions check -- COMMAND.
verdict-no-answers = The run gave no answers. Please check the code again.
verdict-machine-busy = The run stalled several times, on different boards. The machine may be busy, so please check the code again later.
verdict-lacks-module = The code needs { $name }, which was not found here. Check how its name is spelt and imported. If that is correct, install it, or remove the part of the code that uses it.
verdict-lacks-package = The npm package { $name } is needed, and it was not found. Run npm install --global { $name } and check again.
verdict-lacks-program = { $name } is missing. Install it, or check that it is on your PATH.
verdict-lacks-file = The file { $name } is missing. Check its name and its folder.
verdict-lacks-version = This code needs { $name } or later. Install that and check again.
verdict-lacks-newer = The code uses { $name }, which the compiler on this machine does not have. LeetCode's compiler is newer. Install a newer one and check again.
verdict-lacks-clang = The compiler on this machine cannot handle this code, although LeetCode's clang may. Install clang++ and check again. The compiler said: { $name }
verdict-lacks-feature = The checker cannot run code that uses { $name }. Please write that part in another way.
verdict-program-failed = { $name } did not work on this machine: { $error }
verdict-python-2 = This looks like Python 2, which LeetCode's menu calls Python. It fails in Python 3, and only Python 3 is checked here. Choose Python3 on LeetCode, and update the code.
verdict-here = The error here was: { $reason }
verdict-other-language = This code is in { $name }, which the checker does not run. If you make it a program that reads its input, stroke-regions check -- COMMAND can check it.
verdict-unknown-language = No function named regionsBySlashes was found in Python, C++, Java, JavaScript, TypeScript, Go, Rust or C. To check any other program, run stroke-regions check -- COMMAND.
verdict-not-a-function = check() needs a function, but it was given a value of type { $found }.
verdict-unreadable = The file could not be read: { $error }
verdict-file-too-large = The file is larger than 1 MiB, which is too large for a solution.

## How the code was run

verdict-choice =
    { $line ->
        [0] The file has more than one solution. The one that was checked is { $name }.
       *[other] The file has more than one solution. The one that was checked is { $name }, at line { $line }.
    }
verdict-odd-spaces = The code has no-break spaces or other unusual spaces, first at line { $line }. They often come from copying a web page. They were replaced for this check, but LeetCode will not do that. Replace them with ordinary spaces.
verdict-missing-return = The function at line { $line } can end without a return statement. If its value is used, that value is unpredictable. Add the return statement, or make the function void.
verdict-no-sanitizer = The code was compiled without the address sanitizer, which LeetCode uses. An index past the end of an array may have gone unnoticed.

## The line that a compiled file prints

verdict-line-from-other-file = That line is from another file. Run the file that is offered now.
verdict-no-line = No line starts with answers-. If the file did not compile, the compiler's line numbers are those of your code.
verdict-line-cut-short = The line has { $found } of its { $expected } answers. Copy all of it, up to { $end }. If the program crashed, copy everything that it printed.

## A class

verdict-class-passed =
    { $files ->
        [one] { $passed } of 1 file passed ({ $percent }%).
       *[other] { $passed } of { $files } files passed ({ $percent }%).
    }
verdict-class-unjudged =
    { $files ->
        [one] 1 file could not be checked fully here. It may still be correct.
       *[other] { $files } files could not be checked fully here. They may still be correct.
    }
verdict-class-mistake =
    { $files ->
        [one] 1 file gives the same counts as the known mistake { $name }. { $what }
       *[other] { $files } files give the same counts as the known mistake { $name }. { $what }
    }
verdict-class-wrong =
    { $files ->
        [one] 1 file is first wrong on a { $side }×{ $side } board, with no known mistake.
       *[other] { $files } files are first wrong on a { $side }×{ $side } board, with no known mistake.
    }
verdict-class-state =
    { $files ->
        [one] 1 file has state that is left over between calls.
       *[other] { $files } files have state that is left over between calls.
    }
verdict-class-slow =
    { $files ->
        [one] 1 file does not finish in time.
       *[other] { $files } files do not finish in time.
    }
verdict-class-not-started =
    { $files ->
        [one] 1 file does not compile or load.
       *[other] { $files } files do not compile or load.
    }
verdict-class-error =
    { $files ->
        [one] 1 file throws an error or crashes.
       *[other] { $files } files throw an error or crash.
    }
