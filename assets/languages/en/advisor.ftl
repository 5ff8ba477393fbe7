# The advisor, which says where to fire in a game that is played elsewhere.

advisor-help = Play your game elsewhere, and enter each shot here with what you were told. Each cell shows its chance of a ship, out of 100.
advisor-title = Advisor
# $cells are the best cells with their chances, such as "E5 (21%), F6 (21%)".
advisor-fire-at = Fire at { $cells }
# $shots is a list, such as "B4 hit, C7 miss".
advisor-latest = Latest: { $shots }
advisor-taken-back = no layout of the fleet fits "{ $shot }", so it was taken back
# The title of a list of the results that it could have had.
advisor-shot-at = The shot at { $at }
advisor-working = Working out the odds.
advisor-reminder = Fire in your own game, then enter here where it went and what you were told.
# 38 columns at most.
advisor-reminder-short = Fire in your own game; enter it here.
# An example of what to type. Typed words: hit
advisor-example = B4 hit
advisor-button-give-result = give result
advisor-button-type = type
advisor-button-undo = undo
