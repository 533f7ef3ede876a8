### "Check my code". The verdict's own sentences are in verdict.ftl.

check-title = Check my code
check-back-to-board = Board
check-back-to-course = Course
check-back-to-slides = Slides
check-language = Programming language
check-your-code = Your code
check-placeholder = Paste your regionsBySlashes here
check-check = Check
check-run-examples = Run examples
check-stop = Stop
check-keys = Ctrl+Enter checks the code. Tab indents, so press Esc to leave the editor.
check-not-kept = This browser will not keep your code. Copy it before you leave the page.
check-open = Open…
check-starter = Starter code
check-example = An example with a mistake
check-open-files = One file, or a class’s files…
check-drafts = Your other code
check-draft = { DATETIME($time, month: "short", day: "numeric", hour: "numeric", minute: "numeric") } · { $start }
check-result = Result

## Before the first check

check-welcome-title = Find the smallest board that your code gets wrong
check-welcome = Paste your solution to LeetCode 959, “Regions Cut By Slashes”, and press Check. Your code is run on thousands of boards.
check-welcome-privacy = Python, JavaScript and TypeScript run here in your browser. For the other languages, you get one file to run yourself. Your code stays in this browser and is never sent anywhere.
check-try-example = Try an example
check-welcome-class = Do you teach a class? Drop your students’ Python, JavaScript or TypeScript files here to check them all.
check-choose-files = Choose files

## While it runs

check-loading = Loading Python: { $count } MB so far
check-starting = Starting…
check-checking =
    { $count ->
        [one] { $count } board checked
       *[other] { $count } boards checked
    }
check-watching = Watching what your code does…

## When there is no verdict, or it is old

check-empty = There is no code yet. Paste your solution first.
check-stopped = You stopped the check.
check-file-unreadable = That file could not be read as code. Choose a text file of at most 1 MB.
check-stale = This result is for your earlier code. Press Check to test your changes.
check-stale-file = You have changed the code, so the file that was made for it is out of date. Press Check to get a new file.

## What this page lacks

check-sandbox-blocked = This site does not let the page run code. Its Content-Security-Policy is the usual cause. Use a copy of the page on another site, or use the command stroke-regions check.
check-sandbox-failed = The browser could not start the sandbox, where code is run safely ({ $details }). The site’s Content-Security-Policy may forbid it. Try another browser or site, or use the command stroke-regions check.
check-python-from-file = A page that is opened from a file cannot load Python. Open the page from a web server, or use the command stroke-regions check.
check-python-not-loaded = Python could not be loaded ({ $details }). Check your connection and try again.
check-class-compiled = A browser cannot compile { $details }. Check this file in the editor, or use the command stroke-regions check.
check-class-unreadable = The file could not be read as code. It must be a text file of at most 1 MB.

## The failing board

check-true-regions =
    { $count ->
        [one] The board has { $count } region
       *[other] The board has { $count } regions
    }
check-copy-test-case = Copy test case
check-see-mistake = See this mistake in a lesson
check-see-lesson = See this board in a lesson
check-output = What your code printed on this board
check-output-cut = Your code printed more than this. The rest is not shown.

## What the code held. $name is a variable in the code.

check-groups = Your components in “{ $name }”
check-groups-at-line = “{ $name }” after line { $line }
check-grid = Your grid “{ $name }”
check-grid-at-line = Your grid “{ $name }” after line { $line }
check-pasted-array = The array that you pasted
check-grid-note = Each small square is one value in your grid. The diagonal lines are the board’s strokes.
check-grid-note-same-value = { check-grid-note } Your code uses the same value for “wall” and “visited”, so the squares that got that value first are drawn dark.
check-triangles-apart = Triangles { $a } and { $b }, marked in red, have no stroke between them. Your code did not join them.
check-triangles-together = Triangles { $a } and { $b }, marked in red, are in different regions. In your code they have the same root.
check-triangles-right =
    { $count ->
        [one] The array ends with { $count } component, and that is correct. Look at how your code counts components.
       *[other] The array ends with { $count } components, and they are correct. Look at how your code counts components.
    }
check-corners-apart = Corners { $a } and { $b }, marked in red, are connected by a stroke or by the frame. In your code they have different roots.
check-corners-together = Corners { $a } and { $b }, marked in red, are not connected by strokes or by the frame. In your code they have the same root.
check-corners-right = The corners end in the correct components, so look at the earlier steps. Is the whole frame joined before the first stroke is added? Does the count start at 1, and go up when a stroke’s two ends already have the same root?

check-numbering-question = Which is your triangle { $number }?
check-numbering-why = Does your code cut each cell into four triangles? Press them in the order of their numbers. Your code’s components will then be drawn here.
check-numbering-again = Start again
check-numbering-change = I number the triangles differently
check-side-top = Top triangle
check-side-right = Right triangle
check-side-bottom = Bottom triangle
check-side-left = Left triangle

check-paste-title = Draw an array that your code printed
check-paste-kind = What does the array hold? It must be in order, row by row.
check-paste-triangles = Parents of triangles ({ $triangles } numbers)
check-paste-corners = Parents of corners ({ $corners } numbers)
check-paste-pixels = An enlarged grid of pixels
check-paste-array = Run your code on the test case, print the array, and paste it here.
check-paste-unfit = This is not an array of that kind for this board. Check its size, and what you chose above.

## The judge's examples

check-examples-title = Correct on { $right } of the { $count } examples
check-examples-note = These are the examples in the problem. Press Check to run your code on thousands of boards.
check-example-right = Your code gives { $got }, which is correct.
check-example-wrong = Your code gives { $got }, but the correct count is { $expected }.

## A compiled language

check-file-title = A browser cannot compile { $language }, so run this file yourself
check-file-take =
    { $boards ->
        [one] Get the file. It holds your code and { $boards } board.
       *[other] Get the file. It holds your code and { $boards } boards.
    }
check-file-copy = Copy the file
check-file-save = Save { $name }
check-file-run = Run it in any online compiler, or on your own computer:
check-file-paste = Paste the line that it prints.
check-smaller-board = Look for a smaller board with one more file

## A class

check-class-title = Your class
check-class-back = Editor
check-class-return = Back to the class table
check-class-progress = { $done } of { $count } files checked
check-class-save = Save as CSV
check-class-file = File
check-class-outcome = Outcome
check-class-board = Smallest failing board
check-class-mistake = Mistake or reason
check-class-time = Time, compared with our solution
check-class-ratio = { NUMBER($ratio, minimumFractionDigits: 1, maximumFractionDigits: 1) }×
check-class-hint = Press a file’s name to see its code and its full result.
check-class-waiting = Waiting
check-outcome-passed = Passed
check-outcome-wrong = Wrong
check-outcome-error = Error
check-outcome-slow = Too slow
check-outcome-incomplete = Incomplete
check-outcome-unchecked = Not checked
