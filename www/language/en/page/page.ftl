## The header

page-title = Stroke regions
page-lede = How many regions do / and \ cut a board into?
page-tour = Take the tour
# The name of this language, in this language.
page-language = English
page-tools = Tools
page-draw = Draw
page-learn = Learn
page-share = Share
page-close-tools = Close the tools
page-close-lesson = Close the lesson

## The front page

page-click-a-cell = Click a cell
page-tap-a-cell = Tap a cell
page-how-to-click = Click or tap a cell to change its stroke.
page-how-to-picture = A blank cell becomes /, and then \.
page-how-to-drag = Drag to draw a line. A closed loop makes a new region, with its own colour.
page-site = More on this site
page-course = Course
page-write-slides = Write slides
page-article = Article
page-manual = Manual

## Messages

page-messages = Messages
page-dismiss = Dismiss
page-loading = Loading…
page-not-loaded = This part of the page could not be loaded. Check your connection, and try again.
page-not-in-one-file = This offline page cannot run code. To check your code, use the full site or the command stroke-regions check.
page-back-to-board = Back to the board

## Links

link-go-on = Continue without this link
link-waiting = This board is too large for a link, so it is in this browser's storage, and the storage is not answering. The board will open when it answers.
link-refused = This browser will not put it in the address, so a bookmark would open an earlier board.

## The browser's storage

storage-full = This browser's storage is full.
storage-refused = This browser does not let the page use its storage.
storage-silent = This browser's storage is not answering.
storage-gone = This board is not stored in this browser. A large board stays in the browser where it was made, and old ones are removed. Open its file instead.
storage-named-full = Your named boards fill their { $megabytes } MB of storage, so this board was not saved. None of them was removed. To make room, save one as a file and then delete it.
storage-not-safe = This board is not safe yet. { $reason }
storage-recent-not-safe = These boards may be lost when you close the page. { $reason }
storage-save-file = Save as a file
