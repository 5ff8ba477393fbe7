time-length =
    { $count } { $unit ->
        [minute] 分钟
        [hour] 小时
       *[day] 天
    }
time-date = { $year }/{ $month }/{ $day }
time-date-and-hour = { $date } { $hour }
