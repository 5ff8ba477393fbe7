## What is said at the end of a game. Where a message has $you, it is "yes" if the player is the reader, and otherwise
## $name is that player's name.

# Such as "35 shots (par 38). You beat par by 3!"
debrief-score-against-par = { $score }. { $verdict }
debrief-won-in-turns =
    { $you ->
        [yes] { $turns ->
                [one] You won in { $turns } turn.
               *[other] You won in { $turns } turns.
            }
       *[no] { $turns ->
                [one] { $name } won in { $turns } turn.
               *[other] { $name } won in { $turns } turns.
            }
    }
debrief-tip-check-the-fit = Tip: before you fire, check that a ship could still fit there.
debrief-tip-finish-ships = Tip: when you hit a ship, sink it before you look for another.
debrief-tip-follow-hits = Tip: after a hit, try the side that has most room for a ship.
debrief-tip-open-water = Tip: fire in wide open water, away from your misses.
debrief-unlucky = You chose your shots well, but luck was against you.
debrief-well-chosen = You chose your shots well. Keep it up.
# $record is the score of all the games between these two players.
debrief-record-of-pair = All your games: { $record }.
debrief-first-win =
    { $level ->
        [cadet] Your first win against the cadet!
        [officer] Your first win against the officer!
        [captain] Your first win against the captain!
       *[admiral] Your first win against the admiral!
    }
# It took that many fewer than the best before.
debrief-best-win =
    { $shots ->
        [one] Your best win yet, by { $shots } shot!
       *[other] Your best win yet, by { $shots } shots!
    }
debrief-games-to-a-rank =
    { $games ->
        [one] { $games } more game to a rank.
       *[other] { $games } more games to a rank.
    }
# $rank is the name of a level, such as Captain.
debrief-rank = Your rank: { $rank }.

## What the admiral had learned from the player's earlier games.

debrief-admiral-knew-nothing = The admiral knew only where people tend to hide.
debrief-admiral-found-no-habit = The admiral had studied your games, and found no habit.
# $habits is a list of character-habit-*.
debrief-admiral-noticed = The admiral had noticed: { $habits }.
debrief-last-fleet-tried-first = You used this fleet last game, and the admiral tried that first.
debrief-last-fleet-remembered = You used this fleet last game, and the admiral remembered it.
debrief-old-fleet-tried-first = You used this fleet before, and the admiral tried that first.
debrief-old-fleet-remembered = You used this fleet before, and the admiral remembered it.
