result-help = 对局结束。复盘会显示双方胜率的变化，并逐炮指出哪里有更好的落点。
result-game-over = 对局结束
result-chance-of-winning =
    { $you ->
        [yes] 你的胜率
       *[no] { $name }的胜率
    }

result-large-winner = { $name } 胜
result-large-victory = 胜利
result-large-defeat = 失败
result-large-gave-up = 放弃
result-large-under-par = 出色
result-large-on-par = 达标
result-large-over-par = 未达标
result-large-sunk = 完成

result-expected-title = 上将对你的军舰的预判
result-expected-key = 数字是上将开炮前认为该格有舰的概率。
result-expected-fairness = 上将在对局中绝不会看到你的舰队。他会记住你下完的对局中的阵形，你可以在“设置”中关闭这项功能。

result-button-rematch = 再战
result-button-next-game = 下一局
result-button-missions = 任务
result-button-try-again = 重试
result-button-play-that-day = 玩这一天
result-button-hide-a-fleet = 出题
result-button-review = 复盘
result-button-copy-result = 复制成绩
result-button-boards = 棋盘
result-button-result = 结果
result-button-day = 日期
result-button-his-guess = 上将预判
