# A lesson's captions, views and controls. $cell and $pixel are names such as (0, 1).

# Both are whole sentences. This gives the gap between them.
lesson-two-sentences = { $first } { $second }

## The running count

lesson-count-components =
    { $count ->
        [one] { $count } component
       *[other] { $count } components
    }
lesson-count-regions =
    { $count ->
        [one] { $count } region
       *[other] { $count } regions
    }
lesson-count-parents =
    { $count ->
        [one] { $count } different parent
       *[other] { $count } different parents
    }
lesson-count-now = The count is { $words }.

## Triangles and cells

lesson-side-top = top
lesson-side-right = right
lesson-side-bottom = bottom
lesson-side-left = left
lesson-triangles-opening = We cut each cell into four triangles, and join those that have no stroke between them. Joined triangles form a component.
lesson-triangles-blank = Cell { $cell } is blank, so nothing separates its { $here } triangle ({ $a }) from its { $there } triangle ({ $b }).
lesson-triangles-same-side = In cell { $cell }, the { $here } triangle ({ $a }) and the { $there } triangle ({ $b }) are on the same side of the stroke.
lesson-triangles-separated = In cell { $cell }, this method ignores the stroke between the { $here } triangle ({ $a }) and the { $there } triangle ({ $b }).
lesson-triangles-touch = The { $here } triangle ({ $a }) of cell { $cell } touches its neighbour's { $there } triangle ({ $b }).
lesson-triangles-apart = This method pairs the { $here } triangle ({ $a }) of cell { $cell } with its neighbour's { $there } triangle ({ $b }).
lesson-triangles-wrap = Cell { $cell } ends its row, but this method pairs triangle { $a } with triangle { $b } in the next row.
lesson-cells-opening = We join neighbouring cells that are both blank. Joined cells form a component.
lesson-cells-blank = Cells { $a } and { $b } are neighbours, and both are blank.
lesson-merged = We join them.
lesson-not-merged = They are already connected.

## Corners

lesson-corners-opening = We add the strokes one by one, as lines between corners. The whole frame is one corner, 0. Each cycle (closed loop) adds a region.
lesson-corner = corner { $a }
lesson-frame = the frame
lesson-corners-stroke = The stroke in cell { $cell } runs from { $from } to { $to }.
lesson-corners-on-frame = The stroke in cell { $cell } has both ends on the frame.
lesson-corners-merged = Its ends were not connected before, so it closes no cycle.
lesson-corners-reach-frame = It connects a cycle to the frame, so that cycle is counted now.
lesson-corners-cycle = Its ends were already connected, so it closes a cycle and adds a region.
lesson-corners-missed-cycle = It closes a cycle away from the frame, which this method does not count.

## Pixels

lesson-pixels-opening = We draw each cell as { $scale }×{ $scale } pixels, and each stroke blocks some of them. Then we fill each open area with its own colour.
lesson-fill-starts = Pixel { $pixel } is open and has no colour yet. It is in a new region, so a new fill starts there.
lesson-fill-spreads =
    { $pixels ->
        [one] The fill that started at pixel { $pixel } spreads to one more pixel.
       *[other] The fill that started at pixel { $pixel } spreads to { $pixels } more pixels.
    }
lesson-fill-calls =
    { $direction ->
       *[0] The fill moves up, and calls itself on the open pixel { $pixel }.
        [1] The fill moves right, and calls itself on the open pixel { $pixel }.
        [2] The fill moves down, and calls itself on the open pixel { $pixel }.
        [3] The fill moves left, and calls itself on the open pixel { $pixel }.
    }

## The end

lesson-done =
    { $count ->
        [one] The board has { $count } region.
       *[other] The board has { $count } regions.
    }
lesson-says-right = This method counts { $says }, which is correct.
lesson-says-lucky = This method counts { $says }, which is correct only by luck.
lesson-says-wrong = This method counts { $says }, but the correct count is { $count }.
lesson-true-picture = The correct picture. Its count is { $count }.
lesson-try-failing = Try a board where it fails
lesson-fails-on = It fails on the board { $board }.
lesson-flaw-crosses = It crosses the stroke in cell { $cell }.
lesson-flaw-straddles = Cell { $cell } is one node, but it lies in two regions.
lesson-flaw-wraps = At cell { $cell }, it joins regions from opposite sides of the board.
lesson-flaw-splits = At cell { $cell }, it splits one region into two parts.
lesson-flaw-loses = A region in cell { $cell } has no open pixel, so it is missed.
lesson-flaw-floats = It misses the cycle that closes in cell { $cell }.
lesson-flaw-overcounts = In cell { $cell }, it counts a parent that is not a root.
lesson-flaw-from-zero = It misses the region that is there before any stroke.
lesson-too-large = This board is { $rows }×{ $cols }. To see the steps, use a board of up to 64×64.
lesson-run-method = Count with this method
lesson-not-counted = A method can count a board of up to 500×500.

## The forest and the parent array

lesson-forest-all =
    { $roots ->
       *[top] Each component is a tree. Its root is at the top.
        [left] Each component is a tree. Its root is at the left.
    }
lesson-forest-trees =
    { $roots ->
       *[top] Only the trees in this step are shown.
        [left] Only this step's trees, with roots at the left.
    }
lesson-forest-paths =
    { $roots ->
       *[top] Only the paths in this step are shown.
        [left] Only this step's paths, with roots at the left.
    }
lesson-forest-first = Only the first nodes are shown.
lesson-parents-all = The parent array: under each node is its parent.
lesson-parents-some = Some nodes, with each one's parent under it
lesson-rule-forest = Each node points to its parent. A root is its own parent.
lesson-rule-find = find(x) follows the parents from x up to the root.
lesson-rule-plain = The first root always goes under the second.
lesson-rule-size = The smaller tree goes under the larger. In a tie, the first root stays on top.
lesson-rule-rank = The root of lower rank goes under the other. In a tie, the first root stays on top.
lesson-find-root = find({ $node }): node { $node } is a root.
lesson-find-walks = find({ $node }) follows { $path } to the root.
lesson-find-compresses = find({ $node }) follows { $path }. Path compression makes each of these nodes point directly to { $root }.
lesson-link-none = Both finds reach the same root, so nothing merges.
lesson-link-plain = The first root, { $child }, goes under the second, { $root }.
lesson-link-size = Root { $child } (size { $less }) goes under root { $root } (size { $more }).
lesson-link-size-tie = Both trees have size { $less }, so root { $child } goes under the first root, { $root }.
lesson-link-rank = Root { $child } (rank { $less }) goes under root { $root } (rank { $more }).
lesson-link-rank-tie = Both roots have rank { $less }. Root { $child } goes under root { $root }, whose rank rises by one.

## The queue and the call stack

lesson-queue-now = Waiting in the queue
lesson-queue-last = The last pixels in the queue
lesson-queue-taken = Just taken from the queue
lesson-stack-now = Call stack, depth { $depth }
lesson-stack-returned = Calls that just returned
lesson-more-pixels = and { $more } more
lesson-no-pixels = none

## The table and the code

lesson-table-title = Joins (0 = { $side0 }, 1 = { $side1 }, 2 = { $side2 }, 3 = { $side3 })
lesson-table-inside =
    { $cells ->
       *[blank] A blank cell
        [rising] A cell with /
        [falling] A cell with \
        [blank-rising] A blank or /
        [blank-falling] A blank or \
    }
lesson-table-across =
    { $side ->
        [top] The cell above
       *[right] The cell to the right
        [bottom] The cell below
        [left] The cell to the left
        [next] The next cell
    }
lesson-table-pair = { $here } and { $there }
lesson-table-border = this cell's { $here } and that cell's { $there }
lesson-table-two-joins = { $first }, { $second }
lesson-table-should-be = It should be { $joins }.
lesson-table-same-row = It should be in the same row.
lesson-code-key = A line with − is wrong. A line with + should be there.
lesson-language = Programming language
lesson-variables = Variables now: { $values }
lesson-copy = Copy

## Controls

lesson-back = Back
lesson-next = Next
lesson-play = Play
lesson-pause = Pause
lesson-step = Step
lesson-position = Step { $position } of { $total }
lesson-view-forest = Forest
lesson-view-code = Code
lesson-view-table = Table
lesson-view-queue = Queue
lesson-view-stack = Call stack
lesson-more = More
lesson-speed = Steps per second
lesson-by-size = Union by size
lesson-by-rank = Union by rank
lesson-compression = Path compression
lesson-scale = Pixels per side
lesson-union-find-cost = Height of the tallest tree: { $tallest }. Pointers followed by find: { $followed }. The two improvements save work on large boards, but not always on small ones.
lesson-fill-cost = Cells: { $cells }. Pixels to keep in memory: { $pixels }.

## The quiz

quiz-switch = Quiz
quiz-which-triangle = In the next step, cell { $cell } joins triangle { $a } with another triangle. Which one?
quiz-which-cell = The next step joins cell { $a } with another cell. Which one?
quiz-which-corner = The stroke in cell { $cell } is next. One end is at corner { $a }. Where is the other end? The frame is corner 0.
quiz-corners-count = The stroke in cell { $cell } is next. What is the count after it?
quiz-which-pixel = Which of these pixels is filled in the next step? A pixel is written as (row, column), counting from 0.
quiz-which-parent = What is parent[{ $node }] after union({ $a }, { $b })?
quiz-parent-is = So parent[{ $node }] is { $answer }.
quiz-right = Correct!
quiz-wrong = No, the answer is { $answer }.
quiz-tally = Correct answers: { $right } of { $total }.
quiz-tally-partial = You answered only { $answered } of the { $total } questions. Correct answers: { $right }.
quiz-tally-none =
    { $total ->
        [one] This quiz has one question.
       *[other] This quiz has { $total } questions.
    }
quiz-start = Start the quiz
quiz-restart = Start again
