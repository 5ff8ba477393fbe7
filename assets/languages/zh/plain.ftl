plain-your-choice = 你的选择
plain-back-at-page = 已回到“{ $title }”。
plain-nothing-has-changed = { $title }：没有变化。
plain-you-can-type = 你可以输入：{ $commands }。
plain-can-type-row = 某一项的序号或名称
plain-can-type-step = “下一个 { $number }”或“上一个 { $number }”（更改取值）
plain-can-type-text = { $example } 之类的文字
plain-can-type-back = 返回
plain-can-type-picture = 图片
plain-can-type-sideways = “下一个”或“上一个”（{ $label }）
plain-no-more = 没有更多了。
plain-page-help = 输入“列表”重读本页，“菜单”回到主菜单，或输入“退出”。
plain-more-rows = 输入“更多”查看后面的 { $count } 项。
plain-values = 可选：{ $values }。
plain-empty-line-keeps = 输入空行则保留 { $value }。
plain-leave-field = 输入“返回”离开。
plain-name-a-key = 请指定按键：{ $meaning }。输入一个字符，或 Space 之类的键名。
plain-row-has-gone = “{ $label }”已不在列表中。输入“列表”重读本页。
plain-no-such-row = 没有第 { $wanted } 项。序号是 { $first } 到 { $last }。
plain-several-rows = 有多项叫这个名字。请输入其中一个序号：{ $numbers }。
plain-button-needs-a-row = 请在“{ $button }”后面加上序号。
plain-button-is-disabled = 现在不能这样做。
plain-row-has-no-values = “{ $label }”没有可切换的值。
plain-step-to-change = 输入“下一个 { $label }”或“上一个 { $label }”来更改。
plain-no-such-value = “{ $label }”不能设为“{ $text }”。
plain-no-such-choice = “{ $text }”不是选项。请输入“返回”，或以下之一：{ $labels }。

plain-game-help =
    坐标是{ $columns ->
        [yes] 列字母加行号
       *[no] 行字母加列号
    }，如 B4。军舰的位置写两端，如 B4-B6，
    或写起点和方向，如“B4 向下”。一行可以写多艘军舰。
    棋盘     双方棋盘：. 没打过，M 未中，H 命中，X 击沉，S 你的军舰，- 不可能有舰
    行 { $row }     用文字描述双方棋盘的一行
    列 { $column }     用文字描述双方棋盘的一列
    命中     未沉军舰的中弹处
    舰队     双方舰队的状况
    上回合   双方的上一回合
    提示     最佳落点及其概率；本局会标为“有辅助”
    随机     布阵时：放好剩下的军舰
    撤销     布阵时：收回上一艘军舰
    认输     放弃本局，记为失败
    菜单     回到主菜单，那里有设置和其他页面；“返回”也可以离开
    退出     离开；对局会保留，用 --resume 可以继续
plain-network-help =
    说 内容  发送一条聊天消息
    静音     隐藏对方的聊天，或恢复显示
    弃局     对方不再回来时，关闭对局
    判胜     在服务器上，不计时的对局中对方久离不归时，判你获胜
plain-totals-help =
    棋盘上的 ? 表示该格所在的那次齐射有命中。
    齐射     你的每次齐射及其总数，以及你的备注
    可疑 B4、排除 B4、擦除 B4   给任意格子加备注，或擦掉备注
plain-shapes-help = 异形舰要写出每一格，如 B4+B5+C4，可以随意旋转或翻转。
plain-weapons-help = 武器     双方剩余的武器及用法
plain-land-help = 棋盘上的 ^ 是陆地。
plain-training-help =
    输入最可能有军舰的格子，如 B4。
    棋盘     再看一遍局面：. 没打过，M 未中，H 命中，X 击沉
    菜单     回到主菜单；“返回”也可以离开
    退出     离开；已答对的题会保留
plain-tournament-help =
    加入       报名参赛
    对战       等待你的下一局
    通信 名字  在联赛中，与此人下通信对局
    积分榜     当前排名
    赛果       谁赢了谁
    选项       你现在能做的所有事；输入玩家的名字，可查看能对其做什么
    退赛       不再参加后面的对局
    开始、结束、移除 名字、作废 编号   供主办者使用
    菜单       回到主菜单
    退出       不再关注；你仍在比赛中
plain-placing-hint = 军舰分开放，就不会被一起发现。输入“随机”可自动布阵。
plain-at-main-menu = 这里是主菜单。输入“退出”离开。
plain-nobody-has-come = 还没有人来。输入“退出”离开并保留邀请，或输入“取消”。
plain-game-has-not-begun = 对局还没开始。输入“退出”停止等待。
plain-game-is-over = 对局已结束。输入“帮助”查看命令。
plain-no-such-command = 这里没有这个命令。输入“帮助”查看命令。
plain-not-your-turn = 还没轮到你。输入“帮助”查看命令。
plain-no-hint-now = 轮到你开炮时才有提示。
plain-delete-account = 删除

plain-watching-help = 你正在观战。输入“棋盘”或“上回合”了解详情，输入“返回”停止观战。
plain-have-them-run = 请对方依次运行，直到连上你：
plain-title-of-practice = 海战棋：{ $occasion }，练习。
plain-title-of-hunt = 海战棋：{ $occasion }。
plain-title-of-game =
    { $you ->
        [yes] 海战棋：你 对 { $other }。
       *[no] 海战棋：{ $name } 对 { $other }。
    }
plain-had-your-try = 你的机会已经用过。下一支舰队午夜起航。
plain-type-help = 输入“帮助”查看命令。
plain-your-clock = 本局计时，你还剩 { $time }。
plain-game-goes-on = 对局继续。
plain-ask-for-ship =
    { $you ->
        [yes] 你的{ $ship }，{ $build }，如 { $example }，或“随机”
       *[no] { $name }的{ $ship }，{ $build }，如 { $example }，或“随机”
    }
plain-ask-for-salvo =
    { $you ->
        [yes] 你来齐射，共 { $shots } 炮
       *[no] { $name }齐射，共 { $shots } 炮
    }
plain-ask-for-shot =
    { $you ->
        [yes] 你来开炮
       *[no] { $name }开炮
    }
plain-ask-to-hand-over = 按 Enter 清屏，交给 { $name }
plain-ask-for-rematch = 输入“再战”或“退出”
plain-ask-for-next-game = 输入“下一个”开始下一局，或“退出”
plain-ask-for-next-mission = 输入“下一个”继续航行，或“退出”
plain-ask-for-retry = 输入“重试”再来一次，或“退出”
plain-ask-for-own-challenge = 输入“出题”藏一支自己的舰队，或“退出”
plain-ask-for-patience = 等待对方，或输入“退出”或“弃局”
plain-drill = 第 { $number } 题。
plain-best-shot = 最佳落点是 { $shot }。
plain-no-weapons = 本规则没有武器。
plain-weapon-used-up =
    { $yours ->
        [yes] 你的
       *[no] 敌方
    }{ $weapon }：已用完。
plain-weapon-lost =
    { $yours ->
        [yes] 你的
       *[no] 敌方
    }{ $weapon }：已随{ $ship }沉没。
plain-weapon-left-while-afloat =
    { $yours ->
        [yes] 你的
       *[no] 敌方
    }{ $weapon }：还剩 { $count } 次，{ $ship }未沉时可用。
plain-weapon-left =
    { $yours ->
        [yes] 你的
       *[no] 敌方
    }{ $weapon }：还剩 { $count } 次。
plain-use-of-strike = 同时攻击所有标出的格子，{ $pattern }；请输入“{ $example }”。
plain-use-of-sonar = 探测标出的格子里有没有军舰，{ $pattern }；请输入“{ $example }”。
plain-use-of-torpedo = 从边缘直行，直到命中；请输入“{ $example }”。
plain-pattern-separator = ，下一行{ " " }
plain-score =
    { $you ->
        [yes] 比分：你 { $wins }，{ $other } { $other_wins }。
       *[no] 比分：{ $name } { $wins }，{ $other } { $other_wins }。
    }
plain-ask-in-tournament = 输入“加入”“对战”“积分榜”“帮助”或“退出”
plain-connection-ended = 连接已结束：{ $reason }
plain-fleet-is-placed = 你已布阵完毕。
plain-over-to = 轮到 { $name }。
plain-ask-for-best-shot = 最佳落点
plain-says = { $name } 说：{ $text }
plain-type-post = 输入“通信”即可。
plain-type-cancel = 输入“取消”可撤回邀请。
plain-to-share = 分享：
plain-command-for-challenge = 对应的命令是：battleship challenge
plain-command-for-expected = battleship review --expected 可显示上将预判你的军舰在哪里。
plain-player-is-back = { $name } 已就座，对局继续。
plain-connected = 已连接。
plain-way-out-of-dead-end = 输入“撤销”，或输入“随机”重新布阵。
plain-par = 标准是 { $par } 炮：这是上将所需的炮数。

plain-campaign = 战役：{ $stars }。
plain-mission = { $title }，{ $stars } 星。
plain-command-for-mission = 要选关，请给出序号：battleship campaign 1
plain-goals = 每项一颗星：{ $goals }。
plain-how-to-place = 输入军舰的两端，如 B2-B4。
plain-how-to-rotate = 输入坐标和方向，如“D5 向下”。
plain-how-to-fire = 输入要打的格子，如 C3，或输入“棋盘”查看双方棋盘。

plain-ask-for-mark = 你的标记，如“船 B4”，或“提示”
plain-puzzle-help =
    坐标是行字母加列号，如 B4。B4-B6 表示这两格及其间的所有格子。
    船 B4、水 B4、擦除 B4   标记任意格子，或擦掉标记
    填水 B、填水 4   把该行或该列的其余格子填上水
    棋盘     整个棋盘：. 未标记，~ 水，o 单格船，^ v < > 船的一端，= 中段，# 任意部分
    行 B、列 4   用文字描述一行或一列
    舰队     剩下各船的长度
    提示     该看哪里；再输入一次给出理由，第三次直接填上
    学习     提示给出理由后，用一道小题学习其中的技巧
    撤销、重做、清空
    试填     记下当前进度；之后用“返回”退回这里，用“保留”留下试填的内容
    编号     显示打开这道题的命令，可发给好友
    菜单     回到主菜单
    退出     离开；谜题会保留，用“编号”给出的命令可以继续
plain-technique = 技巧：{ $technique }。做完这道题，或输入“返回”。
plain-title-of-puzzle = 海战棋谜题，{ $kind }。
plain-marked-ship = 船：{ $cells }。
plain-marked-water = 水：{ $cells }。
plain-rubbed-out = 已擦除：{ $cells }。
plain-marks-are-unchanged = 没有变化：这些是已知格，或已经这样标记了。
plain-nothing-to-learn = 先输入“提示”直到给出理由，再输入“学习”。
plain-guessing-already = 你已在试填。请先输入“保留”或“返回”。
plain-not-guessing = 你没有在试填。
plain-no-such-puzzle-command = 这里没有这个命令。请输入“船”或“水”加坐标，或输入“帮助”。
