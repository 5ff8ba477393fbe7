### Leaving a screen or a game.

## The question, and its answers

leaving-title = Leave?
leaving-stay = Stay
# For an opponent who is away.
leaving-wait = Wait
leaving-leave = Leave
leaving-for-later = Leave it for later
# Ends a game with no winner, as the opponent never came back.
leaving-abandon = Close as abandoned
leaving-resign = Resign
leaving-claim-win = Claim the win
# Cancels a game in which nothing has been fired.
leaving-call-off = Call it off
# Ends the program.
leaving-quit = Quit

## What leaving would cost

leaving-loses-placed-ships = The ships placed so far will be lost.
leaving-loses-draft = The puzzle that you are entering will be lost.
leaving-loses-shots = The shots entered here will be lost.
leaving-loses-rules = These rules are not saved.
leaving-loses-marks = Your latest marks could not be saved, and will be lost.
leaving-loses-game = This game could not be saved, and will be lost.
leaving-is-not-rated = No shot has been fired, so leaving is not rated.
leaving-clock-runs = Your clock keeps running, and staying away loses.
leaving-game-is-kept = The game is kept, and you can both continue it later.
leaving-game-waits = The game is kept, and you can both go on with it later.

## Notices after leaving. Each is a clause with no full stop.

leaving-no-game-by-post = no game was left by post, and you are not in the queue
# $cells were aimed at ahead of the turn, such as B4, C7.
leaving-shots-unfired = you left, so nothing was fired at { $cells }
