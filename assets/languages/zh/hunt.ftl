hunt-send-back = 把成绩发回去，再藏一支你自己的舰队吧。
hunt-calendar-key = * 达标，x 放弃

hunt-send-link = 把这个链接发给好友。对方的成绩可在“在线对战”中查看。
hunt-send-line = 把这一行发给好友，对方可以直接运行，或粘贴到菜单里：
hunt-gave-up = 你开了 { $shots } 炮后放弃了。
hunt-sank = 你用 { $shots } 炮击沉了舰队。
hunt-sank-in-turns = 你用 { $turns } 回合、{ $shots } 炮击沉了舰队。
hunt-shots = { $shots } 炮
hunt-turns = { $turns } 回合
hunt-score-with-par = { $score }（标准 { $par }）
hunt-beat-par = 比标准还少 { $gap }！
hunt-matched-par = 正好达标！
hunt-over-par = 比标准多 { $gap }。
hunt-next-fleet-in-minutes = 下一支舰队 { $minutes } 分钟后起航。
hunt-next-fleet-in-hours = 下一支舰队 { $hours } 小时 { $minutes } 分后起航。
hunt-streak = 连续 { $days } 天，最长 { $best } 天。

hunt-today-new = 新
hunt-today-begun = 进行中
hunt-today-given-up = 已放弃
hunt-today-done = { $shots } 炮完成

hunt-weekday =
    { $weekday ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
       *[7] 日
    }
hunt-week = { $month }/{ $day }
hunt-date =
    { $month }月{ $day }日 { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }
hunt-play-today = { $date }：今日舰队
hunt-play-earlier-day = { $date }：当作练习来玩
hunt-calendar-key-in-words = 每天的炮数；* 达标，x 放弃。
