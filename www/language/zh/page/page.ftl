## The header

page-title = 斜线区域
page-lede = / 和 \ 能把棋盘切成几个区域？
page-tour = 开始导览
# The name of this language, in this language.
page-language = 中文
page-tools = 工具
page-draw = 绘制
page-learn = 学习
page-share = 分享
page-close-tools = 关闭工具
page-close-lesson = 关闭讲解

## The front page

page-click-a-cell = 点击一个格子
page-tap-a-cell = 轻点一个格子
page-how-to-click = 点击格子，改变其中的斜线。
page-how-to-picture = 空白格子先变成 /，再变成 \。
page-how-to-drag = 拖动可以连续画线。斜线围成环，就多出一个区域，并有自己的颜色。
page-site = 本站的其他内容
page-course = 课程
page-write-slides = 编写幻灯片
page-article = 英文文章
page-manual = 英文手册

## Messages

page-messages = 消息
page-dismiss = 知道了
page-loading = 正在加载…
page-not-loaded = 页面的这一部分加载失败。请检查网络连接，然后重试。
page-not-in-one-file = 这个离线页面不能运行代码。要检查代码，请使用完整的网站，或使用命令 stroke-regions check。
page-back-to-board = 返回棋盘

## Links

link-go-on = 忽略这个链接
link-waiting = 这个棋盘太大，放不进链接，所以保存在浏览器的存储中，但存储没有响应。存储恢复响应后，棋盘会自动打开。
link-refused = 浏览器不允许把它写入地址栏，所以书签会打开较早的棋盘。

## The browser's storage

storage-full = 浏览器的存储空间已满。
storage-refused = 浏览器不允许本页面使用存储。
storage-silent = 浏览器的存储没有响应。
storage-gone = 这个棋盘不在本浏览器中。大棋盘只保存在绘制它的浏览器里，而且旧的会被清除。请改为打开棋盘文件。
storage-named-full = 已命名的棋盘占满了 { $megabytes } MB 的存储空间，所以这个棋盘没有保存。已命名的棋盘都还在。要腾出空间，请先把其中一个保存为文件，再删除它。
storage-not-safe = 这个棋盘还没有保存好。{ $reason }
storage-recent-not-safe = 关闭页面后，这些棋盘可能会丢失。{ $reason }
storage-save-file = 保存为文件
