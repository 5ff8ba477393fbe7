grid-line =
    { $axis ->
        [row] { $label } 行
       *[column] 第 { $label } 列
    }

grid-piece-water = 水
grid-piece-single = 一艘单格船
grid-piece-top = 船的上端
grid-piece-bottom = 船的下端
grid-piece-left = 船的左端
grid-piece-right = 船的右端
grid-piece-middle = 船的中段
grid-piece-any = 船的一部分

grid-no-cells = 无
grid-line-in-words =
    { $axis ->
        [row] { $label } 行
       *[column] 第 { $label } 列
    }，总数 { $total }。船：{ $ship }。未标记：{ $unmarked }。
grid-totals-add-up = 总数对得上。
grid-totals-so-far = 舰队共 { $fleet } 格，各行合计 { $rows }，各列合计 { $columns }。
grid-lengths-of-ships = 各船长度为 { $lengths }。
grid-totals =
    { $axis ->
        [row] 各行总数为 { $totals }。
       *[column] 各列总数为 { $totals }。
    }
grid-count-of-givens = 有 { $count } 个已知格。

grid-title = 你的谜题
grid-help = 填入每个总数，并放上题目印出的图块。隐藏的总数不用填。总数是 12 时，先选“十”再选 2。重复选择同一格可切换图块。
grid-typing-example = 各行 2 0 3、各列 1 4 0 或 B4 o
grid-looking-for-solutions = 正在求解。
grid-one-solution =
    { $grade ->
        [easy] 有唯一解，难度为简单。
        [medium] 有唯一解，难度为中等。
        [hard] 有唯一解，难度为困难。
       *[expert] 有唯一解，难度为专家。
    }
grid-several-solutions = 有多个解：{ $at } 可以是船，也可以是水。
grid-several-solutions-so-far = 目前有多个解。
grid-too-few-clues = 线索太少，数不清有多少个解。
grid-no-solution = 无解。请检查总数、图块和舰队。

grid-key-water = 水
grid-key-single = 单格
grid-key-middle = 中段
grid-key-left = 左端
grid-key-right = 右端
grid-key-top = 上端
grid-key-bottom = 下端
grid-key-any = 任意
grid-key-ten = 十
grid-key-none = 无

grid-no-such-line = “{ $text }”既不是行字母，也不是列号。
grid-cell-is-outside = { $at } 在棋盘之外。
grid-not-in-one-line = { $start } 和 { $end } 不在同一行或同一列。
grid-clue-is-incomplete = 请输入格子和图块，如“B4 o”，或输入总数，如“各行 2 0 3”。
grid-no-such-piece = “{ $text }”不是图块。请用 . ~ o ^ v < > = 或 #。
grid-wrong-count-of-totals =
    棋盘有 { $lines } { $axis ->
        [row] 行
       *[column] 列
    }，你却给了 { $totals } 个总数。
grid-not-a-total = “{ $text }”不是总数。

grid-total-is-too-large =
    { $axis ->
        [row] { $label } 行的总数是 { $total }，超过了该行的格数
       *[column] 第 { $label } 列的总数是 { $total }，超过了该列的格数
    }
grid-totals-are-unequal = 各行总数合计 { $rows }，各列却合计 { $columns }
grid-totals-are-not-the-fleets =
    { $axis ->
        [row] 各行
       *[column] 各列
    }总数合计 { $sum }，舰队却有 { $fleet } 格
grid-unplayable-totals = 此题无解：{ $cause }
grid-unplayable-no-solution = 此题无解；请检查总数、舰队和已知格
grid-unplayable-several-solutions = 此题不止一个解，{ $at } 可以是船，也可以是水；请检查是否漏了已知格
grid-unplayable-too-hard = 此题所需的搜索量超出上限；可能是线索太少

grid-bad-width = 宽度应为数字，却是“{ $text }”
grid-bad-height = 高度应为数字，却是“{ $text }”
grid-bad-longest-ship = 最长那艘船的长度应为数字，却是“{ $text }”
grid-bad-ships-of-a-length = 某种船的数量应为数字，却是“{ $text }”
grid-bad-count-of-ships = 船的数量应为数字，却是“{ $text }”
grid-bad-length = 船的长度应为数字，却是“{ $text }”
grid-bad-total = 总数应为数字，却是“{ $text }”
grid-bad-total-of-line =
    { $axis ->
        [row] { $label } 行的总数应为数字，却是“{ $text }”
       *[column] 第 { $label } 列的总数应为数字，却是“{ $text }”
    }
grid-has-no-cells = 这个棋盘没有格子；最大为 { $limit }x{ $limit }
grid-is-too-large = 这个棋盘太大；最大为 { $limit }x{ $limit }
grid-bad-fleet = 舰队至少要有一艘船，长度为 1 到 { $longest } 格，同一长度最多 { $most } 艘
grid-total-is-far-too-large =
    { $axis ->
        [row] { $label } 行的总数超过了该行的格数
       *[column] 第 { $label } 列的总数超过了该列的格数
    }
grid-too-many-cells = 它的格数超过了 { $width }x{ $height } 的棋盘
grid-fleet-is-unknown =
    有总数被隐藏，无法确定舰队；{ $is_address ->
        [yes] 请给出完整网址，其末尾是舰队
       *[no] 请加上这样一行：fleet 3 2 2 1 1 1
    }
grid-fleet-is-unusual =
    总数合计 { $sum }，而常见的舰队是 10、20 或 35 格；请检查总数，或{ $is_address ->
        [yes] 给出完整网址，其末尾是舰队
       *[no] 加上这样一行：fleet 3 2 2 1 1 1
    }
grid-text-is-too-long = 谜题文本最多 { $most } 字节
grid-several-puzzles = 这里有 { $count } 道谜题；请一次只给一道
grid-id-has-no-colon = 这个 ID 没有冒号，因而没有总数
grid-id-has-wrong-totals = 这个 ID 有 { $found } 个总数，而它的行列需要 { $needed } 个
grid-id-has-wrong-fleet = 这个 ID 列出了 { $given } 种长度的船，却说最长的是 { $longest } 格
grid-id-has-bad-cell = “{ $letter }”不是 ID 中的格子，注意 ID 区分大小写
grid-address-is-cut-short = 这个网址不完整；它需要宽度、高度和线索
grid-address-lacks-totals = 这个网址的总数部分不完整
grid-address-has-a-corner = 有个已知格是弯船的拐角，这里只支持直船
grid-address-has-bent-fleet = 舰队“{ $text }”中有弯船，这里只支持直船
grid-address-has-bent-ship = 船“{ $text }”是弯的，这里只支持直船
grid-address-has-bad-text = “{ $text }”在 puzz.link 网址中没有含义
grid-address-has-wrong-fleet = 这个网址声明有 { $promised } 艘船，却列出了 { $listed } 艘
grid-no-puzzle-here = 这里没有谜题；请给出 Boats ID、puzz.link 网址，或每行带总数、另有一行各列总数的棋盘
grid-lacks-column-totals = 缺少写有各列总数的那一行

grid-in-line = 第 { $number } 行：{ $cause }
grid-line-has-only-totals = 第 { $number } 行：只有总数，而各列总数只能在棋盘上方或下方写一次
grid-line-has-wrong-width = 第 { $number } 行：有 { $cells } 格，而第 { $first } 行有 { $width } 格
grid-line-has-no-total = 第 { $number } 行：两端都没有总数；隐藏的总数请写 -
grid-line-has-two-totals = 第 { $number } 行：格子中间又出现了总数；单格船是字母 o，空白格是英文句点
grid-line-has-wrong-totals = 第 { $number } 行：有 { $totals } 个总数，棋盘却有 { $width } 列
grid-no-such-cell = “{ $field }”中的“{ $character }”不是格子；请用 . ~ o ^ v < > = 或 #
