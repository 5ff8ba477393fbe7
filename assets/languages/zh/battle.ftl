battle-help = 双方轮流开炮，先击沉全部敌舰者获胜。提前选好的炮击会等轮到你时再发射。每一炮后都会自动保存。
battle-help-with-finger = 双方轮流开炮，先击沉全部敌舰者获胜。提前选好的炮击会等轮到你时再发射。每一炮后都会自动保存。用手指点一下瞄准，再点一下开炮。
battle-hunt-help = 用尽量少的炮数找出并击沉隐藏的舰队。没有人会还击。“标准”是最强电脑打出的成绩。不必等炮弹落下就能再开炮。
battle-hunt-help-with-finger = 用尽量少的炮数找出并击沉隐藏的舰队。没有人会还击。“标准”是最强电脑打出的成绩。不必等炮弹落下就能再开炮。用手指点一下瞄准，再点一下开炮。
battle-post-help = 通信对局中，一方先独自击沉整支敌方舰队；另一方随后照常对战，前者的炮击会逐回合重放。你可以随时离开，在期限内从“在线对战”回来即可。

battle-turn = 第 { $number } 回合
battle-shot-of =
    { $you ->
        [yes] 你来开炮
       *[no] { $name }开炮
    }
battle-weapon-of =
    { $you ->
        [yes] 你的{ $weapon }
       *[no] { $name }的{ $weapon }
    }
battle-salvo-of =
    { $you ->
        [yes] 你的齐射 { $marks }/{ $shots }
       *[no] { $name }的齐射 { $marks }/{ $shots }
    }
battle-salvo-short = 齐射 { $marks }/{ $shots }
battle-firing-short = 开炮中
battle-next-player = 下一位：{ $name }
battle-turn-over-short = 回合结束
battle-computer-aims = { $name }正在瞄准
battle-computer-places = { $name }正在布阵
battle-waiting-short = 等待中

battle-best-move = 最佳：{ $best }
battle-weapon-guidance = { $aimed }：{ $effect }。
battle-salvo-ready = 齐射准备就绪。
battle-mark-more = 再标记 { $cells } 格。
battle-time-running-out = 你的时间不多了：{ $time }。

battle-lesson-place-by-touch = 把军舰拖过去，或点一格再点“放置”。
battle-lesson-place-by-keys = 用方向键移动军舰，按 { $confirm } 放下。
battle-lesson-rotate-by-touch = 点“旋转”转向，再把它拖到位。
battle-lesson-rotate-by-keys = 按 { $rotate } 旋转，按 { $confirm } 放下。
battle-lesson-fire-by-touch = 点一格瞄准，再点一下开炮。
battle-lesson-fire-by-keys = 用方向键瞄准敌方海域，再按 { $confirm }。

battle-remark-practice = 练习
battle-remark-resume = resume { $code }
battle-remark-by-post = 通信
battle-remark-rated = 排位
battle-remark-assisted = 有辅助

battle-button-talk = 聊天
battle-button-leave-or-claim = 离开或判胜
battle-button-mute-chat = 聊天静音
battle-button-unmute-chat = 恢复聊天
battle-button-mute = 静音
battle-button-unmute = 取消静音
battle-button-standings = 积分榜
battle-button-lobby = 大厅
battle-button-fire = 开炮
battle-button-mark = 标记
battle-button-unmark = 取消标记
battle-button-undo = 撤销
battle-button-type-a-cell = 输入坐标
battle-button-type = 输入
battle-button-weapon = 武器
battle-button-use = 使用
battle-button-turn = 转向
battle-button-next-weapon = 换武器
battle-button-put-away = 收起
battle-button-skip = 跳过
battle-button-hide-my-fleet-and-pass = 隐藏舰队并换人
battle-button-note = 备注
battle-button-odds = 概率
battle-button-log = 记录
battle-button-resign = 认输
battle-button-take-back = 收回

battle-odds-question = 这会显示军舰最可能在哪里。本局将标为“有辅助”，不计入你的战绩。
battle-odds-declined = 自己来
battle-odds-accepted = 显示概率
battle-resign-hunt-question = 舰队将会亮出，本次尝试就此结束。
battle-resign-question = 本局将记为失败。
battle-resign-declined = 接着下
battle-resign-accepted = 认输

battle-other-game-kept = 你的另一局已保留。
battle-chat-muted = 已将 { $name } 的聊天静音
battle-chat-unmuted = 已恢复显示 { $name } 的聊天
battle-chat-not-sent = 没有连接，“{ $text }”未能发送
battle-too-late-to-call-off = 本局已不能取消
battle-no-win-to-claim = 本局不能申请判胜
battle-closed-with-result = 对局已关闭，结果有效
battle-closed-as-abandoned = 对局已按弃局关闭，双方都不计成绩
battle-cannot-abandon = 只有对方不在的联网对局才能弃局
battle-cannot-resign = 没有可认输的对局；共用键盘的对局不能认输
battle-opponent-uses-odds = { $name } 正在使用概率
battle-opponent-is-back = { $name } 已回来，不能申请判胜
battle-noted = 已备注 { $cells }
battle-no-notes = 只有不告知哪一炮命中的规则才能备注
battle-needs-no-note = { $at } 的情况你已知道，无需备注
battle-daily-not-yet = { $date } 的舰队还没起航；今天是 { $today }
battle-cell-twice = { $at } 重复了
battle-cell-already-waiting = { $at } 已在等待开炮
battle-no-weapon-left = 你没有武器了
battle-typed-text = “{ $text }”
battle-shot-after-the-end = 对局已结束，没有开炮
battle-too-many-waiting = 等待发射的炮已经太多
battle-waiting-shot-dropped = 已取消等待中的一炮：{ $reason }
battle-nothing-fired-at = 没有向 { $target } 开炮：{ $reason }
battle-unfired-as-turn-passed = 该回合已过，没有向 { $cells } 开炮
battle-unfired-as-turn-over = 你的回合已结束，没有向 { $cells } 开炮
battle-unfired-as-game-over = 对局已结束，没有向 { $cells } 开炮

battle-chat-line = { $player }：{ $text }

battle-handover-title = 换人
battle-handover-help = 现在只有被点到名字的玩家可以看屏幕。
battle-pass-the-screen = 请把屏幕交给 { $name }。
battle-pass-the-keyboard = 请把键盘交给 { $name }。
battle-look-away = { $name }，请不要看。
battle-tap-to-place = { $name }，点“就绪”开始布阵。
battle-press-to-place = { $name }，按 { $confirm } 开始布阵。
battle-tap-to-take-turn = { $name }，点“就绪”开始你的回合。
battle-press-to-take-turn = { $name }，按 { $confirm } 开始你的回合。
battle-button-ready = 就绪

battle-connecting-help = 一人创建对局，另一人用房主屏幕上的那行命令加入。
battle-joining-title = 正在加入
battle-hosting-title = 已创建：{ $rules }
battle-friend-runs-one-of = 请对方依次运行，直到连上你：
battle-friend-runs = 请对方运行：
battle-friend-types = 或在“好友对战”的“加入对局”中输入地址和代码。
battle-button-choose-a-line = 选择一行
battle-button-stop-hosting = 停止等待
