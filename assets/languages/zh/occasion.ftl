occasion-daily = 每日 { $date }
occasion-challenge-of = { $name } 的挑战
occasion-challenge = 挑战

occasion-shared-daily = 海战棋每日舰队 #{ $number }
occasion-shared-daily-by-date = 海战棋每日舰队 { $date }
occasion-shared-challenge = 海战棋：你的舰队 { $code }...
