# 棋盘或含有棋盘的文本被拒绝的原因。

error-at = 文本第 { $line } 行第 { $column } 个字符处：{ $reason }
error-unexpected = 出错了：{ $details }
error-memory = 内存不足，无法处理这么大的棋盘。请试试小一些的棋盘。

## 棋盘的大小和格子

board-empty = 棋盘是空的。它至少要有一行和一列。
board-too-many-rows = 棋盘有 { $rows } 行，而上限是 { $limit } 行。
board-too-many-columns = 棋盘有 { $cols } 列，而上限是 { $limit } 列。
board-wrong-cell-count = { $rows }×{ $cols } 的棋盘有 { $expected } 个格子，但给出了 { $found } 个。
board-bad-number = 棋盘第 { $row } 行第 { $col } 列的格子是 { $found }。它必须是数字 0、1 或 2。

## 文本有错误

text-no-board = 没有找到棋盘。请逐行写出 0、1、2 或 / 和 \，或者写一个由各行组成的列表。
text-not-text = 这不是可以读取的文本。请把棋盘保存为 UTF-8 文本或 CSV，不要用图片或工作簿。
text-several-boards = 文本中有 { $count } 个棋盘，但这里只需要一个。
text-bad-digit = 棋盘第 { $row } 行第 { $col } 列的格子是“{ $found }”。它必须是 0、1 或 2。
text-bad-stroke = 棋盘第 { $row } 行第 { $col } 列的格子是“{ $found }”。它必须是 /、\、空格或点。
text-empty-row = 棋盘第 { $row } 行是空的。每行至少要有一个格子。
text-uneven-row = 棋盘第 { $row } 行有 { $cells } 个格子，而第 1 行有 { $cols } 个。各行的长度必须相同。
text-uneven-string = { text-uneven-row }网页可能删掉了一些空格或反斜杠。
text-empty-field = 空字段可能是空白格子，也可能只是填充。请把空白格子写成 0 或点，或者删掉这个字段。
text-row-among-words = 这一行像是棋盘的一行，但还含有“{ $found }”。请让棋盘的每一行单独占一行。
text-wrong-size = 这一行给出的大小是 { $height }×{ $width }，但下面的棋盘是 { $rows }×{ $cols }。
text-extra-row = 上面的棋盘行数已经够了。请删掉这一行，或者在它前面写上下一个棋盘的大小。
text-wrong-case-count = 这一行给出的用例数是 { $expected }，但文本中有 { $cases } 个。请改正这个数，或者删掉这一行。
text-not-a-row = 列表中应该是一行的位置上出现了“{ $found }”。请用同一种写法写出每一行。
text-missing-comma = 这一行前面少了逗号。
text-unclosed-list = 列表没有右括号，可能缺了一部分。
text-lone-backslash = 这一行有一个反斜杠没有像其他的那样写两次。

## 文本有两种读法。$first 和 $second 是这两种读法。

text-a-board = 一个 { $rows }×{ $cols } 的棋盘
text-some-boards = 共 { $count } 个棋盘
text-ask-spaces = 这可能是{ $first }，也可能是{ $second }，因为空格和空行可能是空白格子。请把空白格子写成点。
text-ask-empty-line = 这可能是{ $first }，也可能是{ $second }，因为中间有空行。请删掉空行，或者给每个棋盘加上标题。
text-ask-size = 这可能是{ $first }，也可能是{ $second }，因为第一行可能是大小，也可能是棋盘的一行。请用数字记法，例如 12-21。
text-ask-cases = 这可能是{ $first }，也可能是{ $second }，因为第一行可能是大小，也可能是用例数。请用数字记法，例如 12-21。
text-ask-sides = 这可能是{ $first }，也可能是{ $second }，因为行数和列数对调后也说得通。请把空白格子写成点。
text-ask-header = 这可能是{ $first }，也可能是{ $second }，因为其中可能有行号或列号。请删掉这些编号，或者用数字记法，例如 12-21。
text-ask-comment = 这可能是{ $first }，也可能是{ $second }，因为 // 可能是注释符号。请删掉它，或者把空白格子写成点。
text-ask-doubled = 这可能是{ $first }，也可能是{ $second }，因为 \\ 可能是一条斜线，也可能是两条。请只给出棋盘，每条斜线写一个 \。
text-ask-twice = 这可能是{ $first }，也可能是{ $second }，因为列表在一个字符串里面。请单独给出这个列表。
text-ask-json = 这可能是{ $first }，也可能是{ $second }，因为 JSON 可以把 / 写成 \/。两条斜线请写 \\/，一条请写 /。
text-ask-is-board = 这可能是棋盘，也可能只是周围文本的一部分。请单独给出棋盘。

## 上限

text-too-long = 文本超过了 64 MiB 的上限。
text-too-many-lines = 文本超过了 { $limit } 行的上限。
text-too-many-boards = 文本超过了 { $limit } 个棋盘的上限。
text-too-many-cells = 文本中的棋盘图超过了 { $limit } 个格子的上限。
text-too-many-rows = 棋盘超过了 { $limit } 行的上限。
text-too-many-columns = 棋盘超过了 { $limit } 列的上限。
text-too-large-size = 这个大小超过了每边 { $limit } 个格子的上限。
text-too-tangled = 文本的注释中括号太多，无法查找。请单独给出棋盘。

## 链接和标签

link-cut-short = 这个链接被截断了，棋盘缺了一部分。请重新索取链接，或者索取棋盘文件。
link-wrong-size = 链接中的棋盘是 { $rows }×{ $cols }，与链接给出的大小不符。请重新索取链接。
link-saved = 这个链接指向保存在某个浏览器里的棋盘。请在那个浏览器中打开链接，再把棋盘保存为文件。
link-part-left-out = 链接的一部分被忽略了，它可能被截断过。{ $reason }
tag-names-file = 这个标签从文件加载棋盘。请直接打开那个文件。
tag-one-line = 这个标签里的文本只有一行且含有空格，换行可能被删掉了。请用数字记法，例如 12-21。

## 程序传入的值

input-not-a-board = { $found } 不是棋盘。请传入文本、由各行组成的数组，或者带有 rows、cols 和 cells 的对象。
input-not-text = { $name } 必须是字符串，但它是 { $found }。
input-bad-side = { $name } 必须是从 1 到上限 4096 的整数，但它是 { $found }。
input-not-whole = { $name } 必须是从 { $least } 到 { $most } 的整数，但它是 { $found }。
input-not-chance = { $name } 必须是从 0 到 1 的数，但它是 { $found }。
input-not-one-of = { $name } 必须是 { $known } 之一，但它是 { $found }。
input-bad-row = 第 { $row } 行必须是含 { $cols } 个格子的数组，但它是 { $found }。
input-row-not-text = 第 { $row } 行必须像第 1 行一样是字符串，但它是 { $found }。
input-line-break = 有一行中含有换行符。请每行传入一个字符串，或者把整个棋盘作为一段文本传入。
