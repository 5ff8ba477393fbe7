server-needs-a-key = 排位对局需要账号；请用 SSH 密钥或启用 Cookie 的浏览器登录，也可以在房间约战
server-no-leaders = 还没有人上榜。
server-recovery-code-use = 请妥善保管此代码。凭它可在任何浏览器找回账号，也可以用 ssh HOST link CODE。
server-deleting-an-account = 你的名字、密钥、等级分、对局和设置将从本服务器永久删除。
server-no-results = 还没有分出胜负的对局。

server-label-rated = 排位
server-label-fast-clock = 快棋
server-label-slow-clock = 慢棋
server-label-no-clock = 不计时
server-label-in-tournament = 比赛 { $tournament }
server-label-void = 作废
server-game-is-rated = 本局计等级分。
server-game-is-not-rated = 本局不计等级分。
server-own-rules = 这是玩家自定的规则。
server-clock-is-fast = 快棋：每回合 30 秒。
server-clock-is-normal = 常规计时。
server-clock-is-slow = 慢棋：每回合 5 分钟。
server-clock-is-none = 不计时。
server-clock-fast = 快棋
server-clock-normal = 常规
server-clock-slow = 慢棋
server-clock-none = 不计时

server-waiting-for-anyone = 正在等待“{ $rules }”排位对局的对手。
server-waiting-in-tournament = 正在等待你在 { $tournament } 中的下一位对手。
server-waiting-for-person = 正在等待 { $name } 接受对局：{ $conditions }。
server-challenge-from = 来自 { $name } 的挑战：{ $conditions }

server-hunter-sank =
    { $name } 用 { $count } { $unit ->
        [turn] 回合
       *[shot] 炮
    }击沉了你的“{ $rules }”舰队。
server-hunter-sank-with-par =
    { $name } 用 { $count } { $unit ->
        [turn] 回合
       *[shot] 炮
    }击沉了你的“{ $rules }”舰队（标准 { $par }）。
server-hunter-gave-up =
    { $name } 挑战你的“{ $rules }”舰队，{ $count } { $unit ->
        [turn] 回合
       *[shot] 炮
    }后放弃了。
server-hunter-gave-up-with-par =
    { $name } 挑战你的“{ $rules }”舰队，{ $count } { $unit ->
        [turn] 回合
       *[shot] 炮
    }后放弃了（标准 { $par }）。

server-state-waiting = 等待中
server-state-news = 有消息
server-state-others-here = { $count } 人在线
server-nobody-else-here = 现在没有别人在线。
server-here-now = 在线：{ $names }。
server-here-now-and-more = 在线：{ $names }，另有 { $count } 人。
server-activity-wants = 想玩{ $rules }
server-activity-bot = 机器人
server-activity-playing = 对局中
server-activity-bot-playing = 机器人，对局中
server-versus = { $one } 对 { $two }

server-rated-pairing =
    { $by_post ->
        [yes] 排位通信对局，对手是 { $name }（{ $rating }）。
       *[no] 排位对局，对手是 { $name }（{ $rating }）。
    }
server-rated-pairing-in-tournament =
    { $by_post ->
        [yes] { $tournament } 的排位通信对局，对手是 { $name }（{ $rating }）。
       *[no] { $tournament } 的排位对局，对手是 { $name }（{ $rating }）。
    }
server-unrated-pairing =
    { $by_post ->
        [yes] 非排位通信对局，对手是 { $name }。
       *[no] 非排位对局，对手是 { $name }。
    }
server-unrated-pairing-in-tournament =
    { $by_post ->
        [yes] { $tournament } 的非排位通信对局，对手是 { $name }。
       *[no] { $tournament } 的非排位对局，对手是 { $name }。
    }
server-placing-accepts-own-rules = 本局使用玩家自定的规则，布阵即表示接受。
server-pairing-with-anyone = 排位通信对局，等下一位玩家应战。
server-pairing-by-your-invitation = 非排位对局，对手是打开了你的邀请的 { $name }。
server-pairing-by-their-invitation = 非排位对局，对手是邀请你的 { $name }。

server-new-rating =
    { $you ->
        [yes] 你 { $rating }（{ $change }）
       *[no] { $name } { $rating }（{ $change }）
    }
server-new-ratings = 等级分：{ $one }，{ $two }。
server-time-left =
    { $you ->
        [yes] 你的时间 { $time }
       *[no] { $name } 的时间 { $time }
    }
server-time-left-short =
    { $you ->
        [yes] 你 { $time }
       *[no] 对方 { $time }
    }

server-todays-fleet = 今日舰队
server-fleet-of-date =
    { $year }年{ $month }月{ $day }日{ $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }的舰队
server-games-played = { $count } 局
server-daily-score = { $count } 炮，标准 { $par }
server-provisional-note = 带 ? 的等级分还不稳定：需要更多或更近期的对局。

server-recovery-code-is = 你的恢复码是：
server-way-back = 如果掉线，用命令 resume { $code } 即可回来。

server-former-player = 已注销玩家
server-next-player = 下一位玩家

server-challenged-is-unknown = { $name } 没来过本服务器，你的挑战仍在等待；请检查名字是否写对
server-challenged-is-away = { $name } 还没上线，你的挑战仍在等待
server-challenged-is-playing = { $name } 正在对局，你的挑战仍在等待
server-offer-left-already = 你已经留过一局这套规则的对局
