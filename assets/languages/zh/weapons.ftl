weapons-effect-of-strike = 同时攻击所有标出的格子
weapons-effect-of-sonar = 探测标出的格子里有没有军舰
weapons-effect-of-torpedo = 从边缘直行，直到命中
weapons-aim-with-heading =
    { $at } { $heading ->
        [left] 向左
        [up] 向上
        [down] 向下
       *[right] 向右
    }
weapons-used-up = { $weapon }：已用完。
weapons-lost = { $weapon }：已随{ $ship }沉没。
weapons-left-while-afloat = { $weapon }：还剩 { $uses } 次，{ $ship }未沉时可用。
weapons-left = { $weapon }：还剩 { $uses } 次。
weapons-explained = { $weapon }：{ $effect }。可用 { $uses } 次。
weapons-explained-with-ship = { $weapon }：{ $effect }。可用 { $uses } 次，你的{ $ship }沉没后失效。

weapons-found-clear = { $weapon }已探明 { $at } 没有军舰
weapons-touches-a-wreck = { $at } 紧挨着沉舰，不可能有军舰
