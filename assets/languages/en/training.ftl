# Training, in which the player finds the best shot in a position.

training-task-finish-ship = A ship is hit. Where would you fire to hit it again?
training-task-certain-cell = One cell must have a ship on it. Which?
training-task-no-room = Only long ships are left. Where is there most room for one?
# Call the ship as name-destroyer does.
training-task-last-destroyer = Only the Destroyer is left. Where would you look?
training-task-played = Here you fired at { $at }. Can you find a better shot?
# Here and below, $best, $answer, $hit and $at are cells, and a chance is a percentage.
training-wrong = No, { $best } is best: its chance is { $best_chance }, and yours was { $chance }.
training-right = Right! The chance of a hit at { $answer } is { $chance }.
training-reason-certain = However the ships lie, one of them covers { $answer }.
training-reason-likeliest-beside-hit = The ship hit at { $hit } is likeliest to go on to { $answer }.
training-reason-tied-beside-hit = The ship hit at { $hit } can go on to { $answer }, and no other cell is likelier.
training-reason-tied = No cell has more room for a ship than { $answer }.
training-reason-near-enough = { $answer } is nearly as likely as { $best }.
training-reason-farsighted = { $best } is likelier, but { $answer } does more to shorten the game.
training-reason-long-ship = A long ship cannot hide in a small gap. There is most room at { $at }.
training-reason-destroyer = The Destroyer needs two cells side by side. { $at } has the most free cells next to it.
training-reason-most-room = Ships need room. There is most room at { $at }.
training-score = You got { $right } of { $asked } right.
training-praise-perfect = Perfect!
training-praise-good = Well done!
# A run is ten positions.
training-praise-keep-going = Each run makes it easier.
training-help = Pick the cell where a ship is most likely to be. After your answer, each cell shows its chance out of 100.
# Which position of the run this is.
training-position-of = { $number } of { $total }
# How many were right. It is drawn in large letters, so keep to digits and one short word, or a slash.
training-score-lettered = { $right } of { $asked }
training-title = Training
training-no-layout = no layout of the fleet fits that position
training-preparing = Setting up a position.
training-second-try = Second try
training-give-one-cell = give one cell, such as B4
# A verb.
training-button-answer = answer
training-button-type = type a cell
training-button-done = done
training-button-next = next
# Ten more positions.
training-button-ten-more = ten more
