common-sentence = { $text }。
common-list = { $others } 和 { $last }
common-list-separator = 、
common-you = 你
common-player = 玩家
common-friend = 朋友
common-colon = ：
