campaign-mission-title = 第 { $number } 关：{ $name }
campaign-opponent =
    { $level ->
        [cadet] 对手是学员。
        [officer] 对手是军官。
        [captain] 对手是舰长。
       *[admiral] 对手是上将。
    }
campaign-opponent-fires-first =
    { $level ->
        [cadet] 学员先开炮。
        [officer] 军官先开炮。
        [captain] 舰长先开炮。
       *[admiral] 上将先开炮。
    }
campaign-goal-win = 获胜
campaign-goal-shot-choice = 选点达到 { $least }/100 分
campaign-goal-shot-choice-scored = 选点 { $score } 分，需要 { $least } 分
campaign-goal-win-within = { $turns } 回合内获胜
campaign-goal-keep-afloat = 保住一艘{ $ship }并获胜
campaign-goal-sink-first = 最先击沉{ $ship }
campaign-goal-met = 达成：{ $goal }
campaign-goal-missed = 未达成：{ $goal }
campaign-stars = { $stars } 星
campaign-stars-of = { $stars }/{ $total } 星
campaign-stars-earned = 获得 { $stars }/3 星：
campaign-mission-not-open = 第 { $number } 关尚未解锁；请先在第 { $furthest } 关拿到一颗星
campaign-lesson-place = 先把军舰藏到敌人想不到的地方。
campaign-lesson-rotate = 军舰可以横放，也可以竖放。把这艘转一下。
campaign-lesson-fire = 敌人也藏了同样的军舰。抢先把它们击沉吧。
campaign-lesson-spread-out = 未中。每艘军舰至少两格长，所以隔一格再打。
campaign-lesson-try-beside = 命中了！这艘舰的其余部分就在它的上、下、左或右。
campaign-lesson-follow-the-line = 命中两处就能看出朝向。朝这条线的一端开炮。
campaign-lesson-find-the-next = 击沉！到最开阔的海面找下一艘吧。
campaign-help = 每关有三颗星，可以分几次拿齐。拿到一颗星就能解锁下一关。教练会给你的选点打分，满分 100，与是否命中无关。
campaign-title = 战役
campaign-loading = 正在展开海图。
campaign-not-open = 未解锁
campaign-how-to-open = 在上一关拿到一颗星即可解锁。
campaign-button-continue = 继续
campaign-button-begin = 起航
campaign-button-mission = 任务
