time-length =
    { $unit ->
        [minute]
            { $count ->
                [one] { $count } minuto
               *[other] { $count } minutos
            }
        [hour]
            { $count ->
                [one] { $count } hora
               *[other] { $count } horas
            }
       *[day]
            { $count ->
                [one] { $count } día
               *[other] { $count } días
            }
    }
time-date = { $day }/{ $month }/{ $year }
time-date-and-hour = { $date } { $hour }
