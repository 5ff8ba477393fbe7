news-it-is-in-the-menu = 可在菜单中查看。

news-row-has-come = 已来应战
news-row-your-turn = 轮到你
news-row-their-turn = 轮到对方
news-row-offers-rematch = 邀你再战
news-row-rematch-offered = 已邀对方再战
news-row-play-again = 再来一局？
news-row-lost-to-you = 输给了你
news-row-beat-you = 赢了你
news-row-called-off = 对局已取消
news-row-declined = 已拒绝
news-row-passed-on = 对局已转给别人

news-row-challenge = 你的挑战
news-row-challenge-ended = 已结束
news-row-game-by-post = 你的通信对局
news-row-game-by-post-lapsed = 已过期
news-row-invitation = 你的邀请
news-row-invitation-lapsed = 已过期

news-invitation-opened = { $name } 打开了你的邀请。
news-your-turn = 与 { $name } 的对局轮到你了。
news-their-turn = 对局轮到 { $name } 了。
news-rematch-offered-to-you = { $name } 邀你再战。
news-rematch-offered-to-them = 你已邀请再战，正在等 { $name } 答复。
news-rematch-possible = 你还可以与 { $name } 再战。
news-won = 与 { $name } 的对局结束，你赢了。
news-lost = 与 { $name } 的对局结束，你输了。
news-called-off = 与 { $name } 的对局已取消。
news-declined = { $name } 拒绝了你的邀约。
news-offer-passed-on = 你不在时，{ $name } 的通信对局转给了别人。
news-offer-lapsed = 你留下的通信对局无人应战，已过期。
news-challenged-has-gone = 你挑战的玩家已离开本服务器。
news-invitation-lapsed = 没有人打开你的邀请，它已过期。
news-it-is-in-the-lobby = 可在“在线对战”中查看。
