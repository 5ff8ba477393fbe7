rulefile-out-of-range = { $key } 是 { $number }；请设为 { $least } 到 { $most }
rulefile-drawing-too-large =
    { $key ->
        [pattern] 范围
       *[shape] 形状
    }宽 { $width } 高 { $height }；宽和高都不能超过 { $max_side }
rulefile-drawing-has-other-symbols =
    { $key ->
        [pattern] 绘制范围时，用 # 表示格子，用 . 表示空位
       *[shape] 绘制形状时，用 # 表示格子，用 . 表示空位
    }
rulefile-drawing-is-empty =
    { $key ->
        [pattern] 范围里没有格子；请用 # 画出每一格
       *[shape] 形状里没有格子；请用 # 画出每一格
    }
rulefile-name-length = 名称有 { $length } 个字符；应为 1 到 { $most } 个
rulefile-name-has-hash =
    { $owner ->
        [weapon] # 在炮击列表中表示注释；武器名里不能有它
       *[ship] # 在炮击列表中表示注释；舰名里不能有它
    }

rulefile-name-has-comma = 逗号和分号用来分隔齐射的总数；名称里不能有它们
rulefile-namesake-of-other-length = 已有长度不同的军舰叫“{ $name }”；请给其中一艘改名
rulefile-namesake-of-other-shape = 已有形状不同的军舰叫“{ $name }”；请给其中一艘改名
rulefile-bad-letter = 代号须是一个可见字符，如 "c"
rulefile-too-many-ships = 这样共有 { $count } 艘军舰；舰队最多 { $most } 艘
rulefile-ship-too-long = “{ $name }”比 { $size } 的棋盘还长；最多 { $longest } 格
rulefile-ship-in-pieces = “{ $name }”断开了；请让各格边挨边连在一起
rulefile-ship-too-large = “{ $name }”比 { $size } 的棋盘还大；请改小一些
rulefile-length-and-shape = “{ $name }”既有长度又有形状；请去掉一项
rulefile-no-length = “{ $name }”没有长度；请加上长度或形状
rulefile-no-ships = 没有军舰；请添加含 name 和 length 的 [[ships]] 表
rulefile-too-few-cells =
    { $has_land ->
        [yes] 舰队需要 { $cells } 格，而 { $size } 棋盘的水域只有 { $water } 格；请去掉一艘军舰或一些陆地
       *[no] 舰队需要 { $cells } 格，而 { $size } 棋盘只有 { $water } 格；请扩大棋盘或去掉一艘军舰
    }
rulefile-no-arrangement =
    { $size } 棋盘的{ $has_land ->
        [yes] 水域格数
       *[no] 格数
    }够用，但这些军舰{ $apart ->
        [yes] 无法互不相邻地放下
       *[no] 怎么摆都放不下
    }；{ $has_land ->
        [yes] 请去掉一艘军舰或一些陆地
       *[no] 请扩大棋盘或去掉一艘军舰
    }
rulefile-fit-unsettled =
    舰队太挤，无法确定能否{ $apart ->
        [yes] 互不相邻地放下
       *[no] 放下
    }；{ $has_land ->
        [yes] 请去掉一艘军舰或一些陆地
       *[no] 请扩大棋盘或去掉一艘军舰
    }

rulefile-too-many-weapons = 武器最多 { $most } 种
rulefile-weapon-namesake = 已有武器叫“{ $name }”；请给其中一种改名
rulefile-name-like-a-cell = “{ $word }”会被当成坐标；名称请以词语开头
rulefile-torpedo-with-pattern = 鱼雷沿直线前进；请去掉它的范围
rulefile-no-pattern = “{ $name }”没有范围；请加上，如 pattern = [".#.", "###", ".#."]
rulefile-no-such-ship = 舰队里没有“{ $given }”；请指定其中的一艘
rulefile-pattern-has-no-middle = 范围宽 { $width } 高 { $height }，没有中心格；请把宽和高都设为奇数

rulefile-shots-without-salvo = 只有齐射才有炮数；请把回合改为齐射，或去掉炮数
rulefile-totals-without-salvo = 只有齐射才能报总数；请把回合改为齐射
rulefile-totals-with-outline = 显示残骸会暴露哪一炮命中，与只报总数冲突；请把击沉后改为报出舰名（name）或不告知（silent）
rulefile-totals-with-weapons = 武器会报出每格的结果，与只报总数冲突；请去掉武器，或改为只报命中（cell）或报出舰名（ship）
rulefile-silent-with-shots-by-ships = 每舰一炮会暴露本不告知的击沉；请固定齐射的炮数，如 salvo = 3
rulefile-silent-with-tied-weapon = 随舰沉没的武器会暴露本不告知的击沉；请不要把它与军舰绑定

rulefile-land-unreadable = 陆地应写成格子或连成直线的格子：{ $error }
rulefile-land-off-the-board = { $at } 在棋盘之外，范围是 A1 到 { $last }；请移动这块陆地
