# Slides: the tour, the course, and those that people write.

## Presenting

slides-present = Present
slides-stop-presenting = Stop presenting

## Reading

slides-bar = Slides
slides-leave = Leave the slides
slides-back = Back
slides-next = Next
slides-finish = Finish
slides-place = { $number } of { $total }
slides-go-to = Go to a slide
slides-untitled = Slide { $number }
slides-numbered = { $number }. { $title }
slides-reset = Reset the board
slides-answer-hidden = The answer is about the board before you changed it. Reset the board to see the answer.
slides-tip = Hint
slides-copy-code = Copy the code
slides-none = There are no slides yet. Write some text to make the first one.

## Results

slides-results = Your results
slides-score = You solved { $solved } of { $total }.
slides-result-slide = Slide
slides-result = Result
slides-result-solved =
    { $tries ->
        [0] Solved
        [1] Solved at the first try
       *[other] Solved after { $tries } tries
    }
slides-result-shown = The answer was shown
slides-result-open =
    { $tries ->
        [0] Not answered
        [1] Not solved after 1 try
       *[other] Not solved after { $tries } tries
    }
slides-result-line = { $slide }: { $result }
slides-copy-results = Copy the results
slides-save-results = Save the results

## Sharing and printing

slides-share = Share
slides-share-title = Share these slides
slides-copy-link = Copy link
slides-long-link = The link has { $length } characters, and some apps may cut it short. A file is safer.
slides-save-file = Save as a Markdown file
slides-save-page = Save as an offline page
slides-print = Print a worksheet with its answer key
slides-edit-copy = Edit a copy
slides-close = Close
slides-name = Name:
slides-question = Question { $number }
slides-answer-line = Answer:
slides-how-many = How many regions does this board have?
slides-join-on-paper = Draw a short line for each join. How many components are left?
slides-see-key = (See the answer key.)
slides-key = Answer key

## Writing

slides-text = The text of your slides, in Markdown
slides-edit = Edit
slides-view = View the slides
slides-preview = Preview
slides-add-figure = Add this figure
slides-add-figure-hint = This is your open board. To change it, leave the slides, draw, and come back.
slides-drafts = My slides
slides-no-title = Slides with no title
slides-new = Start new slides
slides-open-file = Open a file
slides-delete = Delete
slides-delete-named = Delete “{ $title }”
slides-confirm-delete = Delete “{ $title }”? This cannot be undone.
slides-confirm-replace = This browser could not save the slides that you are writing. Leave them and lose your changes?
slides-saved = Your changes are saved in this browser.
slides-copied = Another tab changed these slides, so your text was saved as a separate copy. Both are under “My slides”.
slides-unsaved = This browser could not save your changes. Press Share and save the slides as a file.

## Problems

slides-bad-figure = The figure on line { $line } cannot be shown. { $reason }
slides-task-warning = Check the task on line { $line }. { $reason }
slides-no-src = Slides cannot load a board file. Remove src, and write the board in the block.
slides-no-source = No earlier figure has the id “{ $id }”. Check board-from.
slides-too-long = Slides may be at most { $limit } bytes long. Split them into several files.
slides-too-many = A file may have at most { $limit } slides. Split it into several files.
slides-too-many-figures = A file may have at most { $limit } figures. Split it into several files.
slides-too-many-blocks = A file may have about { $limit } paragraphs and table cells. Split it into several files.
slides-too-many-cells = All the figures together may have at most { $limit } cells. Use smaller boards.
slides-broken-link = This link was cut short or changed, so its slides cannot be opened. Ask for it again, or for the file.
slides-draft-gone = These slides are not saved in this browser. Ask their author to send a link from Share, or the file.
slides-board-too-large = This board is too large for slides. Use one of up to { $side }×{ $side }.

## What new slides begin with

slides-starter =
    # My first slide

    Write in Markdown. This board has {"{count}"} regions.

    ```text
    stroke-board numbers
    12-21
    ```

    ---

    ## A task

    A line of three dashes starts a new slide.

    ```text
    stroke-board task=count
    120-210-001
    ```

    > [!ANSWER]
    > These words show when the task is finished.
