app-title = 海战棋
app-title-hurry = 抓紧！ - 海战棋
app-title-your-turn = 轮到你了 - 海战棋
app-title-challenged = 有人向你挑战 - 海战棋

app-printout-saved = 用浏览器打开 { $path } 即可打印
app-game-not-saved = 本局未能保存：{ $reason }
app-not-your-turn = 还没轮到你，所以没有向“{ $text }”开炮
app-shot-cancelled = 已取消；没有开炮
app-no-thread = 无法启动线程：{ $error }
