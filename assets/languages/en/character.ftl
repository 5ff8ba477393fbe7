## The habits that the admiral may notice in how a player hides their ships. Each is a clause of its own, without
## a capital or a full stop. It is shown in lists, and as $habit in the admiral's observations.
## "Waters" are parts of the board, and "the last search" is the admiral's shooting in the last game.

character-habit-you-favour-the-rim = you favour the rim
character-habit-you-keep-away-from-the-rim = you keep away from the rim
character-habit-you-favour-the-top = you favour the top
character-habit-you-favour-the-bottom = you favour the bottom
character-habit-you-favour-the-left = you favour the left
character-habit-you-favour-the-right = you favour the right
character-habit-your-ships-lie-across = your ships lie across
character-habit-your-ships-lie-up-and-down = your ships lie up and down
character-habit-you-hide-where-the-last-search-ended = you hide where the last search ended
character-habit-you-hide-where-the-last-search-began = you hide where the last search began
character-habit-you-have-favourite-waters = you have favourite waters
character-habit-you-change-little-between-games = you change little between games
character-habit-you-avoid-your-last-waters = you avoid your last waters
character-habit-your-ships-never-touch = your ships never touch
character-habit-your-ships-seldom-lie-side-by-side = your ships seldom lie side by side
character-habit-your-ships-huddle-together = your ships huddle together
character-habit-you-keep-a-fleet-for-a-few-games = you keep a fleet for a few games
character-habit-you-use-the-same-fleet-every-game = you use the same fleet every game
character-habit-you-go-back-to-old-fleets = you go back to old fleets
