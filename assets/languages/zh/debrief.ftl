debrief-score-against-par = { $score }。{ $verdict }
debrief-won-in-turns =
    { $you ->
        [yes] 你用 { $turns } 回合获胜。
       *[no] { $name }用 { $turns } 回合获胜。
    }
debrief-tip-check-the-fit = 建议：开炮前，先看那里还容不容得下军舰。
debrief-tip-finish-ships = 建议：命中一艘后，先击沉它再找下一艘。
debrief-tip-follow-hits = 建议：命中后，先打空间最大的那一侧。
debrief-tip-open-water = 建议：朝开阔的海面开炮，远离未中的格子。
debrief-unlucky = 你的选点很好，只是运气不佳。
debrief-well-chosen = 你的选点很好，继续保持。
debrief-record-of-pair = 你们的总战绩：{ $record }。
debrief-first-win =
    { $level ->
        [cadet] 你首次战胜了学员！
        [officer] 你首次战胜了军官！
        [captain] 你首次战胜了舰长！
       *[admiral] 你首次战胜了上将！
    }
debrief-best-win = 新纪录，比之前少用 { $shots } 炮！
debrief-games-to-a-rank = 再下 { $games } 局就有军衔。
debrief-rank = 你的军衔：{ $rank }。

debrief-admiral-knew-nothing = 上将只知道一般人爱藏在哪里。
debrief-admiral-found-no-habit = 上将研究过你的对局，没发现什么习惯。
debrief-admiral-noticed = 上将早已发现：{ $habits }。
debrief-last-fleet-tried-first = 你上局用过这个阵形，上将先试的就是它。
debrief-last-fleet-remembered = 你上局用过这个阵形，上将还记得。
debrief-old-fleet-tried-first = 你以前用过这个阵形，上将先试的就是它。
debrief-old-fleet-remembered = 你以前用过这个阵形，上将还记得。
