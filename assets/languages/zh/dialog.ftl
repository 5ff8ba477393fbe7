dialog-help = 帮助
dialog-more = 更多
dialog-log = 记录
dialog-new-key = 新按键
dialog-done = 完成
dialog-copied = 已复制
dialog-select-by-hand = 手动选择
dialog-time-to-select = 请在 { $seconds } 秒内用鼠标选中文字。
dialog-copy-advice = 如果粘贴不出来，说明终端不支持复制：请手动选择。
dialog-confirm-title = { $verb }？
dialog-not-now = 暂不
dialog-recovery-code = 恢复码
dialog-recovery-code-saved = 我已保存

dialog-ship = 放在
dialog-cell = 炮击
dialog-shot = 炮击
dialog-shot-example = B4 命中
dialog-sketch = 填上或清除
dialog-jump = 跳到回合
dialog-chat = 说

dialog-name = 你的名字
dialog-name-explanation = 该怎么称呼你？
dialog-introduction-explanation = 好友会看到它。只问这一次。
dialog-room = 房间
dialog-room-explanation = 你和好友约定的一个词。
dialog-opponent = 查找玩家
dialog-opponent-explanation = 本服务器上某位玩家的名字，对方不在线也可以。
dialog-tournament = 新建比赛
dialog-tournament-explanation = 比赛叫什么名字？
dialog-puzzle = 粘贴谜题
dialog-puzzle-explanation-by-lines = 请给出它的 ID 或 puzz.link 网址。也可以逐行输入，每行带上总数，然后输入各列总数，最后输入一个空行。格子用 . ~ o ^ v < > = 和 # 表示。
dialog-puzzle-explanation = 请粘贴它的 ID、puzz.link 网址或棋盘。也可以输入各行，用 / 隔开，每行带上总数，再输入各列总数。格子用 . ~ o ^ v < > = 和 # 表示。
dialog-clues = 输入线索
dialog-clues-explanation = 输入总数，如“各行 2 0 3”或“列 4 2”。也可以输入格子和图块，如“B4 o”。图块有 ~ o ^ v < > = 和 #，用 . 擦除。
dialog-fleet = 舰队
dialog-fleet-explanation = 每艘船的长度，如 3 2 2 1 1 1。
dialog-first-player = 先手玩家
dialog-first-player-explanation = 谁先布阵、先开炮？
dialog-second-player = 后手玩家
dialog-second-player-explanation = 对手是谁？
dialog-rules-file = 规则文件
dialog-rules-file-explanation = 文件名，含所在文件夹。
dialog-new-name = 名称
dialog-new-name-explanation = 最多 24 个字符。
dialog-challenge = 接受挑战
dialog-challenge-explanation = 粘贴好友发来的那一行，或输入其中的代码。
dialog-invitation = 加入对局
dialog-invitation-explanation = 房主屏幕上的地址和代码。
