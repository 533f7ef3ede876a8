# The Share mode.

## The link

share-link = Link
share-copy-link = Copy link
share-local = This page is on your own computer, so the link works only there.
share-long-link = This link has { $length } characters, and chat or mail may cut it short. Send the board file too.
share-no-link = A link can hold a board of up to { $side }×{ $side } cells. Share this board as a file.

## The preview and its options

share-preview = Preview: what a reader sees
share-no-preview = There is no preview for a board larger than { $side }×{ $side }.
share-options = Change how it looks
share-numbers = Region numbers
share-digits = Cell digits
share-points = Two points to drag
share-hide-count = Hide count
share-grid-lines = Grid lines
share-line-art = Line art
share-readonly = Read only
share-bare = Picture only
share-controls = Lesson buttons
share-quiz = Quiz
share-joins = Show joins
share-piece-labels = Node labels
share-labels-index = Index in the array
share-labels-side = 0 to 3 in each cell
share-labels-none = No labels
share-theme = Theme
share-theme-post = Same as the post
share-theme-light = Light
share-theme-dark = Dark
share-marks-title = Mark a part of the board
share-marking = A click in the preview marks
share-mark-region = A region
share-mark-cell = A cell
share-mark-triangle = A triangle
share-marks = List of marks
share-task-title = Give the reader a task
share-task = Task
share-task-none = No task
share-task-count = Count the regions
share-task-make = Reach a given count
share-task-break = Find a board where a method fails
share-task-join = Do union-find by hand
share-mistake = Mistaken method
share-goal = Regions to make
share-moves = Limit on changed cells
share-task-start = The reader starts from the board in the preview. To change that board, choose “No task”, draw, and choose the task again.

## Pictures

share-picture = As a picture
share-save-png = Save PNG
share-save-svg = Save SVG
share-save-gif = Save GIF
share-gif-progress = GIF: { $percent }%
share-gif-no-lesson = This board is too large for a lesson, so there is no GIF. Use a board of up to 64×64.
share-gif-too-long = A GIF can hold up to { $limit } steps, and this lesson has { $steps }. Use a smaller board.

## Posts

share-post = In a post
share-tag = Tag
share-block = Markdown
share-iframe = Iframe
share-snippet = Code for your post
share-copy-snippet = Copy code
share-copy-address = Copy address only
share-save-script = Save the script
share-tag-note = Paste this into HTML, Markdown or MDX, and put the script in the same folder as your post.
share-tag-file-note = Paste this into HTML, Markdown or MDX. Put the script and the board file, { $file }, in the same folder as your post.
share-tag-picture = Add a picture for readers without JavaScript
share-block-note = Use this in slides, or in a blog that removes tags. The blog's layout must load the script.
share-iframe-note = Use this on a site that allows no scripts. Notion needs the address only.
share-use-tag = This form can hold a board of up to { $side }×{ $side } cells. Use the tag for this board.
share-example = See an example post.
share-slides = In slides
share-slides-note = Open your slides, and press “Add this figure” there.
share-description = A board of { $rows } by { $cols } cells
share-description-count =
    { $count ->
        [one] A board of { $rows } by { $cols } cells, with { $count } region
       *[other] A board of { $rows } by { $cols } cells, with { $count } regions
    }

## Other ways

share-other-ways = As text or a file
share-copy-digits = Copy digits
share-copy-literal = Copy for LeetCode
share-save-board = Save the board file
share-save-page = Save as an offline page
share-file-missing = The file { $name } could not be loaded. Check your connection, and try again.
