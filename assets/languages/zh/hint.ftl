hint-look-for-supposition = 在 { $cells } 做个假设试试。
hint-look-at-piece = 看看 { $at } 的已知图块。
hint-look-round = 看看 { $run } 的周围。
hint-look-at-line =
    { $axis ->
        [row] 看看 { $label } 行和它的总数。
       *[column] 看看第 { $label } 列和它的总数。
    }
hint-look-at-fleet = 看看还剩哪些船。
hint-look-at-hidden-totals =
    { $axis ->
        [row] 看看没有总数的那些行。
       *[column] 看看没有总数的那些列。
    }
hint-look-for-places =
    找找剩下的 { $ships } 艘{ $or_more ->
        [yes] 至少 { $length } 格的船
       *[no] { " " }{ $length } 格船
    }能放在哪里。

hint-so = { $because }，所以 { $decision }。
hint-so-the-rest-is-water = { $because }，所以其余都是水。
hint-so-all-is-water =
    { $axis ->
        [row] { $label } 行的总数是 0，所以整行都是水。
       *[column] 第 { $label } 列的总数是 0，所以整列都是水。
    }
hint-whichever-place =
    { $ships ->
        [1] 无论它放在哪一处，都能确定 { $decision }。
       *[other] 无论这些船怎么放，都能确定 { $decision }。
    }
hint-if-then =
    如果 { $at } 是{ $is_ship ->
        [yes] 船
       *[no] 水
    }，{ $steps ->
        [0] 就会发现
       *[other] 推 { $steps } 步就会发现
    }：{ $fault }
hint-but-then = 可这样一来，{ $fault }。
hint-now = 现在{ $places }。
hint-with-places-named = { $places }（{ $names }）
hint-places-but-crowded = { $places }，但{ $crowding }
hint-both-crowdings = { $one }，而且{ $other }

hint-because-middle-lies-one-way = { $at } 是船的中段，而这艘船只有一个朝向可放
hint-because-of-piece =
    { $piece ->
        [water] { $at } 是水
        [single] { $at } 是一艘单格船
        [top] { $at } 是船的上端
        [bottom] { $at } 是船的下端
        [left] { $at } 是船的左端
        [right] { $at } 是船的右端
        [middle] { $at } 是船的中段
       *[any] { $at } 是船的一部分
    }
hint-because-ships-never-touch = 别的船不能挨着 { $run }，斜角也不行
hint-because-line-is-full =
    { $axis ->
        [row] { $label } 行
       *[column] 第 { $label } 列
    }的 { $total } 个船格已经找齐
hint-because-line-needs-all =
    { $axis ->
        [row] { $label } 行要用上剩下的每一格才够 { $total }
       *[column] 第 { $label } 列要用上剩下的每一格才够 { $total }
    }
hint-because-fleet-is-found = 船都已找到
hint-because-middle-has-no-room =
    { $axis ->
        [row] { $label } 行的总数容不下 { $at } 这个中段的两侧
       *[column] 第 { $label } 列的总数容不下 { $at } 这个中段的两侧
    }
hint-because-run-cannot-grow = 剩下的船都不比 { $run } 长
hint-because-run-must-grow = 已经没有 { $length } 格的船了，而 { $run } 只能朝一个方向延伸
hint-because-no-ship-fits = 剩下的船都放不进那里
hint-because-line-is-crowded =
    { $axis ->
        [row] 那里放船会挤掉 { $label } 行需要的格子
       *[column] 那里放船会挤掉第 { $label } 列需要的格子
    }
hint-because-of-hidden-totals =
    减去其他总数，没有总数的{ $axis ->
        [row] 行
       *[column] 列
    }共有 { $cells } 个船格

hint-places-of-missing-ships =
    剩下的 { $ships } 艘{ $or_more ->
        [yes] 至少 { $length } 格的船
       *[no] { " " }{ $length } 格船
    }{ $places ->
        [0] 已无处可放
       *[other] { $is_tight ->
            [yes] 只有
           *[no] 还有
        } { $places } 处可放
    }
hint-places-of-ship-on =
    位于 { $run } 的船{ $places ->
        [0] 已无处可放
       *[other] { $is_tight ->
            [yes] 只有
           *[no] 还有
        } { $places } 处可放
    }

hint-crowding-by-touching =
    { $axis ->
        [row] { $label } 行的这些位置重叠或相邻，只能用 { $usable } 处
       *[column] 第 { $label } 列的这些位置重叠或相邻，只能用 { $usable } 处
    }
hint-crowding-by-touching-in-each = { $lines }中的位置各自重叠或相邻，各只能用 { $usable } 处
hint-crowding-by-total =
    { $axis ->
        [row] { $label } 行的总数只允许用 { $usable } 处
       *[column] 第 { $label } 列的总数只允许用 { $usable } 处
    }
hint-crowding-by-totals = { $lines }的总数各只允许用 { $usable } 处

hint-fault-too-many =
    { $axis ->
        [row] { $label } 行的船格超过了总数 { $total }
       *[column] 第 { $label } 列的船格超过了总数 { $total }
    }
hint-fault-too-few =
    { $axis ->
        [row] { $label } 行凑不够总数 { $total }
       *[column] 第 { $label } 列凑不够总数 { $total }
    }
hint-fault-touching = 两艘船在 { $at } 的斜角挨上了
hint-fault-wrong-shape =
    { $piece ->
        [water] { $at } 不可能是水
        [single] { $at } 不可能是单格船
        [top] { $at } 不可能是船的上端
        [bottom] { $at } 不可能是船的下端
        [left] { $at } 不可能是船的左端
        [right] { $at } 不可能是船的右端
        [middle] { $at } 不可能是船的中段
       *[any] { $at } 不可能是船的一部分
    }
hint-fault-no-such-ship = 舰队里没有 { $run } 这么长的船
hint-fault-extra-ship = { $length } 格的船多了一艘
hint-fault-no-ship-for-run = 剩下的船都不能放在 { $run }
hint-fault-no-room = 剩下的船放不下了

hint-decision-ship = { $cells } 是船
hint-decision-water = { $cells } 是水
hint-decision-both = { $ship } 是船，{ $water } 是水
hint-cell-and-more = { $first } 和另外 { $more } 格

hint-suppose =
    { $is_ship ->
        [yes] 假设 { $at } 是船。
       *[no] 假设 { $at } 是水。
    }
hint-conclusion =
    { $is_ship ->
        [yes] 所以 { $at } 一定是船。
       *[no] 所以 { $at } 一定是水。
    }
hint-only-place = 就是 { $place }。
hint-numbered-place = 第 { $number } 处是 { $place }。
hint-places-blocked = 假设的标记堵住了原先的 { $count } 处位置。
hint-named-places-blocked = 假设的标记堵住了原先的 { $count } 处位置（{ $names }）。
hint-wrong-mark-in-line =
    { $axis ->
        [row] { $label } 行有个标记错了。
       *[column] 第 { $label } 列有个标记错了。
    }
hint-wrong-mark =
    { $is_marked_ship ->
        [yes] { $at } 不是船。
       *[no] { $at } 不是水。
    }
hint-too-long = 往下的推理太长了。下一条提示会直接揭晓一格。
hint-cell-given-away = { $at } 是船的一部分。
hint-under-technique = { $technique }：{ $text }
hint-still-supposing = 仍在假设中。{ $text }
