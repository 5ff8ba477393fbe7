time-length =
    { $count } { $unit ->
        [minute] { $count ->
            [one] Minute
           *[other] Minuten
        }
        [hour] { $count ->
            [one] Stunde
           *[other] Stunden
        }
       *[day] { $count ->
            [one] Tag
           *[other] Tage
        }
    }
time-date = { $day }.{ $month }.{ $year }
time-date-and-hour = { $date } { $hour }
