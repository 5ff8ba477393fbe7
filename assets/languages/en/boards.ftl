## The boards in words, for plain mode and for a screen reader. $gender is that of the $ship in the message.

boards-your-fleet = Your fleet
# Stands above a board.
boards-heading = { $title }:
# Typed words: row
boards-give-a-row = Give a row from { $first } to { $last }, such as row { $example }.
# Typed words: column
boards-give-a-column = Give a column from { $first } to { $last }, such as column { $example }.
boards-enemy-hits = Hits on enemy ships not yet sunk: { $cells }.
boards-own-hits = Hits on your ships afloat: { $ships }.
# Takes the place of the list in the two messages above.
boards-no-hits = none
# An item of the list of hits on the player's ships.
boards-ship-hit-at = { $ship } at { $cells }
boards-salvo = Salvo { $number }, { $cells }: { $outcome }.
# Under some rules the shooter learns only how many shots of a salvo hit each ship.
boards-no-salvo = No salvo has been told in totals.
# The player's own notes of where a ship may be, and of where none is.
boards-suspected-cells = Suspected: { $cells }.
boards-cells-noted-clear = Noted clear: { $cells }.
# Each ship is followed by its length.
boards-afloat = Afloat: { $ships }.

## One row or column, such as "Enemy waters, row B: miss at B1, B4; hit at B5; the rest not fired at."

boards-row = row { $letter }
boards-column = column { $number }
# $line is one of the two messages above.
boards-enemy-line = Enemy waters, { $line }: { $cells }.
boards-own-line = Your fleet, { $line }: { $cells }.
# $kind is a ship's name, game-sunk-ship, or one of the messages boards-cell-* and boards-mark-*.
boards-cells-alike = { $kind } at { $cells }
# Said of the whole row or column.
boards-all-not-fired-at = not fired at
boards-rest-not-fired-at = the rest not fired at
# Said of the whole row or column.
boards-all-open-water = open water
boards-rest-open-water = the rest open water
boards-cell-sonar-contact = sonar contact
boards-cell-suspected = suspected
boards-cell-noted-clear = noted clear
boards-cell-of-salvo = salvo { $number }
boards-cell-hit-on = hit on { $ship }
boards-cell-no-ship-possible = no ship possible

## The list of ships. $state is one of the four messages boards-ship-* here, each of which may agree with $gender but
## the last.

# $build is its size, such as "3 cells".
boards-enemy-ship = Enemy { $ship }, { $build }: { $state }.
# $place is such as A1-A5.
boards-own-ship = Your { $ship } at { $place }: { $state }.
boards-own-ship-not-placed = Your { $ship }: not placed.
boards-ship-sunk = sunk
boards-ship-not-known-sunk = not known to be sunk
boards-ship-afloat = afloat
boards-ship-hits =
    { $hits ->
        [one] { $hits } hit
       *[other] { $hits } hits
    }

## What the mark on a cell means. These are also a board's key, several to a line, so each must be short.

boards-mark-unknown = not fired at
boards-mark-clear = no ship fits here
boards-mark-miss = miss
boards-mark-hit = hit
boards-mark-sunk = sunk
# The shooter has not been told whether it was a hit.
boards-mark-untold = fired at
# Part of an island.
boards-mark-land = land
