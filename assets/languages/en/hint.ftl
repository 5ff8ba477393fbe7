## The puzzle's hints. A row or a column is given as $axis, which is row or column, and $label, which is its letter or
## number.
## $at is a cell, such as B4. $run is some ship cells side by side, such as B4-B6, or one cell.
## A group of missing ships is given as $ships, their count, and $length, their cells; with $or_more, longer ships count
## too.
## "Ship" and "water" are the two marks that a cell can have.

## Where to look. These give away neither the technique nor the answer.

hint-look-for-supposition = Try something out at { $cells }.
hint-look-at-piece = Look at the piece that is given at { $at }.
hint-look-round = Look round { $run }.
hint-look-at-line =
    { $axis ->
        [row] Look at row { $label } and its total.
       *[column] Look at column { $label } and its total.
    }
hint-look-at-fleet = Look at which ships are left.
hint-look-at-hidden-totals =
    { $axis ->
        [row] Look at the rows that have no total.
       *[column] Look at the columns that have no total.
    }
hint-look-for-places =
    Look for where { $ships ->
        [1] the missing ship
       *[other] the { $ships } missing ships
    } of { $or_more ->
        [yes] { $length } cells or more
       *[no] { $length ->
            [one] { $length } cell
           *[other] { $length } cells
        }
    } could lie.

## A step of the reasoning. Each of these joins whole clauses, which come from the sections below in the word order of a
## main clause. If a conjunction would change that order, use a colon or a dash. The first letter of the result is made a
## capital.

# $because is a hint-because, a hint-places or hint-if-then. $decision is a hint-decision.
hint-so = { $because }, so { $decision }.
# $because is hint-because-line-is-full or hint-because-fleet-is-found.
hint-so-the-rest-is-water = { $because }, so the rest is water.
hint-so-all-is-water =
    { $axis ->
        [row] the total of row { $label } is 0, so all of it is water.
       *[column] the total of column { $label } is 0, so all of it is water.
    }
# Follows a sentence that counts the places of $ships ships. $decision is a hint-decision.
hint-whichever-place =
    { $ships ->
        [1] Whichever place it takes, { $decision }.
       *[other] However the ships lie, { $decision }.
    }
# A clause. $fault is a hint-fault or a hint-places.
hint-if-then =
    if { $at } were { $is_ship ->
        [yes] ship
       *[no] water
    }, { $steps ->
        [0] then
        [one] then after { $steps } step
       *[other] then after { $steps } steps
    } { $fault }
# Ends a supposition. $fault is a hint-fault or a hint-places.
hint-but-then = But then { $fault }.
# Within a supposition. $places is hint-places-of-missing-ships.
hint-now = Now { $places }.
# A clause. $places is a hint-places, and $names lists them, such as "A1-A3 and C2-C4".
hint-with-places-named = { $places } ({ $names })
# A clause. $places is a hint-places, and $crowding is a hint-crowding.
hint-places-but-crowded = { $places }, but { $crowding }
# A clause. Each part is a hint-crowding.
hint-both-crowdings = { $one }, and { $other }

## The reasons for a step. Each is a whole clause, with no capital and no full stop.

hint-because-middle-lies-one-way = { $at } is the middle of a ship that can lie only one way
# It is also shown alone, as a sentence, to tell a given cell.
hint-because-of-piece =
    { $piece ->
        [water] { $at } is water
        [single] { $at } is a whole ship of one cell
        [top] { $at } is the top end of a ship
        [bottom] { $at } is the bottom end of a ship
        [left] { $at } is the left end of a ship
        [right] { $at } is the right end of a ship
        [middle] { $at } is the middle of a ship
       *[any] { $at } is part of a ship
    }
hint-because-ships-never-touch = no other ship can touch { $run }, even at a corner
hint-because-line-is-full =
    { $axis ->
        [row] row { $label }
       *[column] column { $label }
    } has its { $total ->
        [one] { $total } ship cell
       *[other] { $total } ship cells
    } already
hint-because-line-needs-all =
    { $axis ->
        [row] row { $label } needs every cell that is left to reach { $total }
       *[column] column { $label } needs every cell that is left to reach { $total }
    }
hint-because-fleet-is-found = every ship is found
hint-because-middle-has-no-room =
    { $axis ->
        [row] the total of row { $label } has no room for both sides of the middle at { $at }
       *[column] the total of column { $label } has no room for both sides of the middle at { $at }
    }
hint-because-run-cannot-grow = no ship that is left is longer than { $run }
hint-because-run-must-grow =
    no ship of { $length ->
        [one] { $length } cell
       *[other] { $length } cells
    } is left, and { $run } can grow only one way
hint-because-no-ship-fits = none of the ships that are left fits there
hint-because-line-is-crowded =
    { $axis ->
        [row] a ship there would take away cells that row { $label } needs
       *[column] a ship there would take away cells that column { $label } needs
    }
hint-because-of-hidden-totals =
    the other totals leave { $cells ->
        [one] { $cells } ship cell
       *[other] { $cells } ship cells
    } for the { $axis ->
        [row] rows
       *[column] columns
    } that have none

## How many places are left for some ships. Each is a whole clause, and is also shown alone as a sentence. $places is
## their count, and $is_tight says that there are no more of them than ships.

hint-places-of-missing-ships =
    { $ships ->
        [1] the missing ship
       *[other] the { $ships } missing ships
    } of { $or_more ->
        [yes] { $length } cells or more
       *[no] { $length ->
            [one] { $length } cell
           *[other] { $length } cells
        }
    } { $ships ->
        [1] has
       *[other] have
    } { $places ->
        [0] no place
       *[other] { $is_tight ->
            [yes] only { $places }
           *[no] { $places }
        } { $places ->
            [one] place
           *[other] places
        }
    } left
hint-places-of-ship-on =
    the ship on { $run } has { $places ->
        [0] no place
       *[other] { $is_tight ->
            [yes] only { $places }
           *[no] { $places }
        } { $places ->
            [one] place
           *[other] places
        }
    } left

## Why those places cannot all be used. Each is a whole clause, and is also shown alone as a sentence. $usable is how
## many can. $lines is a list of grid-line, such as "row A and column 4", which cannot be inflected and may stand in
## brackets.

hint-crowding-by-touching =
    { $axis ->
        [row] the places in row { $label } overlap or touch, so only { $usable } can be used
       *[column] the places in column { $label } overlap or touch, so only { $usable } can be used
    }
hint-crowding-by-touching-in-each = within each of { $lines } the places overlap or touch, so only { $usable } can be used
hint-crowding-by-total =
    { $axis ->
        [row] the total of row { $label } allows only { $usable } there
       *[column] the total of column { $label } allows only { $usable } there
    }
hint-crowding-by-totals = the totals of { $lines } allow only { $usable } in each

## A rule that is broken. Each is a whole clause, and is also shown alone as a sentence.

hint-fault-too-many =
    { $axis ->
        [row] row { $label } has more ship cells than its { $total }
       *[column] column { $label } has more ship cells than its { $total }
    }
hint-fault-too-few =
    { $axis ->
        [row] row { $label } cannot reach its total of { $total }
       *[column] column { $label } cannot reach its total of { $total }
    }
hint-fault-touching = two ships touch at a corner of { $at }
hint-fault-wrong-shape =
    { $piece ->
        [water] { $at } cannot be water
        [single] { $at } cannot be a whole ship of one cell
        [top] { $at } cannot be the top end of a ship
        [bottom] { $at } cannot be the bottom end of a ship
        [left] { $at } cannot be the left end of a ship
        [right] { $at } cannot be the right end of a ship
        [middle] { $at } cannot be the middle of a ship
       *[any] { $at } cannot be part of a ship
    }
hint-fault-no-such-ship = the fleet has no ship as long as { $run }
hint-fault-extra-ship =
    there is one ship of { $length ->
        [one] { $length } cell
       *[other] { $length } cells
    } too many
hint-fault-no-ship-for-run = no ship that is left can lie on { $run }
hint-fault-no-room = there is too little room for the ships that are left

## What a step decides. Each is a whole clause, which ends hint-so or hint-whichever-place. A list of cells is such as
## "A3 and A5", and comes with its count.

hint-decision-ship =
    { $count ->
        [1] { $cells } is ship
       *[other] { $cells } are ship
    }
hint-decision-water =
    { $count ->
        [1] { $cells } is water
       *[other] { $cells } are water
    }
hint-decision-both =
    { $ship_count ->
        [1] { $ship } is ship
       *[other] { $ship } are ship
    }, and { $water_count ->
        [1] { $water } is water
       *[other] { $water } are water
    }
# Stands for a list of five cells or more.
hint-cell-and-more = { $first } and { $more } more

## Whole sentences.

hint-suppose =
    { $is_ship ->
        [yes] Suppose that { $at } is ship.
       *[no] Suppose that { $at } is water.
    }
# A supposition has failed.
hint-conclusion =
    { $is_ship ->
        [yes] So { $at } must be ship.
       *[no] So { $at } must be water.
    }
# Follows a sentence that says that one place is left.
hint-only-place = It is { $place }.
hint-numbered-place = Place { $number } is { $place }.
hint-places-blocked =
    The supposed marks have blocked the { $count ->
        [one] { $count } place
       *[other] { $count } places
    } from before.
hint-named-places-blocked =
    The supposed marks have blocked the { $count ->
        [one] { $count } place
       *[other] { $count } places
    } from before ({ $names }).
hint-wrong-mark-in-line =
    { $axis ->
        [row] There is a wrong mark in row { $label }.
       *[column] There is a wrong mark in column { $label }.
    }
hint-wrong-mark =
    { $is_marked_ship ->
        [yes] { $at } is not ship.
       *[no] { $at } is not water.
    }
hint-too-long = The reasoning from here is too long to follow. The next hint gives a cell away.
hint-cell-given-away = { $at } is part of a ship.
# $technique is a technique's name, with a capital. $text is whole sentences.
hint-under-technique = { $technique }: { $text }
# $text is a step that follows from a supposition, in whole sentences.
hint-still-supposing = Still supposing. { $text }
