# The page of statistics.

statistics-help = Your record so far. Your rank is the computer level that your last games are most like. Games in which you saw the odds are counted apart.
statistics-working = Working it out.
statistics-title = Statistics
statistics-loading = Reading your games.
statistics-button-other-rules = other rules
statistics-admiral-not-learning = The admiral does not study your games.
statistics-nothing-noticed = The admiral has noticed no habit of yours.
statistics-no-record = Finish a game, and your record begins here.
# The title of the player's own figures.
statistics-you = You
statistics-opponents = Opponents
statistics-best-puzzle-times = Best puzzle times
# The titles of two small maps, of 20 columns at most: where the player puts ships, and where they fire first.
statistics-placements = Where you place
statistics-first-shots = Your first shots
statistics-shots-to-win = Shots to win
statistics-no-wins = No wins yet.
statistics-shot-choice = Shot choice
# $habits are clauses with the next message between them, and end in a full stop.
statistics-noticed = The admiral has noticed: { $habits }
statistics-habit-separator = ;{ " " }
# Stands for all the people played over a network.
statistics-network-opponent = Network
# Games in which the player saw the odds.
statistics-assisted = assisted
# These two count games.
statistics-only-wins = { $wins } won
statistics-only-losses = { $losses } lost
