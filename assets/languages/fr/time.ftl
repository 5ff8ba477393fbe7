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
