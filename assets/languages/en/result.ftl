## The screen at the end of a game.

result-help = The game is over. The review shows who was likelier to win as it went on, and goes through your shots to show where there was a better one.
result-game-over = Game over
# The title of a chart. $you is "yes" if the player is the reader.
result-chance-of-winning =
    { $you ->
        [yes] Your chance of winning
       *[no] { $name }'s chance of winning
    }

## These are drawn across the sunset in large letters, so each must be short: about 9 letters, with no punctuation. Par
## is the score to match, and under it is better.

# Where this does not fit, the name is drawn alone.
result-large-winner = { $name } wins
result-large-victory = victory
result-large-defeat = defeat
result-large-gave-up = gave up
result-large-under-par = under par
result-large-on-par = on par
result-large-over-par = over par
# The whole fleet is sunk, and there is no par.
result-large-sunk = sunk

## The player's fleet, under a map of the admiral's chances.

result-expected-title = Where the admiral expected your ships
# "It" is the admiral, here and in the next message.
result-expected-key = Each number is its chance of a ship there, before it fired.
result-expected-fairness = It never sees your fleet during a game. It remembers the fleets of your finished games, unless you turn that off in Settings.

## Buttons. A terminal shows them in a row, so each must be short.

result-button-rematch = rematch
result-button-next-game = next game
result-button-missions = missions
result-button-try-again = try again
result-button-play-that-day = play that day
# Sets a challenge in return.
result-button-hide-a-fleet = hide a fleet
# Goes through the game shot by shot.
result-button-review = review
result-button-copy-result = copy result
# Shows both fleets.
result-button-boards = boards
# Goes back to the result.
result-button-result = result
# Chooses a day in the calendar.
result-button-day = day
# Shows where the admiral expected the ships.
result-button-his-guess = his guess
