leaving-title = 离开？
leaving-stay = 留下
leaving-wait = 等待
leaving-leave = 离开
leaving-for-later = 改天再下
leaving-abandon = 按弃局关闭
leaving-resign = 认输
leaving-claim-win = 申请判胜
leaving-call-off = 取消对局
leaving-quit = 退出

leaving-loses-placed-ships = 已放好的军舰将不会保留。
leaving-loses-draft = 正在录入的谜题将会丢失。
leaving-loses-shots = 在这里录入的炮击将会丢失。
leaving-loses-rules = 这套规则还没有保存。
leaving-loses-marks = 你最近的标记未能保存，将会丢失。
leaving-loses-game = 本局未能保存，将会丢失。
leaving-is-not-rated = 还没有开炮，离开不影响等级分。
leaving-clock-runs = 你的计时不会停，一直不回来会判负。
leaving-game-is-kept = 对局会保留，你们以后可以继续。
leaving-game-waits = 对局会保留，你们以后可以接着下。

leaving-no-game-by-post = 没有留下通信对局，你也不在队列中
leaving-shots-unfired = 你已离开，没有向 { $cells } 开炮
