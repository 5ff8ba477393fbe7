### Simplified Chinese. The player is 你, and nobody's gender is assumed: another player is 对方.
### Punctuation is full-width, except within what a player types. Quotes are “these”.
### A space parts Chinese from figures, Latin letters and players' names. There are no plural selectors.
### No space follows a name that can be the computer's, as in 舰长炮击. A row of a puzzle is C 行, without 第.
### To fire is 开炮 or 开一炮, never 打炮 or 打一炮, which are vulgar slang.
### Words in large letters may use only 胜利失败完成出色达标未放弃, digits and a slash.
###
### Battleship (the game) = 海战棋; game = 对局, 局 (counted); rules = 规则
### miss = 未中; hit = 命中; sunk = 击沉; fire = 开炮; shot = 炮击, 炮 (counted); salvo = 齐射; turn = 回合
### fleet = 舰队; ship = 军舰, 舰, but 船 in puzzles; board and grid = 棋盘; cell = 格; row = 行; column = 列
### Carrier = 航母; Battleship = 战列舰; Cruiser = 巡洋舰; Submarine = 潜艇; Destroyer = 驱逐舰
### Cadet = 学员; Officer = 军官; Captain = 舰长; Admiral = 上将; rank = 军衔
### the computer = 电脑; opponent = 对手; host = 房主; resign = 认输; abandon = 弃局; place a fleet = 布阵
### coach = 教练; advisor = 参谋; training = 训练; review = 复盘; replay = 回放; note = 备注
### odds = 概率; assisted = 有辅助; shot choice = 选点; par = 标准; make par = 达标
### daily = 每日舰队; challenge = 挑战; hunt = 搜猎; campaign = 战役; mission = 任务, 关 (counted); logbook = 航海日志
### lobby = 大厅; room = 房间; game by post = 通信对局; Play people = 在线对战; block = 拉黑; bot = 机器人
### rated = 排位; rating = 等级分; tournament = 比赛; league = 联赛; rolling = 积分赛; standings = 积分榜; leaderboard = 排行榜
### puzzle = 谜题; hint = 提示; clues = 线索; total = 总数; guess = 试填; piece = 图块; end = 端; middle = 中段
### key = 按键 (keyboard), 密钥 (SSH); account = 账号; link = 链接; link code = 关联码; recovery code = 恢复码

language-name = 简体中文
