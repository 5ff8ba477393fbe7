# Past games, and the player's record.

history-just-now = just now
# These three stand in a column 14 wide, and in sentences.
history-minutes-ago =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    } ago
history-hours-ago =
    { $hours ->
        [one] { $hours } hour
       *[other] { $hours } hours
    } ago
history-days-ago =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    } ago
# $one and $two are players' names, here and below.
history-both-players = { $one } and { $two }
# These two stand where a list of games has an opponent. $date is such as 2027-01-31.
history-daily = Daily { $date }
history-challenge = Challenge
history-versus = { $one } v { $two }
history-pair-record = { $one } { $wins_of_one }, { $two } { $wins_of_two }
history-shots =
    { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
history-games =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
# Stands over a board of numbers. $title is such as statistics-placements.
history-heat-map = { $title }, in percent of games:
# From here on are the labels and values of a table. A label and its value share about 36 columns. This one counts
# games.
history-wins-and-losses = { $wins } won, { $losses } lost
# Games in a row up to now, and the most wins in a row ever.
history-winning-streak = { $games } won, best { $best }
history-losing-streak = { $games } lost, best { $best }
# Daily fleets. Par is the number of shots that a strong player needs.
history-dailies-done = { $done } done, { $at_par } made par
history-daily-streak = { $days }, best { $best }
history-missions-won = { $won } won, { $stars } of { $total } stars
# Positions in training.
history-positions-solved = { $solved } solved
# When the player will be given a rank.
history-games-until-rank =
    in { $games ->
        [one] { $games } more game
       *[other] { $games } more games
    }
# Wins and losses.
history-label-record = Record
history-label-streak = Streak
# The computer's levels that the player has beaten. The value is a list of them, or one of the next two.
history-label-beaten = Beaten
history-no-level-beaten = no level yet
history-every-level-beaten = every level
# Games in which the player saw the odds.
history-label-assisted = Assisted
history-label-abandoned = Abandoned
history-label-one-keyboard = At one keyboard
history-label-dailies = Dailies
history-label-days-in-a-row = Days in a row
history-label-missions = Missions
history-label-training = Training
history-label-rank = Rank
history-label-best-win = Best win
