### Why a shot, a ship's place or some typed text is refused.
### Each is a clause with no full stop. The game gives it a capital and a full stop where it stands alone.

## Typed text. $text is what the player typed.

# $columns is yes if the player has the letters on the columns, and the numbers on the rows.
error-no-cell = no cell was given; write { $columns ->
        [yes] a column letter and a row number
       *[no] a row letter and a column number
    }, such as B4
error-not-a-cell = "{ $text }" is not a cell; write { $columns ->
        [yes] a column letter and a row number
       *[no] a row letter and a column number
    }, such as B4
error-cell-out-of-range = "{ $text }" is off the board; rows and columns count from A1 at the top left
error-not-one-cell = that is { $count } cells; give one
error-broken-line = those cells are not one unbroken line; give the two ends, such as B4-B6
# Cruiser is the ship of name-cruiser.
# Typed words: miss, hit, sunk
error-not-a-shot = "{ $text }" is not a shot; write B4 miss, B4 hit or B6 sunk Cruiser B4-B6
# $given is what was typed, and $known lists the ships.
error-unknown-ship = "{ $given }" names no ship; these rules have { $known }
error-not-a-shape = those cells are not a ship; give each once, within { $side } rows and { $side } columns
# $gender is that of the weapon. The second $weapon is typed as it stands.
error-not-an-aim = aim the { $weapon } at one cell, such as { $weapon } B4
# $gender is that of the weapon. It is a torpedo. The second $weapon is typed as it stands.
# Typed words: right
error-not-a-torpedo-run = give the { $weapon } a cell on the edge and a way in from there, such as { $weapon } { $at } right
# The ships are those of name-cruiser and name-destroyer. Keep the punctuation of the examples.
# Typed words: miss, sunk
error-not-totals = "{ $text }" is not a salvo with its totals; write B4 C7: miss, or B4 C7: Cruiser 1, Destroyer 1; sunk Destroyer
# Typed words: down
error-not-a-place = "{ $text }" is not a place for a ship; write its ends, such as B4-B6, or a start and a direction, such as B4 down
# $length is in cells, and $start is a cell.
error-ship-runs-off =
    { $direction ->
        [left] a ship of { $length } that goes left from { $start } runs off the board
        [up] a ship of { $length } that goes up from { $start } runs off the board
        [down] a ship of { $length } that goes down from { $start } runs off the board
       *[right] a ship of { $length } that goes right from { $start } runs off the board
    }
error-not-a-shaped-place = "{ $text }" is not a place for a shaped ship; give all its cells, such as B4+B5+C4
error-too-many-ships = that is more ships than the fleet has
error-blank-name = a name needs at least one visible character
error-line-too-long = that line is too long; the limit is { $limit } bytes
error-line-not-text = that line is not UTF-8 text

## Shots. $at and $last are cells, such as B4.

error-off-the-board = { $at } is off the board, which runs from A1 to { $last }
error-already-fired-at = { $at } has already been fired at
error-wrong-number-of-shots =
    { $allowed ->
        [one] this turn has { $allowed } shot, not { $given }
       *[other] this turn has { $allowed } shots, not { $given }
    }
error-game-over = the game is over
# $result is a line such as B4 hit. $reason is one of the error-result messages.
error-impossible-result = "{ $result }" is impossible: { $reason }
error-land = { $at } is land
# $gender is that of the weapon.
error-weapon-spent = there is no { $weapon } left
# $gender is that of the weapon. $ship_gender is that of the ship that carried it.
error-weapon-lost = the { $weapon } went down with the { $ship }
# $gender is that of the weapon.
error-nothing-in-reach = the { $weapon } would reach no open cell there
error-results-for-other-cells = the results are for other cells than were fired at
# A hunt is a daily or a challenge: one player fires, and nobody fires back.
error-no-odds-in-a-hunt = a hunt is played without the odds
error-no-odds-when-rated = the odds are off in rated games
error-no-odds-by-host = the host has not allowed the odds in this game
# In a game by post, each player fires all their shots at one sitting.
error-no-post-with-shots-by-ships = these rules cannot be played by post, as each side's hunt depends on the other's: they give a shot for each ship afloat
error-no-post-with-tied-weapon = these rules cannot be played by post, as each side's hunt depends on the other's: they have a weapon that is tied to a ship

## Why a shot's result cannot be true. Each follows the colon of error-impossible-result.

error-result-too-few-cells = it leaves too few cells for the ships afloat
error-result-cell-found-clear = a sonar found that cell clear
error-result-touches-a-wreck = that cell touches a sunk ship
error-result-any-ship-would-sink = any ship afloat would have sunk
error-result-cells-unaccounted-for = that leaves ship cells unaccounted for
error-result-sinking-told-as-hit = these rules tell a sinking as a hit
error-result-no-sinking-told = these rules tell no sinking
error-result-only-totals-told = these rules tell only a salvo's totals
error-result-each-shot-told = these rules tell each shot's result
error-result-ship-not-named = these rules do not name the ship
error-result-more-hits-than-shots = that is more hits than shots
error-result-sunk-without-a-hit = a ship sank without being hit
error-result-no-such-ship-afloat = no such ship is afloat
error-result-more-hits-than-cells = that is more hits than the ship has cells
error-result-ship-would-sink = that ship would have sunk
error-result-too-few-hits-to-sink = that ship has not been hit enough to sink
error-result-needs-outline = these rules show where a sunk ship lay, so add its cells, such as B4-B6
error-result-hits-are-not-that-ship = the hits there do not make up that ship
# Cruiser is the ship of name-cruiser.
# Typed words: hit
error-result-needs-name = these rules name the ship, such as B4 hit Cruiser
error-result-differs-from-fleet = the fleet gives another result

## Placing ships. $ship is a ship's name, and $gender is its gender.

# $from and $to are cells.
error-diagonal = { $from } to { $to } is diagonal; a ship lies along one row or one column
error-too-short =
    { $length ->
        [one] that is too short: the { $ship } needs { $length } cell, not { $given }
       *[other] that is too short: the { $ship } needs { $length } cells, not { $given }
    }
error-too-long =
    { $length ->
        [one] that is too long: the { $ship } needs { $length } cell, not { $given }
       *[other] that is too long: the { $ship } needs { $length } cells, not { $given }
    }
error-overlap = that lies on top of the { $ship } at { $at }
error-touching = that touches the { $ship }; these rules keep ships apart
error-no-such-ship = the fleet has no ship number { $number }
error-under-fire = ships cannot move once the firing has begun
# $example is a list of cells, such as A1+A2+B1.
error-wrong-shape = that is not the shape of the { $ship }, which could be { $example }
# $why is another of these messages.
error-misplaced = the { $ship } is misplaced: { $why }
error-wrong-number-of-ships = the rules have { $expected } ships, not { $given }
