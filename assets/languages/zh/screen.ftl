screen-more-ships = 另有 { $count } 艘
screen-chart-last-and-most = { $title }：最近 { $last }，最高 { $most }
screen-star-earned = 已获得
screen-star-not-earned = 未获得

screen-day-not-played = 没玩过
screen-day-unfinished = 未完成
screen-day-given-up = 已放弃
screen-day-made-par = 达标
screen-day-sunk = 已击沉
screen-day-and-outcome =
    { $month }月{ $day }日{ $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }，{ $outcome }
screen-calendar-key = 选一天来玩。星号表示达标。
screen-calendar-title = 最近几周
screen-moves-title = 棋谱

screen-move-by = 由 { $name } 打出
screen-ships-title = 军舰
screen-board-title = 棋盘
screen-cell-filled = 已填
screen-cell-empty = 空
screen-cell-aim = 瞄准点
screen-heat-up-to = 最高 { $percent }
screen-ships-to-find = 要找的船
screen-puzzle-title = 谜题

screen-key-for-total = 用于{ $axis ->
        [row] { " " }{ $label } 行
       *[column] 第 { $label } 列
    }的总数
screen-key-for-cell = 用于该格
screen-keypad-title = 小键盘

screen-cell-not-marked = 未标记
screen-cell-given = 已知
screen-cell-a-guess = 试填
screen-cell-lit = 亮起
screen-cell-will-be-ship = 将标为船
screen-cell-will-be-water = 将标为水
screen-cell-in-the-place-that-is-shown = 在所示位置内
screen-cell-against-the-rules = 违反规则
screen-total =
    { $axis ->
        [row] { $label } 行
       *[column] 第 { $label } 列
    }：总数 { $total }，已标记 { $marked }{ $is_wrong ->
        [yes] ，肯定有误
       *[no] { "" }
    }

screen-ship-sunk = 已沉
screen-ship-afloat = 未沉
screen-ship-hits = 中弹 { $hits } 处
screen-ship-not-placed = 未放置
screen-ship-not-found = 未找到
screen-ship-found = 已找到
screen-ship-hit-by = 中弹于 { $salvos }

screen-dock-title = 船坞
screen-fleet-title = 舰队
screen-window-too-small = 海战棋需要 { $narrow } 或 { $low } 的窗口；当前是 { $size }。请放大窗口，或按 Ctrl-C。
screen-ships-afloat = 还剩 { $count } 艘
screen-ships-afloat-short = 剩 { $count } 艘
screen-weapon-used = 用完
screen-weapon-lost = 失效
screen-ship-at = 在 { $cell }
screen-ship-in-hand = 放置中
screen-shots-to-par = 距标准 { $shots }
screen-shots-over-par = 超出 { $shots }
screen-press-key = 请按下新按键：{ $meaning }
screen-log-is-empty = 还没有记录。
screen-large-solved = 完成

screen-cell-ship-nearly-sunk = { $ship }，即将沉没
screen-cell-ship-in-hand = 正在放置{ $ship }
screen-cell-ship-refused = 正在放置{ $ship }，不能放在这里
screen-cell-labelled = 标有 { $label }
screen-cell-latest-shot = 最近一炮
screen-cell-best-shot = 最佳落点
screen-cell-marked = 已标记
screen-cell-in-weapons-reach = 在武器范围内
screen-cell-sonar-contact = 声呐有回波
screen-cell-noted-as-a-ship = 备注为有舰
screen-cell-noted-as-water = 备注为海水

screen-sample-title = 预览
screen-chart-last = { $title }：最近 { $last }

screen-move-miss = 未中
screen-move-clear = 无舰
screen-move-echo = 回波
screen-move-sunk = 击沉
screen-move-none = 全空
screen-move-hits = 命中
screen-move-hit = 命中
