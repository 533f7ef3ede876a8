# The page's lesson mode: the list of methods, Compare and the cost plot.

learn-methods = All methods
learn-ideas = Three ways to count the regions
learn-ideas-hint = Choose a method to follow it step by step on your board.
learn-variants = Variants
learn-mistakes = Common mistakes
learn-mistakes-hint = Each picture shows the smallest square board on which the mistake gives a wrong count.
learn-course = Take the course
learn-check = Check my code
learn-save-forest = Save the forest as a picture
learn-saved-part = The forest is too large for one picture. Only a part of it was saved.

## Compare

learn-compare = Compare two methods
learn-first-method = First method
learn-second-method = Second method
learn-unknown-method = There is no method "{ $name }" to compare with. Go back to the list of methods.
learn-to-end = Skip to the end
learn-measure = The cost of each method
learn-measure-count = Regions counted
learn-measure-steps = Steps in the lesson
learn-measure-pieces = Nodes or pixels in memory
learn-measure-followed = Pointers followed by find
learn-measure-tallest = Height of the tallest tree
learn-measure-waiting = Longest queue or call stack

## The cost plot

learn-cost = Why union by size and path compression?
learn-cost-axes = To find a root, find follows pointers from each node to its parent. The plot shows how many it follows on average, for each size of board. Your browser measures this with the four-triangle method. Each mark on an axis is twice the one before.
learn-cost-random = Random boards
learn-cost-blank = Blank boards
learn-cost-setting = Improvements used
learn-cost-neither = Neither
learn-cost-compression = Path compression
learn-cost-size = Union by size
learn-cost-both = Both
learn-cost-large = With neither improvement, the trees grow taller as the board grows, so every find gets slower. With either one, a find follows only about one pointer or less.
learn-cost-small = On a very small board, no tree has room to grow tall. There, union by size can even cost a little more. Without it, the newest triangle becomes the root, and it is often the next one that is looked up.
learn-cost-tall-tree = Open a board that grows a tall tree
