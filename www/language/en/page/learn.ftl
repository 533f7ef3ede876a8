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
learn-measure = What each method cost
learn-measure-count = Regions counted
learn-measure-steps = Steps in the lesson
learn-measure-pieces = Nodes or pixels in memory
learn-measure-followed = Pointers followed by find
learn-measure-tallest = Height of the tallest tree
learn-measure-waiting = Longest queue or call stack

## The cost plot

learn-cost = Why union by size and path compression?
learn-cost-axes = How many pointers one find follows on average, by the size of the board. Your browser measures this now, with the four-triangle method. Each mark on an axis doubles the one before.
learn-cost-random = Random boards
learn-cost-blank = Blank boards
learn-cost-setting = Improvements
learn-cost-neither = Neither
learn-cost-compression = Path compression
learn-cost-size = Union by size
learn-cost-both = Both
learn-cost-large = With neither improvement, the trees grow taller as the board grows, so every find gets slower. With either one, a find follows only about one pointer or less.
learn-cost-small = On a very small board, no tree has room to grow tall. There, union by size can even cost a little more. Without it, the newest triangle becomes the root, and it is often the next one that is looked up.
learn-cost-tall-tree = Open a board that grows a tall tree
