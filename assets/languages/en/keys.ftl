### Keys, and what they do.

# The names that are printed on keyboards in the language.
keys-name-space = Space
keys-name-up = Up
keys-name-down = Down
keys-name-left = Left
keys-name-right = Right
keys-name-enter = Enter
keys-name-esc = Esc
keys-name-backspace = Backspace
keys-name-delete = Delete
keys-name-home = Home
keys-name-end = End

## What each command does. It is a sentence on the Keys page, and follows a colon when a new key is asked for.

keys-meaning-up = move up
keys-meaning-down = move down
keys-meaning-left = move left
keys-meaning-right = move right
keys-meaning-confirm = choose, place or fire
keys-meaning-select = rotate, fire or mark
# Two uses, parted by a semicolon: while placing, and in a review.
keys-meaning-rotate = rotate; try a shot again
# Opens the log, or goes to the next ship or the next mistake.
keys-meaning-next = log; next ship, mistake
# The ship or the mistake before.
keys-meaning-previous = the one before
keys-meaning-shuffle = place at random
# Undo.
keys-meaning-undo = take back
keys-meaning-type = type a cell or a ship
keys-meaning-odds = show the odds
keys-meaning-review = review a finished game
keys-meaning-chat = talk over the network
# Resigns in a game, and deletes one in the logbook.
keys-meaning-discard = resign; delete a game
keys-meaning-mirror = mirror a shaped ship
keys-meaning-weapon = pick a weapon
keys-meaning-note = make a note
keys-meaning-hint = a hint for a puzzle
keys-meaning-redo = redo a puzzle's mark
keys-meaning-guess = try a guess in a puzzle
keys-meaning-copy = copy lines for a chat
keys-meaning-mute = mute or unmute chat
keys-meaning-first = go to the start
keys-meaning-last = go to the end
# Opens the help.
keys-meaning-help = keys and rules
keys-meaning-back = go back
keys-meaning-quit = quit

## Refusals. Each is a clause with no full stop.

# $names lists the keys that have names.
keys-not-a-key = "{ $text }" is not a key; write one character, or { $names }
# $command is a command as config.toml spells it, in English. $meaning is what it does, from above, and can be put in
# quotes in its place.
keys-taken = { $key } is also the key for { $command }; choose another
# The arguments are as in keys-taken.
keys-stranded = that leaves { $command } with no key; give it another first
