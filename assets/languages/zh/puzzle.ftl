puzzle-printed-title = 海战棋谜题
puzzle-printed-answers = 答案
puzzle-step-taken = 技巧就是这样。现在把这道题做完吧。
puzzle-rules = 找出隐藏的舰队。边上的总数表示该行或该列有几格是船。船都是直的，互不相邻，斜角也不能挨着。

puzzle-kind =
    { $grade ->
        [easy] { $width }x{ $height } 简单
        [medium] { $width }x{ $height } 中等
        [hard] { $width }x{ $height } 困难
       *[expert] { $width }x{ $height } 专家
    }
puzzle-grade-easy = 简单
puzzle-grade-medium = 中等
puzzle-grade-hard = 困难
puzzle-grade-expert = 专家
puzzle-grade-easy-explained = 只看总数和已知格就够了。
puzzle-grade-medium-explained = 还要考虑剩下哪些船。
puzzle-grade-hard-explained = 需要比较一艘船可能的各个位置。
puzzle-grade-expert-explained = 需要先做假设，再推出矛盾。
puzzle-score =
    { $hints ->
        [0] { $time }，未用提示
       *[other] { $time }，提示 { $hints } 次
    }
puzzle-your-time = 用时：{ $score }。
puzzle-your-best = 你在 { $kind }题中的最佳成绩是 { $score }。
puzzle-new-best = 这是你在 { $kind }题中的最佳成绩！
puzzle-streak = 已连续 { $days } 天。
puzzle-day-solved = 已解出
puzzle-day-begun = 进行中
puzzle-day-new = 新
puzzle-of-the-day = 全凭推理，不靠运气。今天：{ $kind }。
puzzle-no-ship-left = 船已找齐。
puzzle-ships-left = 剩余：{ $lengths }
puzzle-shared = 海战棋谜题（{ $kind }）：{ $score }
puzzle-shared-daily = 海战棋谜题 #{ $number }（{ $kind }）：{ $score }
puzzle-shared-streak = 连续 { $days } 天

puzzle-help = 找出隐藏的舰队。边上的总数表示该行或该列有几格是船。船都是直的，互不相邻，斜角也不能挨着。圆形是单格船，方形是中段，圆头是船的一端，菱形是任意部分。点一下标为水，再点一下标为船，拖动可标记一整排。选择总数，可把该行或该列的其余格子填上水。
puzzle-help-for-touch = 找出隐藏的舰队。边上的总数表示该行或该列有几格是船。船都是直的，互不相邻，斜角也不能挨着。圆形是单格船，方形是中段，圆头是船的一端，菱形是任意部分。点一下标为水，再点一下标为船，拖动可标记一整排。点总数，可把该行或该列的其余格子填上水。双指可缩放和移动棋盘。
puzzle-title = 谜题
puzzle-title-of-technique = 技巧
puzzle-lesson = 教学
puzzle-title-of-daily = 每日谜题
puzzle-getting-ready = 正在准备谜题。
puzzle-looking-for-hint = 正在寻找提示。
puzzle-solved = 解出来了！
puzzle-lesson-wrong-mark = 这个标记不对。请撤销或擦掉。
puzzle-lesson-tap-total = 点它的总数即可填上。
puzzle-lesson-choose-total = 选择它的总数即可填上。
puzzle-lesson-tap-cells = 标记亮起的格子。点一下是水，点两下是船。
puzzle-lesson-click-cells = 标记亮起的格子。点一下是水，点两下是船。
puzzle-lesson-offer = 你的第一道谜题
puzzle-lesson-accept = 教教我
puzzle-lesson-decline = 我会玩

puzzle-nothing-to-undo = 没有可撤销的操作
puzzle-nothing-to-redo = 没有可重做的操作
puzzle-guess-dropped = 已回到试填之前
puzzle-marks-cleared = 标记已清空；用“撤销”可以找回
puzzle-guess-kept = 已保留试填
puzzle-guess-begun = 开始试填；你可以随时退回这里
puzzle-grid-cleared = 棋盘已清空；在棋盘上用“撤销”可以找回
puzzle-no-such-key = 图块是 ~ o = < > ^ v # 之一，总数是数字
puzzle-piece-needs-a-cell = 请先移到格子上，再放图块
puzzle-total-needs-an-edge = 总数在棋盘的右侧和下方

puzzle-button-done = 完成
puzzle-button-copy-result = 复制成绩
puzzle-button-next = 下一题
puzzle-button-ship = 船
puzzle-button-water = 水
puzzle-button-fill = 填水
puzzle-button-hint = 提示
puzzle-button-undo = 撤销
puzzle-button-redo = 重做
puzzle-button-guess = 试填
puzzle-button-keep-guess = 保留试填
puzzle-button-drop-guess = 放弃试填
puzzle-button-clear = 清空
puzzle-button-send = 分享
puzzle-button-fill-in = 填上
puzzle-button-go-on = 继续
puzzle-button-learn = 学习
puzzle-button-skip = 跳过
puzzle-button-play = 开始
puzzle-button-type = 输入
puzzle-button-open-page = 打开页面

puzzle-menu-title = 谜题
puzzle-continue = 继续
puzzle-continue-explained = 你的标记都还在。
puzzle-new = 新谜题
puzzle-new-explained = 只有一个解，完全不用猜。
puzzle-enter = 录入谜题
puzzle-enter-explained = 报纸上的，或好友发来的。
puzzle-lesson-explained = 一道逐步讲解的小题。
puzzle-techniques = 技巧
puzzle-techniques-explained = 每种技巧都配有一道小题。
puzzle-print = 打印谜题
puzzle-print-explained = 可在纸上做的新题，附答案。
puzzle-size = 大小
puzzle-size-explained = 棋盘越大，船越多。
puzzle-grade = 难度
puzzle-setup-size-explained = 棋盘的列数，行数与之相同。
puzzle-setup-rows = 行数
puzzle-setup-rows-explained = 棋盘不是正方形时，请改这一项。
puzzle-setup-fleet = 舰队
puzzle-setup-fleet-explained = 常见的舰队可由总数推出。
puzzle-setup-fleet-value = { $ships } 艘，{ $cells } 格
puzzle-setup-grid = 填写棋盘
puzzle-setup-grid-explained = 填入总数，放上图块。
puzzle-setup-paste = 粘贴
puzzle-setup-paste-explained = ID、puzz.link 网址或文本棋盘。
puzzle-setup-clear = 重新开始
puzzle-setup-clear-explained = 擦掉总数、图块和舰队。
