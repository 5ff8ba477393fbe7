time-length =
    { $unit ->
        [minute]
            { $count ->
                [one] { $count } минута
                [few] { $count } минуты
               *[many] { $count } минут
            }
        [hour]
            { $count ->
                [one] { $count } час
                [few] { $count } часа
               *[many] { $count } часов
            }
       *[day]
            { $count ->
                [one] { $count } день
                [few] { $count } дня
               *[many] { $count } дней
            }
    }
time-date = { $day }.{ $month }.{ $year }
time-date-and-hour = { $date } { $hour }
