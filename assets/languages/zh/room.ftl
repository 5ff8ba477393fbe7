room-send-link = 把这个链接发给好友：
room-link-is-local = 它只能在服务器本机上打开，除非服务器启动时加上 --lan 或 --public-url。
room-invitation-stays = 你可以先离开，对方来了会通知你。
room-invitation-cancelled = 你的邀请已取消。
room-no-invitation = 你的邀请已失效。

room-waiting-for-a-time =
    正在房间 { $room } 等待对手，还剩 { $count } { $unit ->
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }。
room-waiting-while-here = 正在房间 { $room } 等待对手，离开前有效。
room-game = 对局条件：{ $conditions }。
room-invitation-from = { $name } 邀你对战：{ $conditions }。

room-help = 好友打开链接或用手机扫描二维码后，对局就会开始。等待时，你可以返回去玩别的。
room-title = 好友对战
room-button-share = 分享链接
room-button-clock = 计时
room-button-cancel = 取消
room-cancel-warning = 链接将失效，打开它的人会看到通知。
room-keep = 保留
room-confirm-cancel = 取消邀请

room-earlier-invitation-cancelled = 同时只能有一个邀请，房间 { $room } 的邀请已取消
room-link-has-new-rules = 你原有的链接现在改用“{ $rules }”规则
room-taken-over = { $fate }。这个房间现在归你了
