### What the commands that only print answer. A message in lower case is an error, and follows "battleship: ".

## stats

output-best-puzzle-times = Best puzzle times, with how many you have solved:
# $record and $assisted are each wins and losses. A game is assisted if the player saw the odds.
output-record-with-assisted = { $record }; assisted, { $assisted }
output-pair-record = at one keyboard: { $record }
# These two stand over a bar for each game.
output-shots-to-win = Shots to win under { $rules }, latest last:
output-shot-choice = Shot choice, latest last:
# The title of a map.
output-first-shots = Where you shoot first
output-noticed = The admiral has noticed: { $habits }.

## review and odds

output-game-is-unfinished = that game is not finished, and grades would be hints; finish it, or use replay
output-no-such-shot = give the number of a shot, from 1 to { $last }
output-nothing-was-expected = only the admiral expects anything, and that game was not against it
output-own-fleet = Your ships lay on { $fleet }.
output-players = { $one } against { $two }, { $rules }.
output-each-shot-with-chance = Each shot, with { $name }'s chance of winning after it:
output-each-shot = Each shot:
output-mistake = Shot { $number } at { $cell }, on turn { $turn }: { $mistake }.
output-best-shot = Best shot: { $chances }.

## puzzle solve

output-unsolved-lines =
    { $count ->
        [one] { $count } line could not be solved
       *[other] { $count } lines could not be solved
    }
output-no-solution-because = It has no solution: { $cause }.
output-no-solution = It has no solution.
output-one-solution = It has one solution.
output-counted-solutions = It has { $count } solutions, and this is one of them.
output-several-solutions = It has more than one solution, and this is one of them.
output-grade = Its grade is { $grade }.

## A visitor's commands on a server. A key is an SSH key, or a browser.

output-no-account = you have no account here yet; you get one with your first game
output-day-is-to-come = that day has not come yet
output-no-challenge-results = Nobody has finished a challenge of yours yet.
output-no-key-to-link = you came without a key, so there is none to link
output-key-is-linked-already = this key is { $name }'s already; run that on the other machine
output-key-is-the-only-one = this is the only key of the account { $name }, which would be lost; if you mean that, first run: delete-account { $name }
output-key-linked = This key is now { $name }'s.
output-key-in-use = { $key } (this one)
output-nobody-blocked = You have blocked nobody.
output-offer-declined = The offer is called off.
output-offers-withdrawn = No game of yours waits in the queue now.
output-name-differs = this key's account is called { $name }; give that name to delete it
output-tournament = Tournament { $name }: { $listing }
# The headings of a table of games.
output-heading-number = No.
output-heading-ended = Ended
output-heading-winner = Winner
output-heading-loser = Loser
output-heading-game = Game
