## The weapons that some rules add. $gender is that of $weapon. One may be carried by a $ship, whose gender is
## $ship_gender, and is lost when that sinks.

# What each kind of weapon does. It follows the weapon's name and a colon, as $effect.
weapons-effect-of-strike = fires at all the marked cells at once
weapons-effect-of-sonar = tells you if a ship is in the marked cells
weapons-effect-of-torpedo = runs in from the edge until it hits
# The cell where a torpedo starts, and the way that it runs. A player may type it back.
# Typed words: left, up, down, right
weapons-aim-with-heading =
    { $at } { $heading ->
        [left] left
        [up] up
        [down] down
       *[right] right
    }
weapons-used-up = { $weapon }: used up.
weapons-lost = { $weapon }: lost with the { $ship }.
weapons-left-while-afloat =
    { $uses ->
        [one] { $weapon }: { $uses } use left, while the { $ship } is afloat.
       *[other] { $weapon }: { $uses } uses left, while the { $ship } is afloat.
    }
weapons-left =
    { $uses ->
        [one] { $weapon }: { $uses } use left.
       *[other] { $weapon }: { $uses } uses left.
    }
weapons-explained = { $weapon }: { $effect }. You have { $uses }.
weapons-explained-with-ship = { $weapon }: { $effect }. You have { $uses }, until your { $ship } sinks.

## Why a shot is refused. The capital and the full stop are added.

# $weapon is a sonar, which found no ship there.
weapons-found-clear = the { $weapon } found { $at } clear
weapons-touches-a-wreck = { $at } touches a sunk ship, so no ship can be there
