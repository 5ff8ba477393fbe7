review-best-aim = “{ $aim }”是最佳选择。
review-better-aim = “{ $aim }”比瞄准 { $at } 更好。
review-best-shot = 命中概率 { $chance }：最佳落点。
review-as-good-as-the-best = 命中概率 { $chance }：不输最佳落点。
review-worse-than-the-best = 命中概率 { $chance }；最佳是 { $best }（{ $best_chance }）。
review-fault-no-room = 剩下的军舰都放不进 { $at }
review-fault-left-unfinished = { $at } 不挨着已命中的 { $hit }，那艘军舰还没打完
review-fault-off-the-line = 命中的 { $behind } 和 { $hit } 连成一线，{ $at } 却不在线上
review-fault-wrong-direction = 命中 { $hit } 后，{ $best } 比 { $at } 更易命中
review-fault-less-room = { $best } 周围比 { $at } 更开阔
review-lucky-mistake = 侥幸命中：{ $fault }。
review-big-mistake = 严重失误：{ $fault }。
review-mistake = 失误：{ $fault }。
review-plan-hunt = { $likelier } 概率更高，但 { $best } 还有助于找到最小的军舰。
review-plan-ending = { $likelier } 概率更高，但 { $best } 能更快结束对局。
review-plan-salvo = { $likelier } 概率更高，但 { $best } 能让落点更分散。
review-plan-totals = { $likelier } 概率更高，但 { $best } 能带来更多信息。
review-shot-choice = 选点 { $score }/100 分（{ $verdict }）
review-verdict-excellent = 优秀
review-verdict-good = 良好
review-verdict-fair = 一般
review-verdict-weak = 较差
review-verdict-wild = 盲目
review-lucky-hit = 侥幸命中。
review-good-luck = 运气好，少用约 { $shots } 炮
review-bad-luck = 运气差，多用约 { $shots } 炮
review-no-luck = 运气不好不坏
review-no-mistakes = 没有失误
review-small-mistakes = { $mistakes } 次小失误
review-big-mistakes = { $mistakes } 次严重失误
review-mixed-mistakes = { $mistakes } 次失误，其中 { $big_ones } 次严重
review-lead-changed = 第 { $turn } 回合局势彻底逆转：{ $shot }
review-game-swung = 转折出现在第 { $turn } 回合：{ $shot }
review-close-game =
    { $you ->
        [yes] 本局势均力敌，没有哪一炮定胜负：你从第 { $turn } 回合起逐渐领先。
       *[no] 本局势均力敌，没有哪一炮定胜负：{ $name }从第 { $turn } 回合起逐渐领先。
    }
review-led-from-the-start =
    { $you ->
        [yes] 本局一边倒：你从开局就领先。
       *[no] 本局一边倒：{ $name }从开局就领先。
    }
review-led-from-a-turn =
    { $you ->
        [yes] 本局一边倒：你从第 { $turn } 回合起一直领先。
       *[no] 本局一边倒：{ $name }从第 { $turn } 回合起一直领先。
    }
review-deciding-useful-miss =
    { $you ->
        [yes] 你打 { $at } 未中，却由此摸清了军舰的位置。
       *[no] { $name }打 { $at } 未中，却由此摸清了军舰的位置。
    }
review-deciding-miss =
    { $you ->
        [yes] 你打 { $at } 未中。
       *[no] { $name }打 { $at } 未中。
    }
review-deciding-sonar =
    { $you ->
        [yes] 你在 { $at } 使用了声呐。
       *[no] { $name }在 { $at } 使用了声呐。
    }
review-deciding-sinking =
    { $you ->
        [yes] 你在 { $at } 击沉一艘军舰。
       *[no] { $name }在 { $at } 击沉一艘军舰。
    }
review-deciding-shot =
    { $you ->
        [yes] 你炮击了 { $at }。
       *[no] { $name }炮击了 { $at }。
    }
review-deciding-hit =
    { $you ->
        [yes] 你命中了 { $at }。
       *[no] { $name }命中了 { $at }。
    }
review-swing =
    { $you ->
        [yes] 你的胜率从 { $before } 变为 { $after }。
       *[no] { $name }的胜率从 { $before } 变为 { $after }。
    }
review-help = 逐步回看对局。? 表示失误，?? 表示严重失误。海面上的数字是该格有舰的概率（百分比）。“选点”衡量落点选得好不好，与是否命中无关：100 为满分。
review-turn-of = 回合 { $turn }/{ $last }
review-shots-and-hits = { $shots } 炮，{ $hits } 中
review-win-chance-title =
    { $you ->
        [yes] 你的胜率
       *[no] { $name }的胜率
    }
review-win-chance =
    { $you ->
        [yes] 你的胜率：{ $chance }
       *[no] { $name }的胜率：{ $chance }
    }
review-win-chance-short = 胜率 { $chance }
review-progress = 正在复盘：已完成 { $percent }%。
review-fired-here =
    { $you ->
        [yes] 这一步你打了 { $at }。
       *[no] 这一步{ $name }打了 { $at }。
    }
review-cell-and-grade = { $at }：{ $grade }
review-give-a-turn = 请输入回合数，范围是 0 到 { $last }
review-replay-title = 回放
review-title = 复盘
review-too-large = 本局太大，服务器无法复盘。
review-fleets-in-place = 舰队已就位。
review-find-a-better-shot = 这里有更好的落点。你能找到吗？
review-ships-stay-hidden = 对局尚未结束，隐藏的军舰不会显示。
review-button-worst-mistake = 最大失误
review-button-moves = 棋谱
review-button-step = 单步
review-button-summary = 总结
review-button-try-it = 试一试
review-button-tell-me = 看答案
review-button-next-mistake = 下个失误
review-button-try-again = 重试
review-button-mistake = 失误
review-button-odds = 概率
review-button-pause = 暂停
review-button-play = 播放
review-button-jump = 跳转
review-no-real-mistake = 复盘没有发现明显的失误
