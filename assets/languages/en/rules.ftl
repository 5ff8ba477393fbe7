# What a set of rules is like.

rules-straight-ship =
    { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }
# $rows draws the shape from the top down, such as "## over #.", with the next message between its rows.
rules-shaped-ship =
    { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    } shaped { $rows }
rules-shape-row-separator = { " " }over{ " " }
# "Five ships on a 10x10 board." Digits will do for $ships. $shaped says that not all are straight. $width only
# chooses the English article.
rules-fleet-and-board =
    { $ships ->
        [1] One
        [2] Two
        [3] Three
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
        [8] Eight
        [9] Nine
        [10] Ten
       *[other] { $ships }
    } { $shaped ->
        [yes]
            { $ships ->
                [one] shaped ship
               *[other] shaped ships
            }
       *[no]
            { $ships ->
                [one] ship
               *[other] ships
            }
    } on { $width ->
        [8] an
        [11] an
        [18] an
       *[other] a
    } { $size } { $islands ->
        [yes] board, with islands.
       *[no] board.
    }
rules-fixed-salvo =
    Each turn you fire { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }.
rules-weapons = Weapons: { $weapons }.
# The name of a set of rules, and whole sentences about it.
rules-named = { $name }: { $gameplay }
# Each preset is described in exactly one sentence.
rules-preset-classic = Five ships, one shot a turn, and you see each ship that you sink.
rules-preset-tabletop = You are told which ship sank, but not where it lay.
rules-preset-named = As in the boxed game, you are told which ship you hit.
rules-preset-patrol = Four ships make a shorter game.
rules-preset-quick = Two ships on a tiny board make a game of one minute.
rules-preset-russian = Ten small ships never touch, and a hit earns another shot.
rules-preset-german = Ten larger ships never touch, and a hit earns another shot.
rules-preset-pocket = Seven ships keep apart on a small board, and a hit earns another shot.
rules-preset-salvo = Each turn you fire one shot for each ship you have afloat.
rules-preset-pencil = You fire several shots, and are not told which of them hit.
rules-preset-archipelago = Ships of odd shapes hide among islands.
rules-preset-arsenal = You also have a bomb, a torpedo and a sonar.
rules-never-touch = Ships never touch.
rules-single-shot = One shot a turn.
rules-fire-again = After a hit you fire again.
rules-salvo = Each turn you fire one shot for each ship you have afloat.
rules-told-which-ship = You are told which ship you hit.
rules-told-totals = You are told which ships you hit, but not with which shots.
rules-told-name-of-sunk = You are told which ship sank, but not where it lay.
rules-silent-sinking = You are not told when a ship sinks.
# Headings in the list of rules.
rules-group-single = One shot a turn
rules-group-again = Fire again after a hit
rules-group-salvo = Several shots a turn
rules-group-adventure = Islands and weapons
rules-group-own = Your own
