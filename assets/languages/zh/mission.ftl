mission-first-command-name = 初次指挥
mission-first-command-story = 两艘旧军舰归你指挥。港湾对面的同学也有两艘。

mission-coastal-patrol-name = 海岸巡逻
mission-coastal-patrol-story = 这一带有走私船出没。分散开炮，找出他们最大的那艘。

mission-the-narrows-name = 海峡之战
mission-the-narrows-story = 七艘袭击舰挤满了航道。只要连续命中，他们就没机会还手。

mission-broken-isles-name = 碎礁群岛
mission-broken-isles-story = 礁石间藏着奇形怪状的船，没有一艘是直的。

mission-broadside-name = 舷炮齐射
mission-broadside-story = 未沉的军舰会一齐开炮。早击沉一艘，就早哑一门炮。

mission-proving-ground-name = 武器试验场
mission-proving-ground-story = 船厂送来了炸弹、鱼雷和声呐。趁搭载它们的军舰还没沉，赶紧用上。

mission-fog-bank-name = 海上迷雾
mission-fog-bank-story = 听得出哪艘中了弹，却看不见在哪里。备好铅笔吧。

mission-night-attack-name = 夜袭
mission-night-attack-story = 敌人先开炮。夜色里，谁也看不见军舰沉没。

mission-signal-books-name = 密码本
mission-signal-books-story = 双方都破译了对方的密码，每次命中都能知道是哪艘军舰。

mission-the-convoy-name = 护航船队
mission-the-convoy-story = 十艘船彼此隔开航行。沉船周围一圈都是空的。

mission-northern-fleet-name = 北方舰队
mission-northern-fleet-story = 上将在小艇的掩护下出海了，而且先发现了你。

mission-the-admiral-name = 决战上将
mission-the-admiral-story = 茫茫大海，各有五艘军舰，而对手读过你所有的航海日志。
