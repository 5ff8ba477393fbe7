game-enemy-waters = 敌方海域
game-dead-end = 已放下的军舰让其余的无处可放

game-group-separator = ；
game-versus = { $first } 对 { $second }

game-hunted-fleet = 目标舰队
game-fleet-of =
    { $you ->
        [yes] 你的舰队
       *[no] { $name }的舰队
    }
game-last-enemy-ship = 最后一艘敌舰
game-last-ship-of =
    { $you ->
        [yes] 你的最后一艘
       *[no] { $name }的最后一艘
    }

game-miss = 未中
game-hit = 命中
game-hit-ship = 命中{ $ship }
game-sunk-ship = 击沉{ $ship }
game-hit-your-ship = 命中你的{ $ship }
game-sunk-your-ship = 击沉你的{ $ship }
game-not-told = 未告知
game-hits-on-ship = { $ship } { $hits }
game-sonar-contact = 有回波
game-sonar-clear = 无回波
game-no-hit = 无一命中
game-cell-and-outcome = { $at } { $outcome }
game-missed-cells = { $cells } 未中
game-untold-shots = { $shots } 炮
game-hits-of-shots = { $shots } 炮 { $hits } 中
game-banner-sunk = 击沉{ $ships }

game-firing =
    { $you ->
        [yes] 你开炮
       *[no] { $name }开炮
    }
game-fired-at =
    { $you ->
        [yes] 你炮击 { $cells }：{ $outcome }。
       *[no] { $name }炮击 { $cells }：{ $outcome }。
    }
game-fired-untold =
    { $you ->
        [yes] 你炮击了 { $cells }。
       *[no] { $name }炮击了 { $cells }。
    }
game-fired-salvo =
    { $you ->
        [yes] 你开炮：{ $outcomes }。
       *[no] { $name }开炮：{ $outcomes }。
    }
game-ended-salvo =
    { $you ->
        [yes] 你以 { $at } 结束齐射：{ $outcome }。
       *[no] { $name }以 { $at } 结束齐射：{ $outcome }。
    }
game-used-weapon =
    { $you ->
        [yes] 你使用{ $weapon } { $aim }：{ $outcome }。
       *[no] { $name }使用{ $weapon } { $aim }：{ $outcome }。
    }
game-brief-volley = { $player }：{ $outcomes }。
game-waiting-moves = 待发射：{ $moves }。
game-many-waiting-moves = 待发射：{ $moves }，另有 { $more } 炮。

game-not-finished = 对局尚未结束。
game-called-off = 对局已取消，不计等级分。
game-abandoned = 本局已弃局。
game-win-unchecked = 无法核验 { $name } 的舰队，胜局不计。
game-you-lost = 你输了。
game-won =
    { $you ->
        [yes] 你赢了。
       *[no] { $name }赢了。
    }
game-resigned =
    { $you ->
        [yes] 你认输了。
       *[no] { $name }认输了。
    }
game-out-of-time =
    { $you ->
        [yes] 你超时了。
       *[no] { $name } 超时了。
    }
game-stayed-away =
    { $you ->
        [yes] 你离开太久了。
       *[no] { $name } 离开太久了。
    }
game-bot-forfeits = { $name } 被判负（{ $fault }）。
game-shooting-record = { $player }：{ $shots } 炮，{ $hits } 中
