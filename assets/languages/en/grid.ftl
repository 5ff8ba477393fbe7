## The puzzle's grid in words, the entering of its clues, and why some text is no puzzle.
## A row or a column is given as $axis, which is row or column, and $label, which is its letter or number.

# An item in a list.
grid-line =
    { $axis ->
        [row] row { $label }
       *[column] column { $label }
    }

## What is on a cell, as a screen reader names it.

grid-piece-water = water
grid-piece-single = a whole ship of one cell
grid-piece-top = the top end of a ship
grid-piece-bottom = the bottom end of a ship
grid-piece-left = the left end of a ship
grid-piece-right = the right end of a ship
grid-piece-middle = the middle of a ship
grid-piece-any = part of a ship

## The grid read out. A total that is hidden is "-".

# Stands for an empty list of cells in grid-line-in-words.
grid-no-cells = none
# $ship and $unmarked are lists of cells.
grid-line-in-words =
    { $axis ->
        [row] Row
       *[column] Column
    } { $label }, total { $total }. Ship: { $ship }. Not marked: { $unmarked }.
grid-totals-add-up = The totals add up.
# $rows and $columns are the sums of their totals, and $fleet is the fleet's cells.
grid-totals-so-far = The rows have { $rows } of { $fleet } cells, and the columns { $columns }.
grid-lengths-of-ships = The ships' lengths are { $lengths }.
grid-totals =
    { $axis ->
        [row] The totals of the rows are { $totals }.
       *[column] The totals of the columns are { $totals }.
    }
# "It" is the puzzle.
grid-count-of-givens =
    It has { $count ->
        [one] { $count } given cell
       *[other] { $count } given cells
    }.

## The screen on which the clues of a puzzle from a newspaper are entered.

grid-title = Your puzzle
# "Ten" is grid-key-ten.
grid-help = Give each total, and put down the pieces that are printed. Leave a hidden total as it is. For a total of 12, give ten and then 2. Choose a cell again to step through its pieces.
# Three examples of what can be typed. The o is a symbol, and stays.
# Typed words: rows, columns
grid-typing-example = rows 2 0 3, columns 1 4 0 or B4 o
grid-looking-for-solutions = Looking for solutions.
grid-one-solution =
    { $grade ->
        [easy] There is one solution, and it is easy.
        [medium] There is one solution, and it is medium.
        [hard] There is one solution, and it is hard.
       *[expert] There is one solution, and it is expert.
    }
grid-several-solutions = There are several solutions: { $at } can be ship or water.
grid-several-solutions-so-far = There are several solutions so far.
grid-too-few-clues = There are too few clues to count the solutions.
grid-no-solution = There is no solution. Check the totals, the pieces and the fleet.

## The keys of that screen's keypad, each beside its symbol. Keep each to about 6 columns. Left, right, top and bottom
## are the ends of a ship.

grid-key-water = water
# A ship of one cell.
grid-key-single = single
grid-key-middle = middle
grid-key-left = left
grid-key-right = right
grid-key-top = top
grid-key-bottom = bottom
# Any part of a ship.
grid-key-any = any
# Begins a total of two digits.
grid-key-ten = ten
# Rubs out a cell, or hides a total.
grid-key-none = none

## Why a typed line is refused. $text is what was typed. The symbols of the pieces stay as they are.

grid-no-such-line = "{ $text }" is no row's letter and no column's number.
grid-cell-is-outside = { $at } is off the grid.
grid-not-in-one-line = { $start } and { $end } are not in one line.
# Typed words: rows
grid-clue-is-incomplete = Give a cell and its piece, such as B4 o, or totals, such as rows 2 0 3.
grid-no-such-piece = "{ $text }" is no piece. Use . ~ o ^ v < > = or #.
# $totals is how many were typed.
grid-wrong-count-of-totals =
    The grid has { $axis ->
        [row] { $lines ->
            [one] { $lines } row
           *[other] { $lines } rows
        }
       *[column] { $lines ->
            [one] { $lines } column
           *[other] { $lines } columns
        }
    }, and that is { $totals ->
        [one] { $totals } total
       *[other] { $totals } totals
    }.
grid-not-a-total = "{ $text }" is no total.

## Why a puzzle cannot be played. Each is a whole clause, which is given a capital and a full stop.

grid-total-is-too-large =
    { $axis ->
        [row] the total of row { $label } is { $total }, which is more cells than it has
       *[column] the total of column { $label } is { $total }, which is more cells than it has
    }
grid-totals-are-unequal = the rows' totals add up to { $rows }, but the columns' add up to { $columns }
grid-totals-are-not-the-fleets =
    the { $axis ->
        [row] rows'
       *[column] columns'
    } totals add up to { $sum }, but the fleet has { $fleet ->
        [one] { $fleet } cell
       *[other] { $fleet } cells
    }
# $cause is one of the three clauses above.
grid-unplayable-totals = this puzzle has no solution: { $cause }
grid-unplayable-no-solution = this puzzle has no solution; check its totals, its fleet and its given cells
grid-unplayable-several-solutions = this puzzle has more than one solution, and { $at } can be ship or water; check whether a given cell is missing
grid-unplayable-too-hard = this puzzle needs more searching than the limit allows; it may have too few clues

## Why some text is no puzzle. Each is a whole clause, which is given a capital and a full stop. A puzzle is written as
## an ID of the program Boats, as an address at puzz.link, or as a typed grid. $text is a piece of what was written. The
## symbols of the cells stay as they are, and so does the word "fleet" that begins a line of a typed grid.

grid-bad-width = the width should be a number, and is "{ $text }"
grid-bad-height = the height should be a number, and is "{ $text }"
grid-bad-longest-ship = the longest ship should be a number, and is "{ $text }"
grid-bad-ships-of-a-length = a count of ships should be a number, and is "{ $text }"
grid-bad-count-of-ships = the count of ships should be a number, and is "{ $text }"
grid-bad-length = a ship's length should be a number, and is "{ $text }"
grid-bad-total = a total should be a number, and is "{ $text }"
grid-bad-total-of-line =
    { $axis ->
        [row] the total of row { $label } should be a number, and is "{ $text }"
       *[column] the total of column { $label } should be a number, and is "{ $text }"
    }
grid-has-no-cells = this grid has no cells; the limit is { $limit }x{ $limit }
grid-is-too-large = this grid is too large; the limit is { $limit }x{ $limit }
grid-bad-fleet = a fleet has ships of 1 to { $longest } cells, at least one and at most { $most } of a length
grid-total-is-far-too-large =
    { $axis ->
        [row] the total of row { $label } is more cells than it has
       *[column] the total of column { $label } is more cells than it has
    }
# "It" is an ID or an address.
grid-too-many-cells = it has more cells than a grid of { $width }x{ $height }
grid-fleet-is-unknown =
    with hidden totals the fleet is not known; { $is_address ->
        [yes] give the whole address, which ends with the fleet
       *[no] add a line such as: fleet 3 2 2 1 1 1
    }
grid-fleet-is-unusual =
    the totals add up to { $sum }, and a usual fleet has 10, 20 or 35 cells; check them, or { $is_address ->
        [yes] give the whole address, which ends with the fleet
       *[no] add a line such as: fleet 3 2 2 1 1 1
    }
grid-text-is-too-long = a puzzle's text has at most { $most } bytes
grid-several-puzzles = there are { $count } puzzles here; give one at a time
grid-id-has-no-colon = this ID has no colon, and so no totals
grid-id-has-wrong-totals = this ID has { $found } totals, and its columns and rows need { $needed }
grid-id-has-wrong-fleet = this ID counts ships of { $given } lengths, but says that the longest is { $longest }
grid-id-has-bad-cell = "{ $letter }" is no cell in an ID, where capitals and small letters differ
grid-address-is-cut-short = this address is cut short; it needs a width, a height and the clues
grid-address-lacks-totals = this address is cut short in its totals
grid-address-has-a-corner = a given cell is the corner of a bent ship, and only straight ships can be played here
grid-address-has-bent-fleet = the fleet "{ $text }" has bent ships, and only straight ships can be played here
grid-address-has-bent-ship = the ship "{ $text }" is bent, and only straight ships can be played here
grid-address-has-bad-text = "{ $text }" has no meaning in a puzz.link address
# $promised is text, and cannot choose a plural.
grid-address-has-wrong-fleet = this address promises { $promised } ships, and lists { $listed }
grid-no-puzzle-here = there is no puzzle here; give a Boats ID, a puzz.link address, or a grid with a total beside each row and a line of totals for the columns
grid-lacks-column-totals = the line with the columns' totals is missing

## The same, about one line of a typed grid. $number counts the lines of the text.

# $cause is a whole clause.
grid-in-line = line { $number }: { $cause }
grid-line-has-only-totals = line { $number }: it has only totals, and the columns' stand once, above the grid or below it
grid-line-has-wrong-width = line { $number }: it has { $cells } cells, and line { $first } has { $width }
grid-line-has-no-total = line { $number }: it has no total at either end; write - for a hidden one
grid-line-has-two-totals = line { $number }: it has a second total among its cells; a ship of one cell is the letter o, and a blank is a full stop
grid-line-has-wrong-totals = line { $number }: it has { $totals } totals, for { $width } columns
grid-no-such-cell = "{ $character }" in "{ $field }" is no cell; use . ~ o ^ v < > = or #
