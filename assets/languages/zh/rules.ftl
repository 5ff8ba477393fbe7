rules-straight-ship = { $cells } 格
rules-shaped-ship = { $cells } 格，形状为 { $rows }
rules-shape-row-separator = ，下一行{ " " }
rules-fleet-and-board =
    { $size } 棋盘，{ $ships } 艘{ $shaped ->
        [yes] 异形舰
       *[no] 军舰
    }{ $islands ->
        [yes] ，有岛屿。
       *[no] 。
    }
rules-fixed-salvo = 每回合开 { $shots } 炮。
rules-weapons = 武器：{ $weapons }。
rules-named = { $name }：{ $gameplay }
rules-preset-classic = 五艘军舰，每回合一炮，击沉的军舰会显示出来。
rules-preset-tabletop = 会告知击沉了哪艘，但不告知它的位置。
rules-preset-named = 和盒装版一样，会告知命中了哪艘。
rules-preset-patrol = 四艘军舰，对局更短。
rules-preset-quick = 小小棋盘两艘舰，一分钟一局。
rules-preset-russian = 十艘小舰互不相邻，命中可再开一炮。
rules-preset-german = 十艘较大的军舰互不相邻，命中可再开一炮。
rules-preset-pocket = 小棋盘上七艘军舰互不相邻，命中可再开一炮。
rules-preset-salvo = 每回合，你每艘未沉的军舰各开一炮。
rules-preset-pencil = 一次连开数炮，但不告知哪一炮命中。
rules-preset-archipelago = 奇形怪状的军舰藏在岛屿之间。
rules-preset-arsenal = 你还有炸弹、鱼雷和声呐。
rules-never-touch = 军舰互不相邻。
rules-single-shot = 每回合一炮。
rules-fire-again = 命中后可再开一炮。
rules-salvo = 每回合，你每艘未沉的军舰各开一炮。
rules-told-which-ship = 会告知命中了哪艘。
rules-told-totals = 会告知命中了哪些军舰，但不告知是哪一炮。
rules-told-name-of-sunk = 会告知击沉了哪艘，但不告知它的位置。
rules-silent-sinking = 军舰沉没时不会告知。
rules-group-single = 每回合一炮
rules-group-again = 命中后再打
rules-group-salvo = 每回合多炮
rules-group-adventure = 岛屿和武器
rules-group-own = 自定规则
