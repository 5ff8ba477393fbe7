character-cadet-own-first-hit-1 = 我打中了！你看见了吗？
character-cadet-own-first-hit-2 = 中了！真的中了！
character-cadet-own-first-hit-3 = 轰！跟书上写的一样！
character-cadet-own-first-hit-4 = 我要写信告诉家里！
character-cadet-own-dry-spell-1 = 大海可真大呀，是吧？
character-cadet-own-dry-spell-2 = 下一炮准中，我有预感！
character-cadet-own-dry-spell-3 = 又是水花！水花也挺好看。
character-cadet-own-dry-spell-4 = 这炮口没装反吧？
character-cadet-own-sinking-1 = 沉了！对不起，可我好开心！
character-cadet-own-sinking-2 = 沉啦！是我自己打的！
character-cadet-own-sinking-3 = 整整一艘！有奖章吗？
character-cadet-own-sinking-4 = 好耶！大家都上救生艇了吗？
character-cadet-own-last-ship-1 = 只剩一艘？我腿都抖了！
character-cadet-own-last-ship-2 = 还差一艘！冷静，冷静！
character-cadet-own-last-ship-3 = 就剩一艘啦！藏好了吗？
character-cadet-own-last-ship-4 = 最后一艘，快出来吧！
character-cadet-own-comeback-1 = 我追上了！怎么做到的？
character-cadet-own-comeback-2 = 快看，我领先啦！
character-cadet-own-comeback-3 = 都说别放弃，真管用！
character-cadet-own-comeback-4 = 刚才还落后，这就反超啦！
character-cadet-own-win-1 = 我赢了？我赢了！再来一局吧？
character-cadet-own-win-2 = 这是最好玩的一局！
character-cadet-own-win-3 = 谢谢你！我学到好多！
character-cadet-own-win-4 = 同学们肯定不敢相信！
character-cadet-player-first-hit-1 = 哎哟！你怎么知道的？
character-cadet-player-first-hit-2 = 咦？它本来就会冒烟吗？
character-cadet-player-first-hit-3 = 好准！不对，糟了！
character-cadet-player-first-hit-4 = 水桶放哪儿了？
character-cadet-player-dry-spell-1 = 加油！我也老打不中。
character-cadet-player-dry-spell-2 = 别灰心！它们就在这片海里。
character-cadet-player-dry-spell-3 = 不过这些水花真漂亮！
character-cadet-player-dry-spell-4 = 你马上就会打中，肯定的！
character-cadet-player-sinking-1 = 那艘我才刚刷好漆！
character-cadet-player-sinking-2 = 哇！能教教我吗？
character-cadet-player-sinking-3 = 幸好我游泳考及格了！
character-cadet-player-sinking-4 = 哎呀，谁去告诉舰长？
character-cadet-player-last-ship-1 = 只剩一艘了！大家抓稳！
character-cadet-player-last-ship-2 = 呀！就剩这一艘了！
character-cadet-player-last-ship-3 = 最后一艘！我才不怕……吧。
character-cadet-player-last-ship-4 = 我闭上眼，你还看得见它吗？
character-cadet-player-comeback-1 = 咦，刚才还是我领先呢！
character-cadet-player-comeback-2 = 你追上来了！真厉害！
character-cadet-player-comeback-3 = 你怎么跑到我前面去了？
character-cadet-player-comeback-4 = 哇，好一个大反超！
character-cadet-player-win-1 = 你太棒了！再来一局？
character-cadet-player-win-2 = 打得好！我今晚要加练。
character-cadet-player-win-3 = 你赢了！能给我签个名吗？
character-cadet-player-win-4 = 总有一天我会像你一样棒！

character-officer-own-first-hit-1 = 命中目标。已记入日志。
character-officer-own-first-hit-2 = 首次命中，分秒不差。
character-officer-own-first-hit-3 = 发现目标。全体稳住。
character-officer-own-first-hit-4 = 命中一发。没有白练。
character-officer-own-dry-spell-1 = 十发未中。我去核对海图。
character-officer-own-dry-spell-2 = 暂无收获。继续执行。
character-officer-own-dry-spell-3 = 各炮位暂无战果可报。
character-officer-own-dry-spell-4 = 手册里没写这种情况。
character-officer-own-sinking-1 = 击沉一艘。放救生艇。
character-officer-own-sinking-2 = 目标沉没。各位干得利落。
character-officer-own-sinking-3 = 这艘可以从清单上划掉了。
character-officer-own-sinking-4 = 照章击沉。见第四章。
character-officer-own-last-ship-1 = 还剩一个目标。保持警戒。
character-officer-own-last-ship-2 = 还差一艘。请先别欢呼。
character-officer-own-last-ship-3 = 仅余一艘。继续搜索。
character-officer-own-last-ship-4 = 清单最后一项。打起精神。
character-officer-own-comeback-1 = 我们已回到预定航线。
character-officer-own-comeback-2 = 差距已消除。各位辛苦。
character-officer-own-comeback-3 = 取得领先，稍有晚点。
character-officer-own-comeback-4 = 秩序恢复正常。
character-officer-own-win-1 = 演习结束。感谢参与。
character-officer-own-win-2 = 记一场胜利。你打得不错。
character-officer-own-win-3 = 解除战备。明天老时间？
character-officer-own-win-4 = 任务完成。双方都来杯热可可。
character-officer-player-first-hit-1 = 我舰中弹。消防组就位！
character-officer-player-first-hit-2 = 请报告受损情况。
character-officer-player-first-hit-3 = 命中有效。时间已记下。
character-officer-player-first-hit-4 = 计划里可没有这一项。
character-officer-player-dry-spell-1 = 耐心些。未中也是情报。
character-officer-player-dry-spell-2 = 按部就班，总能找到。
character-officer-player-dry-spell-3 = 一时没有战果，很正常。
character-officer-player-dry-spell-4 = 振作些。范围正在缩小。
character-officer-player-sinking-1 = 损失一艘。全员平安。
character-officer-player-sinking-2 = 这下要填好多表了。
character-officer-player-sinking-3 = 好炮法。我会写进报告。
character-officer-player-sinking-4 = 排成一队，上救生艇！
character-officer-player-last-ship-1 = 还剩一艘。不许乱跑。
character-officer-player-last-ship-2 = 只剩一艘。坚守岗位。
character-officer-player-last-ship-3 = 最后一艘。穿好救生衣。
character-officer-player-last-ship-4 = 点名完毕：实到一艘。
character-officer-player-comeback-1 = 你追上了。我得重订计划。
character-officer-player-comeback-2 = 这一点我没有算到。
character-officer-player-comeback-3 = 漂亮的反超，教科书水准。
character-officer-player-comeback-4 = 更正日志：你领先。
character-officer-player-win-1 = 你赢了。向你敬礼。
character-officer-player-win-2 = 打得好。这局我要仔细研究。
character-officer-player-win-3 = 日志会写明：你当之无愧。
character-officer-player-win-4 = 满分。申请再战一局。

character-captain-own-first-hit-1 = 哈！可算露头了！
character-captain-own-first-hit-2 = 有烟味，可不是我的烟斗！
character-captain-own-first-hit-3 = 上钩喽！该收线了。
character-captain-own-first-hit-4 = 咚咚咚，伙计，开门喽！
character-captain-own-dry-spell-1 = 嘿！怎么净是鱼。
character-captain-own-dry-spell-2 = 我撒网都比这准。
character-captain-own-dry-spell-3 = 谁把大海挪走了？
character-captain-own-dry-spell-4 = 十炮全下了水。都怪海鸥。
character-captain-own-sinking-1 = 沉喽！还真是条好船。
character-captain-own-sinking-2 = 螃蟹有新家喽！
character-captain-own-sinking-3 = 哈哈！伙计们，抛绳救人！
character-captain-own-sinking-4 = 回港可有得讲了！
character-captain-own-last-ship-1 = 这海里还剩一条鱼！
character-captain-own-last-ship-2 = 就剩一艘，躲哪儿去了？
character-captain-own-last-ship-3 = 再打一艘就开饭！
character-captain-own-last-ship-4 = 凭我这把胡子，准能找着它！
character-captain-own-comeback-1 = 风水轮流转啊，伙计！
character-captain-own-comeback-2 = 我可是宝刀未老！
character-captain-own-comeback-3 = 这下我顺风顺水喽！
character-captain-own-comeback-4 = 可别小看老水手！
character-captain-own-win-1 = 痛快！上船来喝碗热汤。
character-captain-own-win-2 = 今天我赢，明天兴许就是你。
character-captain-own-win-3 = 好样的，伙计。再来一局？
character-captain-own-win-4 = 哈哈！你早晚能当舰长。
character-captain-player-first-hit-1 = 哎哟！我的茶都洒了！
character-captain-player-first-hit-2 = 好家伙，挨炮的是咱们！
character-captain-player-first-hit-3 = 当心我的船漆！
character-captain-player-first-hit-4 = 眼力不赖嘛。好！
character-captain-player-dry-spell-1 = 潮有落，就有涨。
character-captain-player-dry-spell-2 = 我也曾一周没打中。接着来！
character-captain-player-dry-spell-3 = 鱼儿们托我向你问好。
character-captain-player-dry-spell-4 = 稳住，伙计。好运会来的。
character-captain-player-sinking-1 = 我的老天！那可是我的宝贝。
character-captain-player-sinking-2 = 快救厨子！还有饼干！
character-captain-player-sinking-3 = 伙计们，脱帽。这炮漂亮。
character-captain-player-sinking-4 = 那艘本来就有点漏水。
character-captain-player-last-ship-1 = 就剩一艘，我奉陪到底！
character-captain-player-last-ship-2 = 关紧舱门！就这点家当了。
character-captain-player-last-ship-3 = 更大的风浪我也见过。就一回。
character-captain-player-last-ship-4 = 最后一艘了。伙计们，快舀水！
character-captain-player-comeback-1 = 哪阵风把你吹上来的？
character-captain-player-comeback-2 = 风头都让你抢喽！
character-captain-player-comeback-3 = 好家伙，让你赶上了！
character-captain-player-comeback-4 = 这才叫乘风破浪！
character-captain-player-win-1 = 心服口服！来，握个手。
character-captain-player-win-2 = 你天生就是航海的料。
character-captain-player-win-3 = 干得好！我说，谁有毛巾？
character-captain-player-win-4 = 这一仗要传遍码头喽！

character-admiral-own-first-hit-1 = 啊，原来在这儿。
character-admiral-own-first-hit-2 = 那一艘，想必是你的。
character-admiral-own-first-hit-3 = 失礼了。那是一艘船吗？
character-admiral-own-first-hit-4 = 这就算开场了。请继续。
character-admiral-own-dry-spell-1 = 我只是在仔细勘测海面。
character-admiral-own-dry-spell-2 = 方才那些是礼炮。
character-admiral-own-dry-spell-3 = 藏得颇好。真叫人费神。
character-admiral-own-dry-spell-4 = 如今我对海水颇有研究。
character-admiral-own-sinking-1 = 抱歉。那是艘漂亮的船。
character-admiral-own-sinking-2 = 它似乎去海底歇着了。
character-admiral-own-sinking-3 = 你可以少擦一艘船了。
character-admiral-own-sinking-4 = 容我吃块点心。
character-admiral-own-last-ship-1 = 还剩一艘。我不着急。
character-admiral-own-last-ship-2 = 你的舰队如今很好数了。
character-admiral-own-last-ship-3 = 再来一艘，然后喝茶。
character-admiral-own-last-ship-4 = 一艘的舰队，贵精不贵多。
character-admiral-own-comeback-1 = 方才只是客气一下。
character-admiral-own-comeback-2 = 这才是应有的座次。
character-admiral-own-comeback-3 = 还是前头的风景好。
character-admiral-own-comeback-4 = 让你久等了。
character-admiral-own-win-1 = 承让。此行十分愉快。
character-admiral-own-win-2 = 欢迎再来。这是真心话。
character-admiral-own-win-3 = 无他，唯手熟尔。
character-admiral-own-win-4 = 你总有一天会赢我。我等着。
character-admiral-player-first-hit-1 = 唔，有点漏风。
character-admiral-player-first-hit-2 = 那里才请人上过漆。
character-admiral-player-first-hit-3 = 知道了。略感意外。
character-admiral-player-first-hit-4 = 你倒是不见外。
character-admiral-player-dry-spell-1 = 莫急。我也曾整年不中。
character-admiral-player-dry-spell-2 = 海太大，不怪你。
character-admiral-player-dry-spell-3 = 你在逐一排除。很对。
character-admiral-player-dry-spell-4 = 我也会打偏，只是少有人提。
character-admiral-player-sinking-1 = 那一艘，我还颇为中意。
character-admiral-player-sinking-2 = 往后就叫它潜艇吧。
character-admiral-player-sinking-3 = 漂亮。叫我刮目相看。
character-admiral-player-sinking-4 = 可惜了我那套好茶具。
character-admiral-player-last-ship-1 = 只剩一艘，倒省了打旗语。
character-admiral-player-last-ship-2 = 竟有几分紧张起来了。
character-admiral-player-last-ship-3 = 我的海军似乎不太够用了。
character-admiral-player-last-ship-4 = 我还是先把茶放下吧。
character-admiral-player-comeback-1 = 我有些怀念你落后的时候。
character-admiral-player-comeback-2 = 我或许放松得早了些。
character-admiral-player-comeback-3 = 哦？这倒新鲜。
character-admiral-player-comeback-4 = 你似乎领先了。怪哉。
character-admiral-player-win-1 = 好棋。这话我不常说。
character-admiral-player-win-2 = 这顶军帽归你了。
character-admiral-player-win-3 = 输了。这滋味倒也奇妙。
character-admiral-player-win-4 = 只怪天公不作美。下得好。

character-observes-same-fleet-1 = 这个阵形，我似乎见过。
character-observes-same-fleet-2 = 你不妨偶尔给军舰挪挪地方。
character-observes-habit-1 = 顺便一提，{ $habit }。
character-observes-habit-2 = 我无意间发现，{ $habit }。

character-habit-you-favour-the-rim = 你偏爱边缘
character-habit-you-keep-away-from-the-rim = 你总避开边缘
character-habit-you-favour-the-top = 你偏爱上方
character-habit-you-favour-the-bottom = 你偏爱下方
character-habit-you-favour-the-left = 你偏爱左侧
character-habit-you-favour-the-right = 你偏爱右侧
character-habit-your-ships-lie-across = 你的军舰常横放
character-habit-your-ships-lie-up-and-down = 你的军舰常竖放
character-habit-you-hide-where-the-last-search-ended = 你爱藏在上局最后搜到的地方
character-habit-you-hide-where-the-last-search-began = 你爱藏在上局最先搜过的地方
character-habit-you-have-favourite-waters = 你有偏爱的海域
character-habit-you-change-little-between-games = 你每局的阵形变化不大
character-habit-you-avoid-your-last-waters = 你会避开上局用过的海域
character-habit-your-ships-never-touch = 你的军舰从不相邻
character-habit-your-ships-seldom-lie-side-by-side = 你的军舰很少并排
character-habit-your-ships-huddle-together = 你的军舰爱挤在一起
character-habit-you-keep-a-fleet-for-a-few-games = 你一个阵形会连用几局
character-habit-you-use-the-same-fleet-every-game = 你每局都用同一个阵形
character-habit-you-go-back-to-old-fleets = 你会重用以前的阵形
character-habit-you-search-the-rim-first = 你总是先搜边缘
character-habit-you-search-the-rim-last = 你总是最后搜边缘

character-cadet-looks =
    { $expression ->
        [pleased] 学员面露喜色。
        [worried] 学员面带忧色。
        [beaten] 学员垂头丧气。
       *[calm] 学员神色平静。
    }
character-officer-looks =
    { $expression ->
        [pleased] 军官面露喜色。
        [worried] 军官面带忧色。
        [beaten] 军官垂头丧气。
       *[calm] 军官神色平静。
    }
character-captain-looks =
    { $expression ->
        [pleased] 舰长面露喜色。
        [worried] 舰长面带忧色。
        [beaten] 舰长垂头丧气。
       *[calm] 舰长神色平静。
    }
character-admiral-looks =
    { $expression ->
        [pleased] 上将面露喜色。
        [worried] 上将面带忧色。
        [beaten] 上将垂头丧气。
       *[calm] 上将神色平静。
    }
character-quoted = “{ $line }”
