post-leave-by-post = 暂时没有别人想下这种对局。你可以先布阵，留作通信对局，等下一位玩家应战。本局计等级分。

post-row-your-turn = 轮到你（通信）
post-row-offered-to-you = 邀你下通信对局
post-row-not-answered = 未答复
post-row-their-turn = 轮到对方
post-row-to-place = 待布阵
post-row-not-come-yet = 还没来

post-timing = 双方各自有空再下，限 { $days } 天内。
post-your-turn =
    与 { $name } 的通信对局轮到你了。你还有 { $count } { $unit ->
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }。
post-offered-to-you =
    { $rated ->
        [yes] { $name } 邀你下排位通信对局，规则：{ $rules }。
       *[no] { $name } 邀你下通信对局，规则：{ $rules }。
    }
post-offered-to-them =
    已发出邀约，正在等 { $name } 答复，还剩 { $count } { $unit ->
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }。
post-their-turn =
    通信对局轮到 { $name }，还剩 { $count } { $unit ->
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }。
post-to-place-for-anyone = 请布阵，为下一位玩家留一局“{ $rules }”。
post-offered-to-anyone =
    你的“{ $rules }”对局在等人应战，还剩 { $count } { $unit ->
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }。
post-open-offer = { $name } 留下了一局“{ $rules }”排位通信对局。你现在就可以布阵，并搜猎对方的舰队。
post-waits-for-anyone =
    你现在可以离开。对局会等人应战，最多 { $count } { $unit ->
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }。
post-part-done =
    你这边暂时下完了，可以离开。{ $name } 还有 { $count } { $unit ->
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }的时间。
post-sink-the-fleet = 击沉整支舰队。之后 { $name } 会来搜猎你的舰队，更快的一方获胜。
