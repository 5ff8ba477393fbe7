error-no-cell = 没有给出坐标；请写{ $columns ->
        [yes] 列字母和行号
       *[no] 行字母和列号
    }，如 B4
error-not-a-cell = “{ $text }”不是坐标；请写{ $columns ->
        [yes] 列字母和行号
       *[no] 行字母和列号
    }，如 B4
error-cell-out-of-range = “{ $text }”在棋盘之外；行和列从左上角的 A1 算起
error-not-one-cell = 这是 { $count } 格；请只给一格
error-broken-line = 这些格子没有连成一条直线；请给出两端，如 B4-B6
error-not-a-shot = “{ $text }”不是炮击记录；请写“B4 未中”“B4 命中”或“B6 击沉 巡洋舰 B4-B6”
error-unknown-ship = “{ $given }”不是舰名；本规则有{ $known }
error-not-a-shape = 这些格子构不成军舰；每格只写一次，且不超过 { $side } 行 { $side } 列
error-not-an-aim = 请用{ $weapon }瞄准一格，如“{ $weapon } B4”
error-not-a-torpedo-run = 请为{ $weapon }指定边缘的一格和朝内的方向，如“{ $weapon } { $at } 向右”
error-not-totals = “{ $text }”不是带总数的齐射记录；请写“B4 C7: 未中”或“B4 C7: 巡洋舰 1, 驱逐舰 1; 击沉 驱逐舰”
error-not-a-place = “{ $text }”不是军舰的位置；请写两端，如 B4-B6，或起点和方向，如“B4 向下”
error-ship-runs-off =
    { $direction ->
        [left] { $length } 格的军舰从 { $start } 向左会超出棋盘
        [up] { $length } 格的军舰从 { $start } 向上会超出棋盘
        [down] { $length } 格的军舰从 { $start } 向下会超出棋盘
       *[right] { $length } 格的军舰从 { $start } 向右会超出棋盘
    }
error-not-a-shaped-place = “{ $text }”不是异形舰的位置；请给出它的每一格，如 B4+B5+C4
error-too-many-ships = 舰队里没有这么多军舰
error-blank-name = 名字至少要有一个可见字符
error-line-too-long = 这一行太长；最多 { $limit } 字节
error-line-not-text = 这一行不是 UTF-8 文本

error-off-the-board = { $at } 在棋盘之外，范围是 A1 到 { $last }
error-already-fired-at = { $at } 已经打过了
error-wrong-number-of-shots = 本回合应开 { $allowed } 炮，而不是 { $given } 炮
error-game-over = 对局已结束
error-impossible-result = “{ $result }”不可能：{ $reason }
error-land = { $at } 是陆地
error-weapon-spent = { $weapon }已用完
error-weapon-lost = { $weapon }已随{ $ship }沉没
error-nothing-in-reach = { $weapon }在那里够不到任何未知的格子
error-results-for-other-cells = 结果与开炮的格子对不上
error-no-odds-in-a-hunt = 搜猎时不能查看概率
error-no-odds-when-rated = 排位对局不能查看概率
error-no-odds-by-host = 房主不允许本局查看概率
error-no-post-with-shots-by-ships = 本规则不能用于通信对局，因为双方的搜猎互相影响：每艘未沉的军舰各开一炮
error-no-post-with-tied-weapon = 本规则不能用于通信对局，因为双方的搜猎互相影响：有武器与军舰绑定

error-result-too-few-cells = 剩下的格子容不下未沉的军舰
error-result-cell-found-clear = 声呐已探明那一格没有军舰
error-result-touches-a-wreck = 那一格紧挨着沉舰
error-result-any-ship-would-sink = 无论是哪艘军舰，都该沉了
error-result-cells-unaccounted-for = 这样会有军舰的格子对不上
error-result-sinking-told-as-hit = 本规则把击沉报为命中
error-result-no-sinking-told = 本规则不报击沉
error-result-only-totals-told = 本规则只报齐射的总数
error-result-each-shot-told = 本规则要报每一炮的结果
error-result-ship-not-named = 本规则不报舰名
error-result-more-hits-than-shots = 命中数多于炮数
error-result-sunk-without-a-hit = 有军舰没中弹就沉了
error-result-no-such-ship-afloat = 未沉的军舰中没有这一艘
error-result-more-hits-than-cells = 命中数多于该舰的格数
error-result-ship-would-sink = 那艘军舰应该已经沉了
error-result-too-few-hits-to-sink = 那艘军舰中弹不够，还不会沉
error-result-needs-outline = 本规则会显示沉舰的位置，请加上它的格子，如 B4-B6
error-result-hits-are-not-that-ship = 那里的命中拼不成这艘军舰
error-result-needs-name = 本规则要报舰名，如“B4 命中 巡洋舰”
error-result-differs-from-fleet = 按实际阵形应是另一个结果

error-diagonal = { $from } 到 { $to } 是斜线；军舰须沿一行或一列放置
error-too-short = 太短了：{ $ship }要占 { $length } 格，而不是 { $given } 格
error-too-long = 太长了：{ $ship }要占 { $length } 格，而不是 { $given } 格
error-overlap = 在 { $at } 与{ $ship }重叠了
error-touching = 挨着{ $ship }了；本规则下军舰不得相邻
error-no-such-ship = 舰队没有第 { $number } 艘军舰
error-under-fire = 开炮之后就不能移动军舰了
error-wrong-shape = 这不是{ $ship }的形状，可以放成 { $example }
error-misplaced = { $ship }的位置不对：{ $why }
error-wrong-number-of-ships = 规则里有 { $expected } 艘军舰，而不是 { $given } 艘
