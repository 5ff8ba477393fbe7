tournament-tournaments-need-an-account = 参加比赛需要账号；请用 SSH 密钥或启用 Cookie 的浏览器登录
tournament-tie-breaks = 胜一局得 2 分。同分时，相互交手胜局多者在前，其次是负局少者在前。未参战的排在最后。
tournament-waiting-for-the-start = 你已报名。主办者宣布开始后，就有你的第一局。
tournament-no-entrants = 还没有人加入。

tournament-format-rolling = 积分赛
tournament-format-league = 联赛
tournament-about-rolling = 谁有空就与积分相近的人对战。可以中途加入。
tournament-about-league = 每两人交手一次，即时或通信均可，顺序不限。
tournament-phase-gathering = 报名中
tournament-phase-running = 进行中
tournament-phase-finishing = 最后几局
tournament-phase-over = 已结束
tournament-listing =
    { $format ->
        [league] 联赛，{ $count } 人，{ $phase }
       *[rolling] 积分赛，{ $count } 人，{ $phase }
    }
tournament-size =
    { $format ->
        [league] 联赛，共 { $count } 人。
       *[rolling] 积分赛，共 { $count } 人。
    }
tournament-join-or-watch = 可以加入，也可以观战。
tournament-see-standings = 查看积分榜。
tournament-clock-not-started = 未开始
tournament-clock-gathering = 未开始，{ $count } 人已加入
tournament-clock-time-left =
    还剩 { $count } { $unit ->
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }
tournament-clock-last-games = 最后几局
tournament-clock-over = 结束
tournament-terms =
    { $conditions }，为期 { $count } { $unit ->
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }。
tournament-bots-may-join = 机器人可以加入。
tournament-winner = { $name } 赢得了 { $tournament } 的冠军。
tournament-winners = { $names } 并列第一。
tournament-played-out = 所有人都已交过手。比赛将持续到时间用完，或由 { $organiser } 结束。
tournament-join-at = 加入地址 { $address }
tournament-bot-entrant = { $name }（机器人）
tournament-player-ready = 就绪
tournament-player-playing = 对局中
tournament-player-left = 退赛
tournament-yet-to-play = { $name } 还没交手的有 { $opponents }。
tournament-yet-to-play-and-more = { $name } 还没交手的有 { $opponents }，另有 { $count } 人。
tournament-headline-not-started = { $tournament }：未开始。
tournament-headline-time-left =
    { $tournament }：还剩 { $count } { $unit ->
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }。
tournament-headline-last-games = { $tournament }：最后几局。
tournament-headline-over = { $tournament }：已结束。
tournament-organiser = 主办者是 { $name }。

tournament-heading-place = 名次
tournament-heading-name = 名字
tournament-heading-points = 积分
tournament-heading-wins = 胜
tournament-heading-losses = 负
tournament-help = 加入后，准备好了就选“对战”。胜一局得 2 分。同分时，相互交手胜局多者在前，其次是负局少者在前。选择一位玩家可以观战；在联赛中，还可以约对方下通信对局。
tournament-standings = 积分榜
tournament-place = 第 { $place } 名
tournament-won-and-lost = { $wins } 胜 { $losses } 负
tournament-points = { $points } 分

tournament-button-join = 加入
tournament-button-play = 对战
tournament-button-play-part = 轮到你下
tournament-button-choices = 选项
tournament-button-results = 赛果
tournament-watch-player = 观看 { $name } 的对局
tournament-play-player-by-post = 与 { $name } 下通信对局
tournament-remove-player = 移除 { $name }
tournament-confirm-remove = 移除
tournament-remove-warning = 该玩家将从积分榜上永久移除，但已开始的对局仍会下完。
tournament-start = 开始比赛
tournament-join = 加入
tournament-play-now = 立即对战
tournament-play-part = 继续你的通信对局
tournament-play-by-post = 发起通信对局
tournament-watch-top-game = 观看榜首对局
tournament-see-results = 赛果
tournament-share-link = 分享链接
tournament-take-a-break = 休息一下
tournament-leave = 退出比赛
tournament-confirm-leave = 退赛
tournament-leave-warning = 不会再为你安排对局。积分保留，你还可以重新加入。
tournament-end = 立即结束
tournament-confirm-end = 结束
tournament-end-warning = 不再开始新的对局。进行中的对局仍然有效，之后排名即为最终结果。

tournament-plan-help = 设置好比赛，然后选择“创建”。你会得到一个供大家加入的链接。作为主办者，由你宣布开始，你还可以移除玩家或作废赛果。
tournament-plan-title = 新建比赛
tournament-plan-name = 名称
tournament-plan-format = 赛制
tournament-plan-length = 时长
tournament-plan-rules = 规则
tournament-plan-clock = 计时
tournament-plan-rated = 排位
tournament-plan-bots = 允许机器人
tournament-plan-create = 创建
tournament-plan-yes = 是
tournament-plan-no = 否
tournament-plan-about-name = 它会出现在加入比赛的链接里。
tournament-plan-about-length = 从你宣布开始时算起。
tournament-plan-about-rated = 比赛中的对局是否影响等级分。
tournament-plan-about-bots = 机器人是别人编写的下棋程序。
tournament-plan-about-create = 之后大家就能加入，人齐了由你宣布开始。

tournament-made = 比赛 { $tournament } 已创建。等大家加入后就开始吧。
tournament-joined = 你已加入 { $tournament }。
tournament-left = 你已退出 { $tournament }。积分保留，你还可以重新加入。
tournament-left-and-resigned = 你已退出 { $tournament }，未下完的对局按认输处理。已有赛果仍然有效。
tournament-started = 比赛 { $tournament } 已开始。
tournament-ended = { $tournament } 不再开始新的对局。进行中的对局仍然有效。
tournament-entrant-removed = 你已将 { $name } 移出 { $tournament }。其已开始的对局仍会下完。
tournament-void-set =
    { $is_void ->
        [yes] 赛果 { $number } 已作废。
       *[no] 赛果 { $number } 已重新计入。
    }
tournament-heading-won-lost = 胜-负
