# 代码检查给出的结论。

## 一句话结论

verdict-passed = 通过：试过的 { $boards } 个棋盘（最大 { $side }×{ $side }）全部正确。
verdict-wrong = 答案错误：这个 { $side }×{ $side } 棋盘有 { $expected } 个区域，代码却给出 { $got }。
verdict-error = 运行出错：代码没能算出这个 { $side }×{ $side } 棋盘。正确的区域数是 { $expected }。
verdict-slow = 超时：代码没能按时算完这个 { $side }×{ $side } 棋盘。正确的区域数是 { $expected }。
verdict-not-started = 代码无法编译或加载。
verdict-slow-to-start = 代码没有在限定时间内加载完。
verdict-incomplete = 未检查完：代码在 { $boards } 个棋盘上正确，但其余棋盘无法在这里运行。
verdict-unchecked = 未检查：代码无法在这里运行。这并不表示代码有错。

## 检查发现了什么

verdict-not-a-proof = 这说明代码很可能是对的，但不能算作证明。
verdict-smallest = 在试过的 { $boards } 个棋盘中，没有更小的棋盘出错。
verdict-too-deep = { $side }×{ $side } 及更大的棋盘没有运行，因为递归深度超过了这里的栈空间。代码仍然可能是正确的。可以改用循环加栈或队列，或者换到栈空间更大的环境中检查。
verdict-cut-short = 还没有算完所有棋盘，运行就结束了。请重新检查。
verdict-same-count = 代码对每个棋盘都给出 { $count }。
verdict-low-and-high = 区域数在有些棋盘上偏小，在另一些棋盘上偏大。
verdict-always-low =
    { $amount ->
        [0] 区域数总是偏小。
       *[other] 区域数总是少 { $amount }。
    }
verdict-always-high =
    { $amount ->
        [0] 区域数总是偏大。
       *[other] 区域数总是多 { $amount }。
    }
verdict-sometimes-low =
    { $amount ->
        [0] 出错时，区域数都偏小。
       *[other] 出错时，区域数都少 { $amount }。
    }
verdict-sometimes-high =
    { $amount ->
        [0] 出错时，区域数都偏大。
       *[other] 出错时，区域数都多 { $amount }。
    }
verdict-only-with-falling = 只有在含有斜线 \ 的棋盘上，区域数才会出错。
verdict-only-with-rising = 只有在含有斜线 / 的棋盘上，区域数才会出错。
verdict-only-with-blank = 只有在含有空白格子的棋盘上，区域数才会出错。
verdict-only-without-strokes = 只有在没有斜线的棋盘上，区域数才会出错。
verdict-only-with-enclosed = 只有当某个区域被斜线完全围住时，区域数才会出错。
verdict-only-with-floating-loop = 只有当斜线围成的环不与边框相连时，区域数才会出错。
verdict-only-odd-side = 只有在行数为奇数的棋盘上，区域数才会出错。
verdict-only-even-side = 只有在行数为偶数的棋盘上，区域数才会出错。
verdict-only-large = 只有在 { $side }×{ $side } 及更大的棋盘上，区域数才会出错。
verdict-on-all-such = 试过的这类棋盘全部出错。
verdict-passes-alone = 这个棋盘单独运行时能通过，说明多次调用之间有残留的状态。
verdict-answers-vary = 这个棋盘每次得到的答案不一样，说明多次调用之间有残留的状态。
verdict-state-advice = 请检查是否有全局变量、静态变量、类变量或默认参数没有重置。LeetCode 会在一次运行中多次调用你的函数。
verdict-state = 多次调用之间有残留的状态。
verdict-state-and-error = { $reason }（多次调用之间有残留的状态。）
verdict-test-case = 测试用例：{ $board }
verdict-lesson = 要看这个棋盘的讲解，请在页面地址后加上 { $link }。

## 常见错误

verdict-like-mistake = 在试过的每个棋盘上，代码的结果都与一种常见错误（{ $name }）相同。{ $what }
verdict-mistake-cells = 这个错误把一个格子当成一个整体，而斜线其实把它分成了两半。
verdict-mistake-pixels-1 = 这个错误让一条斜线挡住了整个格子。
verdict-mistake-pixels-2 = 这个错误把每个格子放大成 2×2 个像素，斜线会堵住本应相通的缝隙。用 3×3 个像素就够了。
verdict-mistake-pixels-3-diagonal = 这个错误让洪水填充沿对角线移动，于是填充会穿过斜线。
verdict-mistake-stroke-1-backwards = 这个错误把 / 当成了 \。
verdict-mistake-strokes-swapped = 这个错误把 / 当成了 \，又把 \ 当成了 /。
verdict-mistake-right-meets-right = 这个错误把格子的右三角形连接到下一个格子的右三角形，而不是左三角形。
verdict-mistake-backslash-ignored = 这个错误把 \ 当成了空白格子。常见的原因是反斜杠的转义写错了。
verdict-mistake-blank-half-joined = 这个错误让空白格子仍然分成两半，而没有把四个三角形全部连接起来。
verdict-mistake-right-wraps = 这个错误把一行的最后一个格子连接到了下一行的第一个格子。
verdict-mistake-distinct-parents = 这个错误统计的是不同父节点的个数，而不是根节点的个数。
verdict-mistake-corners-from-zero = 这个错误让区域数从 0 开始，而空白棋盘本来就有一个区域。
verdict-mistake-corners-frame-only = 这个错误只统计与边框相连的环。
verdict-mistake-other = 它的讲解会说明错在哪里。

## 代码中的错误

verdict-as-written = { $text }
verdict-at-line = 第 { $line } 行：{ $reason }
verdict-out-of-time = 时间用完时，代码仍在运行。
verdict-out-of-memory = 代码占用的内存太多。请检查是否有列表或队列在无限增长。
verdict-not-a-count = 函数返回了 { $name }，这不是区域数。
verdict-exception = 代码抛出了未捕获的异常：{ $name }
verdict-stack-overflow = 栈溢出了。请检查是否有无限递归。
verdict-aborted = 程序异常终止。常见的原因是下标越界、函数结束时缺少 return 语句，或断言失败。
verdict-division-by-zero = 代码执行了除以零的运算。
verdict-segmentation-fault = 程序发生了段错误。请检查下标或指针是否有误、是否缺少 return，或者是否有无限递归。
verdict-sanitizer = 内存检测工具 AddressSanitizer 报告了 { $name }，并终止了代码。代码以不允许的方式使用了内存，例如数组下标越界。
verdict-ended = 程序提前结束了（{ $status }）。
verdict-ended-with-error = 程序提前结束了（{ $status }）：{ $error }
verdict-printed-nothing = 程序没有任何输出。
verdict-printed-no-count = 程序最后输出的是“{ $name }”，这不是区域数。
verdict-exits = 代码结束了整个程序。函数应当返回区域数。
verdict-constructor = 类 { $name } 需要一个无参数的构造函数，因为 LeetCode 创建它时不传参数。
verdict-java-parameter = 在 Java 中，regionsBySlashes 必须只有一个参数，类型为 String[]。
verdict-not-in-class = 在 Java 中，regionsBySlashes 必须写在类里，例如 Solution。

## 代码为什么无法在这里运行

verdict-no-function = 代码中没有名为 regionsBySlashes 的函数。请检查函数名的拼写。要检查从标准输入读取数据的程序，请运行 stroke-regions check -- COMMAND。
verdict-reads-input = 这个文件会读取标准输入。请删去这部分，或者用 stroke-regions check -- COMMAND 检查整个程序。
verdict-no-answers = 这次运行没有给出任何答案。请重新检查。
verdict-machine-busy = 运行在不同的棋盘上卡住了好几次。机器可能正忙，请稍后重新检查。
verdict-lacks-module = 代码需要 { $name }，但这里找不到它。请先检查名称的拼写和导入方式。如果都没有错，请安装它，或者删去用到它的代码。
verdict-lacks-package = 需要 npm 包 { $name }，但没有找到。请运行 npm install --global { $name }，然后重新检查。
verdict-lacks-program = 找不到 { $name }。请安装它，或者确认它在 PATH 中。
verdict-lacks-file = 找不到文件 { $name }。请核对文件名和所在的文件夹。
verdict-lacks-version = 这段代码需要 { $name } 或更高版本。请安装后重新检查。
verdict-lacks-newer = 代码用到了 { $name }，而这台机器上的编译器不支持它。LeetCode 的编译器版本较新。请安装新版编译器后重新检查。
verdict-lacks-clang = 这台机器上的编译器处理不了这段代码，LeetCode 使用的 clang 也许可以。请安装 clang++ 后重新检查。编译器的提示是：{ $name }
verdict-lacks-feature = 代码检查无法运行使用了 { $name } 的代码。请换一种写法。
verdict-program-failed = { $name } 在这台机器上无法正常工作：{ $error }
verdict-python-2 = 这看起来是 Python 2 的代码，LeetCode 的语言菜单把它叫作 Python。它在 Python 3 中无法通过，而这里只检查 Python 3。请在 LeetCode 上选择 Python3，并修改代码。
verdict-here = 这里出现的错误是：{ $reason }
verdict-other-language = 这是 { $name } 代码，代码检查不运行这种语言。如果把它写成从标准输入读取数据的程序，就可以用 stroke-regions check -- COMMAND 检查。
verdict-unknown-language = 没有找到用 Python、C++、Java、JavaScript、TypeScript、Go、Rust 或 C 写的 regionsBySlashes 函数。要检查其他程序，请运行 stroke-regions check -- COMMAND。
verdict-not-a-function = check() 需要一个函数，但收到的值的类型是 { $found }。
verdict-unreadable = 无法读取文件：{ $error }
verdict-file-too-large = 文件超过了 1 MiB，对一份题解来说太大了。

## 代码是怎样运行的

verdict-choice =
    { $line ->
        [0] 文件中有不止一个解法。检查的是 { $name }。
       *[other] 文件中有不止一个解法。检查的是第 { $line } 行的 { $name }。
    }
verdict-odd-spaces = 代码中有不换行空格或其他特殊空格，最早出现在第 { $line } 行。它们通常是从网页复制时带来的。这次检查已经把它们修正，但 LeetCode 不会，所以请替换掉它们。
verdict-missing-return = 第 { $line } 行所在的函数可能没有执行 return 语句就结束了。如果用到它的返回值，这个值是不可预测的。请补上 return 语句，或者把函数的返回类型改为 void。
verdict-no-sanitizer = 编译时没有启用 LeetCode 所用的内存检测工具 AddressSanitizer。数组下标越界可能没有被发现。

## 编译后的文件输出的那一行

verdict-line-from-other-file = 这一行来自另一个文件。请运行现在提供的文件。
verdict-no-line = 没有以 answers- 开头的行。如果文件编译失败，编译器给出的行号就是你的代码的行号。
verdict-line-cut-short = 这一行应有 { $expected } 个答案，但只有 { $found } 个。请完整复制，直到 { $end } 为止。如果程序崩溃了，请复制它的全部输出。

## 全班的结果

verdict-class-passed = { $files } 个文件中有 { $passed } 个通过（{ $percent }%）。
verdict-class-unjudged = 有 { $files } 个文件无法在这里检查完，但仍然可能是正确的。
verdict-class-mistake = 有 { $files } 个文件的结果与一种常见错误（{ $name }）相同。{ $what }
verdict-class-wrong = 有 { $files } 个文件答案错误（出错的最小棋盘是 { $side }×{ $side }），且不属于常见错误。
verdict-class-state = 有 { $files } 个文件在多次调用之间有残留的状态。
verdict-class-slow = 有 { $files } 个文件超时。
verdict-class-not-started = 有 { $files } 个文件无法编译或加载。
verdict-class-error = 有 { $files } 个文件抛出了错误或崩溃。
