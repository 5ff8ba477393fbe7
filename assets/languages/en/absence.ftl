## What a player is told while their opponent, $name, is not at the game.

absence-has-left = { $name } has left.
absence-is-away = { $name } is away.
absence-may-claim = { $name } is still away. You can wait, leave the game for later, or claim the win.
absence-their-time-runs = { $name } is away, and only their time is running.
absence-left-for-later = { $name } has left the game for later.
absence-game-waits = { $name } is away, and the game waits for them.
absence-place-meanwhile = You can place your fleet meanwhile.
absence-your-turn = It is your turn to fire.
# Typed words: quit, claim
absence-commands = Type quit to leave it for later, or claim to win.
