hunt-send-back = Send your result back, and hide a fleet of your own.
hunt-calendar-key = * made par, x gave up

## In a hunt, which is a daily or a challenge, one player fires and nobody fires back. Par is the score of the best
## computer player, as in golf, and fewer is better.

# "Play people" is an item of the menu.
hunt-send-link = Send this link to a friend. You will see how they do under Play people.
# The line is a command for a shell.
hunt-send-line = Send this line to a friend, to run or to paste into their menu:
hunt-gave-up =
    { $shots ->
        [one] You gave up after { $shots } shot.
       *[other] You gave up after { $shots } shots.
    }
hunt-sank =
    { $shots ->
        [one] You sank the fleet in { $shots } shot.
       *[other] You sank the fleet in { $shots } shots.
    }
hunt-sank-in-turns =
    You sank the fleet in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } and { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }.
# A score, which stands alone.
hunt-shots =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
hunt-turns =
    { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
# $score is one of the two messages above, a bare number, or shared-gave-up-*.
hunt-score-with-par = { $score } (par { $par })
# $gap counts shots or turns, so name neither.
hunt-beat-par = You beat par by { $gap }!
hunt-matched-par = You matched par!
hunt-over-par = That is { $gap } over.
hunt-next-fleet-in-minutes = Next fleet in { $minutes } min.
hunt-next-fleet-in-hours = Next fleet in { $hours } h { $minutes } min.
hunt-streak =
    { $days ->
        [one] Streak: { $days } day, best { $best }.
       *[other] Streak: { $days } days, best { $best }.
    }

## The state of today's daily, beside its item in the menu. About 12 columns.

hunt-today-new = new
hunt-today-begun = begun
hunt-today-given-up = given up
hunt-today-done = done in { $shots }

## The calendar of dailies. $weekday is 1 for Monday, and $month is 1 for January.

# The heading of a column. At most 3 columns.
hunt-weekday =
    { $weekday ->
        [1] Mo
        [2] Tu
        [3] We
        [4] Th
        [5] Fr
        [6] Sa
       *[7] Su
    }
# The first day of a row. At most 6 columns; figures alone will do, such as 29.12.
hunt-week =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
hunt-date =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    } { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
# $date is the message above. With it, each of these two has about 35 columns.
hunt-play-today = { $date }: today's fleet
hunt-play-earlier-day = { $date }: play it for practice
# The calendar shows the signs * and x in every language.
hunt-calendar-key-in-words = Shots each day; * made par, x gave up.
