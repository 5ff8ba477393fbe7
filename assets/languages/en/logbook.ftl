# The list of stored games.

logbook-help = Every game that you have played. Choose one to watch it again or to go on with it.
logbook-title = Games
logbook-empty = No games yet. Every game that you play is kept here.
logbook-loading = Reading your games.
logbook-unfinished-game = Unfinished game
logbook-continue = Continue
logbook-replay-so-far = Replay so far
logbook-no-review-yet = that game is not finished, so it has no review yet
# "It" is a game.
logbook-keep = Keep it
logbook-delete = Delete
logbook-keeps-challenge = that is your first try at the challenge, so it stays
logbook-keeps-daily-today = that is your one try at the day's fleet, so it stays until the day is over
logbook-keeps-daily-two-days = that is your one try at the day's fleet, so it stays for two more days
# Moves 15 games up or down the list.
logbook-button-leap = leap
logbook-button-open = open
logbook-button-replay = replay
logbook-button-review = review
logbook-button-delete = delete
# The player sank the fleet of a daily or a challenge.
logbook-result-sunk = Sunk
logbook-result-given-up = Given up
logbook-result-won = Won
logbook-result-lost = Lost
logbook-result-not-verified = Not verified
logbook-result-unfinished = Unfinished
logbook-result-abandoned = Abandoned
logbook-result-winner = { $name } won
# $result is one of the results above.
logbook-result-of-practice = { $result }, practice
# The player saw the odds.
logbook-result-assisted = { $result }, assisted
# $players is the opponent, the mission or both players. $ago is such as "3 days ago" or "just now".
logbook-confirm-delete = { $players }, { $rules }, begun { $ago }. It leaves the logbook, the statistics and the admiral's memory, for good.
# $first says what is wrong with the first of them.
logbook-unreadable-files =
    { $files ->
        [one] { $files } unreadable file
       *[other] { $files } unreadable files
    } left untouched. { $first }
# A column's heading, at most 9 columns.
logbook-heading-begun = Begun
# A column's heading, at most 9 columns.
logbook-heading-against = Against
# A column's heading, at most 9 columns.
logbook-heading-rules = Rules
# A column's heading, at most 6 columns.
logbook-heading-shots = Shots
# A column's heading, at most 9 columns.
logbook-heading-result = Result
