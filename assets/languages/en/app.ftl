### What any screen may show.

## The title of the window or the tab. Battleship is the name of the game.

app-title = Battleship
# The player's clock is running out.
app-title-hurry = Hurry! - Battleship
app-title-your-turn = Your turn - Battleship
app-title-challenged = You are challenged - Battleship

## Notices. Each is a clause with no full stop.

# $path is a file of puzzles to print.
app-printout-saved = open { $path } in a browser to print it
app-game-not-saved = this game is not being saved: { $reason }
# $text is the cell that the player typed.
app-not-your-turn = it is not your turn, so "{ $text }" was not fired
app-shot-cancelled = cancelled; nothing was fired
# A thread of the program's. $error is from the system.
app-no-thread = cannot start a thread: { $error }
