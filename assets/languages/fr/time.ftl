time-length =
    { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } heure
               *[other] { $count } heures
            }
       *[day]
            { $count ->
                [one] { $count } jour
               *[other] { $count } jours
            }
    }
time-date = { $day }/{ $month }/{ $year }
time-date-and-hour = { $date } { $hour }
