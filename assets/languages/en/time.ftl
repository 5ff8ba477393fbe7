## Lengths of time that stand alone, as the value of a row.

# $count is a number of $unit, which is minute, hour or day.
time-length =
    { $unit ->
        [minute]
            { $count ->
                [one] { $count } minute
               *[other] { $count } minutes
            }
        [hour]
            { $count ->
                [one] { $count } hour
               *[other] { $count } hours
            }
       *[day]
            { $count ->
                [one] { $count } day
               *[other] { $count } days
            }
    }

## Dates. A day and a month have two digits.

time-date = { $year }-{ $month }-{ $day }
time-date-and-hour = { $date } { $hour }
